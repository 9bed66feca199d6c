// The timeline slider, with the solutions marked along it.

import { grouped } from "../engine/check.js";
import { inSlices, Latest, type TaskOptions } from "../engine/slices.js";
import type { Goal, Source } from "../engine/source.js";
import { h, svg } from "./dom.js";
import type { Part, Stage } from "./state.js";

/** With more solutions than this, their density is shown in as many bars. */
const MARKS = 200;
const COARSE_KEYS: Record<string, number> = { ArrowUp: 0.01, ArrowDown: -0.01, PageUp: 0.1, PageDown: -0.1 };

/** Where solutions lie from `first` to `last`, as path data in a box `MARKS` wide and 1 high. */
function solutionMarks(source: Source, first: number, last: number, task: TaskOptions): Promise<string> {
  return source.withFork(async (probe) => {
    const visit = async (goals: Goal[]) => {
      const seen: { step: number; solutions: number }[] = [];
      const turn = () => {
        const goal = goals[seen.length];
        if (goal && probe.turn(goal) !== "travelling") seen.push(probe.snapshot());
        return !goal;
      };
      await inSlices(turn, task, () => seen.length / goals.length);
      return seen;
    };
    const stepsAt = (shares: number[]) =>
      visit(shares.map((share): Goal => ({ to: "step", value: first + Math.round((last - first) * share) })));
    const [before = 0, after = 0] = (await stepsAt([0, 1])).map(({ solutions }) => solutions);
    if (after - before <= MARKS) {
      const each = Array.from(
        { length: after - before },
        (_, index): Goal => ({ to: "solution", value: before + index + 1 }),
      );
      return (await visit(each))
        .map(({ step }) => `M${(MARKS * (step - first)) / (last - first)} 1V.3`)
        .join("");
    }
    const edges = await stepsAt(Array.from({ length: MARKS + 1 }, (_, edge) => edge / MARKS));
    const counts = edges.slice(1).map(({ solutions }, bar) => solutions - (edges[bar]?.solutions ?? 0));
    const most = Math.max(...counts);
    return `M0 1${counts.map((count) => `V${1 - count / most}h1`).join("")}V1`;
  });
}

export function scrubber({ player }: Stage): Part {
  const marks = svg("path", {});
  const marking = new Latest();
  let marked: unknown[] = [];
  let dragging = false;
  const drag = (started: boolean) => () => {
    dragging = started;
  };
  const goTo = (step: number) => {
    player.pause();
    player.attempt(player.seek(Math.min(Math.max(step, player.start), player.last)));
  };
  const slider = h("input", {
    type: "range",
    "aria-label": "Timeline",
    oninput: () => goTo(Number(slider.value)),
    onpointerdown: drag(true),
    onpointerup: drag(false),
    onpointercancel: drag(false),
    onchange: drag(false),
    onkeydown(event: KeyboardEvent) {
      const share = COARSE_KEYS[event.key];
      if (!share || event.defaultPrevented) return;
      event.preventDefault();
      const steps = Math.ceil((Number(slider.max) - player.start) * Math.abs(share));
      goTo(Number(slider.value) + steps * Math.sign(share));
    },
  });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${MARKS} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
    marks,
  );
  return {
    element: h("div", { class: "scrubber" }, picture, slider),
    update({ source, moment: { snapshot } }) {
      const { start, last } = player;
      const { whole } = source;
      const { step } = snapshot;
      // Until the length is known, the slider reaches to the next power of ten.
      const horizon =
        whole || Number.isFinite(player.end) ? last : 10 ** Math.max(3, String(step * 2).length);
      if (!dragging && !player.seeking) {
        Object.assign(slider, { min: start, max: Math.min(horizon, last), value: step });
      }
      slider.setAttribute(
        "aria-valuetext",
        `Step ${grouped(step)}${whole ? ` of ${grouped(whole.steps)}` : ""}`,
      );
      const wanted = [source, whole?.steps, start, last];
      if (wanted.every((value, index) => value === marked[index])) return;
      marked = wanted;
      marks.removeAttribute("d");
      marking.abort();
      if (!whole || last <= start) return;
      const drawing = marking.run(async (signal) => {
        const path = await solutionMarks(source, start, last, { signal });
        signal.throwIfAborted();
        marks.setAttribute("d", path);
        marks.setAttribute("class", path.endsWith("V1") ? "density" : "");
      });
      player.attempt(drawing);
    },
  };
}
