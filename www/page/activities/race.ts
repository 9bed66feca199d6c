// Two algorithms side by side, each placing the same number of queens a second.

import {
  ALGORITHMS,
  type Algorithm,
  button,
  fill,
  grouped,
  h,
  isAbort,
  Latest,
  LONGEST_TICK,
  progress,
  Source,
  SPEEDS,
  select,
  setText,
  type TaskOptions,
  Tasks,
} from "../../toolkit.js";
import type { Activity, App } from "../app.js";
import { ALGORITHM_TEXT } from "../descriptions.js";
import { row } from "../widgets.js";

const MEASURE =
  "The clock counts queens placed, which is the number of recursive calls. Steps would be unfair, since only some " +
  "algorithms spend a step on a rejected square. A call costs more in the searches that look ahead.";

/** One algorithm's board and results. */
class Lane {
  readonly board = h("n-queens", { controls: "none", fill: true });
  readonly picker: HTMLSelectElement;
  readonly element: HTMLElement;
  readonly #figures = ["Placed so far", "To the first solution", "To the end"].map((name) => [
    h("dt", {}, name),
    h("dd"),
  ]);
  readonly #working = new Latest();

  constructor(name: string, algorithm: Algorithm, onPick: () => void) {
    this.picker = select(
      name,
      ALGORITHMS.map((choice) => [choice, ALGORITHM_TEXT[choice].name]),
      onPick,
    );
    this.picker.value = algorithm;
    const figures = h("dl", {}, ...this.#figures.map((pair) => h("div", {}, ...pair)));
    this.element = h("div", { class: "lane" }, this.picker, this.board, figures);
  }

  reset({ settings: { n, pins, theme } }: App, tasks: Tasks): void {
    const algorithm = this.picker.value as Algorithm;
    Object.assign(this.board, { n, pins, theme, algorithm, step: 0 });
    for (const figure of [1, 2]) this.#show(figure, "…");
    const working = tasks.run(this.#working, "Working out the totals", (task) =>
      this.#total(Source.search({ n, pins, algorithm }), task),
    );
    working.catch((error) => isAbort(error) || reportError(error));
  }

  /** Moves toward the given placement, and returns how many it has made; Infinity once it has finished. */
  advance(placements: number, speed: number): number {
    const { controller } = this.board;
    const { source } = controller.player;
    const outcome = source.advance(
      placements ? { to: "placement", value: placements } : { to: "step", value: 0 },
    );
    const { placed, solutions, done } = source.snapshot();
    const isOver = done || outcome === "out of reach";
    this.#show(0, `${grouped(placed)} (${grouped(solutions)} solved${done ? ", done" : ""})`);
    controller.view.drivenAt = isOver ? 0 : speed * 2;
    controller.draw();
    return isOver ? Number.POSITIVE_INFINITY : placed;
  }

  close(): void {
    this.#working.abort();
  }

  #show(figure: number, text: string): void {
    setText(this.#figures[figure]?.[1] as Element, text);
  }

  async #total(source: Source, task: TaskOptions): Promise<void> {
    try {
      const whole = await source.measure(task);
      task.signal?.throwIfAborted();
      this.#show(2, whole ? grouped(whole.placed) : "too many to measure");
      const outcome = await source.reach({ to: "solution", value: 1 }, task);
      task.signal?.throwIfAborted();
      this.#show(
        1,
        outcome === "arrived"
          ? grouped(source.snapshot().placed)
          : outcome === "not found"
            ? "no solution"
            : "out of reach",
      );
    } finally {
      source.free();
    }
  }
}

export function race(app: App): Activity {
  const tasks = new Tasks(() => status.update());
  const status = progress(tasks);
  let placements = 0;
  let frame = 0;
  let shownFor = "";

  const advance = (speed: number) =>
    Math.min(...lanes.map((lane) => lane.advance(Math.floor(placements), speed)));
  const stop = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    setText(go, "Start");
    advance(0);
  };
  const reset = () => {
    placements = 0;
    for (const lane of lanes) lane.reset(app, tasks);
    stop();
  };
  const tick = (before: number) => (now: number) => {
    const speed = Number(pace.value);
    placements += (Math.min(Math.max(now - before, 0), LONGEST_TICK) * speed) / 1000;
    const slowest = advance(speed);
    // A lane that the machine cannot keep up holds the clock back for both.
    placements = Math.min(placements, slowest + 1);
    if (Number.isFinite(slowest)) frame = requestAnimationFrame(tick(now));
    else stop();
  };
  const start = () => {
    if (!Number.isFinite(advance(0))) reset();
    setText(go, "Pause");
    frame = requestAnimationFrame(tick(performance.now()));
  };

  const { algorithm } = app.settings;
  const rival = algorithm === "fewest-first" ? "arrays" : "fewest-first";
  const lanes = [new Lane("First algorithm", algorithm, reset), new Lane("Second algorithm", rival, reset)];
  const go = button("Start", () => (frame ? stop() : start()), { class: "primary" });
  const speeds = SPEEDS.filter((speed) => speed >= 1 && speed <= 1e7);
  const pace = select(
    "Queens a second",
    speeds.map((speed) => [`${speed}`, `${grouped(speed)} ${speed === 1 ? "queen" : "queens"}/s`]),
    () => {},
  );
  const element = h("section", { class: "race" });
  pace.value = "5";
  fill(element, [
    row(h("h2", {}, "Race"), go, button("Restart", reset), pace, status.element),
    h("div", { class: "lanes" }, ...lanes.map((lane) => lane.element)),
    h("p", { class: "note" }, MEASURE),
  ]);
  app.player.pause();
  return {
    element,
    replacesBoard: true,
    update() {
      const { n, pins, theme } = app.settings;
      const wanted = JSON.stringify([n, pins, theme]);
      if (wanted !== shownFor) reset();
      shownFor = wanted;
    },
    click(direction) {
      placements = Math.max(Math.floor(placements) + direction, 0);
      stop();
    },
    close() {
      cancelAnimationFrame(frame);
      for (const lane of lanes) lane.close();
    },
  };
}
