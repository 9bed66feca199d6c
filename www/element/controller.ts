// Runs one element: applies its attributes, watches its surroundings, and keeps its frames coming.

import { isAbort } from "../engine/slices.js";
import type { Snapshot, Source } from "../engine/source.js";
import { Player, type PlayerEvent } from "../player/player.js";
import type { Name, Settings } from "./attributes.js";
import { type Settled, settle } from "./settle.js";
import { View } from "./view.js";

/** A search this small is measured in less time than it takes to learn whether it is in view. */
const INSTANTLY_MEASURED = 8;
/** Milliseconds after which every queen has finished coming or going. */
const AT_REST = 1000;

export class Controller {
  readonly player: Player;
  readonly view: View;
  /** Called after each time the view is brought up to date. */
  readonly watchers = new Set<() => void>();
  readonly #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  settings: Settings;
  #frame = 0;
  #isNear = false;
  #attached: AbortController | undefined;
  #announced: unknown[] = [];
  #foundSolution = false;
  /** Whether it was detached on the way to its starting step. */
  #interrupted = false;

  constructor(private readonly element: HTMLElement) {
    const settled = settle((name) => element.getAttribute(name), new Set());
    this.settings = settled.settings;
    this.player = new Player(settled.source as Source, (event) => this.#hear(event));
    this.view = new View({ element, requestFrame: () => this.#requestFrame() }, this.player);
    this.#use(settled);
  }

  /** Goes to the starting step, and plays if it should. */
  begin(): Promise<void> {
    return this.#start(this.settings.step, this.settings.autoplay);
  }

  async change(changed: Set<Name>): Promise<void> {
    const settled = settle((name) => this.element.getAttribute(name), changed, this.settings);
    const { settings, source, refused } = settled;
    const { player } = this;
    if (source) player.load(source);
    this.#use(settled);
    const isOutside = player.source.step < player.start || player.source.step > player.end;
    const movedRange = (changed.has("start") || changed.has("end")) && isOutside;
    const moves = !refused && (source || changed.has("step") || movedRange);
    const plays = settings.autoplay && Boolean(source || changed.has("autoplay"));
    if (moves) await this.#start(changed.has("step") ? settings.step : null, plays);
    else if (plays) this.#autoplay();
    this.draw();
  }

  /** Shows another source in place of the search, until the search's attributes next change. */
  show(source: Source): void {
    this.player.load(source);
    this.#measure();
    this.draw();
  }

  attach(): void {
    this.#attached?.abort();
    this.#attached = new AbortController();
    const { signal } = this.#attached;
    const { element, view } = this;
    const refresh = () => view.refresh();
    const nearness = new IntersectionObserver(
      (entries) => this.#setNear(Boolean(entries.at(-1)?.isIntersecting)),
      {
        rootMargin: "200px",
      },
    );
    // Drawing at once, since a canvas that waited for the next frame would be seen stretched.
    const size = new ResizeObserver(() => {
      refresh();
      this.draw();
    });
    nearness.observe(element);
    size.observe(view.board.element);
    signal.addEventListener("abort", () => {
      nearness.disconnect();
      size.disconnect();
    });

    const watchPixelRatio = () => {
      refresh();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, {
        signal,
        once: true,
      });
    };
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh, { signal });
    addEventListener("resize", refresh, { signal });
    element.addEventListener("fullscreenchange", refresh, { signal });
    watchPixelRatio();
    if (this.#interrupted) this.begin();
    this.#interrupted = false;
  }

  detach(): void {
    this.#attached?.abort();
    this.#attached = undefined;
    this.#setNear(false);
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    // An element that is only being moved is attached again before this runs.
    queueMicrotask(() => this.#attached || this.player.tasks.cancelAll());
  }

  /** Draws now, without waiting for a frame that a hidden or printing page would never give. */
  draw(now = performance.now()): void {
    if (!this.#attached) return;
    const { view } = this;
    view.reducedMotion = this.#stillness.matches;
    if (view.render(now)) {
      if (this.#isNear) this.#requestFrame();
      // Out of sight there are no frames to finish a move in, and it may yet be printed.
      else view.render(now + AT_REST);
    }
    for (const watcher of this.watchers) watcher();
  }

  #use({ settings, error }: Settled): void {
    const { player, view } = this;
    const { start, end, loop, speed } = settings;
    this.settings = view.settings = settings;
    Object.assign(player, { start, loop, end: end ?? Number.POSITIVE_INFINITY });
    player.speed = speed === "max" ? Number.POSITIVE_INFINITY : speed;
    if (error && error.message !== view.fault) this.#dispatch("error", error);
    view.fault = error?.message ?? "";
    view.refresh();
    this.#measure();
  }

  async #start(step: number | null, plays: boolean): Promise<void> {
    const { player } = this;
    try {
      const seeking = player.seek(step ?? player.start);
      if (plays) this.#autoplay();
      this.draw();
      await seeking;
    } catch (error) {
      if (isAbort(error)) {
        if (!this.#attached) this.#interrupted = true;
        return;
      }
      player.tell((error as Error).message);
      this.#dispatch("error", error as Error);
    }
    this.draw();
  }

  #autoplay(): void {
    if (!this.#stillness.matches) this.player.play();
  }

  #measure(): void {
    const { source, measuring } = this.player;
    const isDue = this.#isNear || (source.setup?.n ?? 0) <= INSTANTLY_MEASURED;
    if (isDue && !measuring && !source.whole && !source.openEnded) this.player.measure();
  }

  #setNear(isNear: boolean): void {
    this.#isNear = isNear;
    this.player.stopClock();
    if (isNear) {
      this.#measure();
      this.view.refresh();
    } else {
      this.player.stopMeasuring();
    }
  }

  #hear(event: PlayerEvent): void {
    if (event === "solution") this.#foundSolution = true;
    else if (event !== "change") this.#dispatch(event, this.player.source.snapshot());
    this.#requestFrame();
  }

  /** Listeners run later, so that whatever they do finds the player between moves. */
  #dispatch(type: string, detail: Snapshot | Error): void {
    queueMicrotask(() => this.element.dispatchEvent(new CustomEvent(type, { detail })));
  }

  #requestFrame(): void {
    if (this.#attached) this.#frame ||= requestAnimationFrame((now) => this.#onFrame(now));
  }

  #onFrame(now: number): void {
    const { player } = this;
    if (this.#isNear) player.tick(now);
    this.#frame = 0;
    if (this.#isNear && player.playing) this.#requestFrame();
    this.draw(now);

    const { source } = player;
    const [lastSource, lastStep] = this.#announced;
    this.#announced = [source, source.step];
    if (source !== lastSource || source.step !== lastStep) this.#dispatch("stepchange", source.snapshot());
    if (this.#foundSolution) this.#dispatch("solution", source.snapshot());
    this.#foundSolution = false;
  }
}
