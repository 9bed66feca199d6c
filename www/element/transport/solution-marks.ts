// Where the solutions lie along the timeline.

import { inSlices, type TaskOptions } from "../../engine/slices.js";
import type { Goal, Snapshot, Source } from "../../engine/source.js";
import { range } from "../widgets/range.js";

/** With more solutions than this, their density is shown in as many bars. */
const MOST_MARKS = 100;

/** Each solution's share of the way along, or else each bar's share of the tallest. */
export type Marks = { places: number[] } | { bars: number[] };

async function visit(probe: Source, goals: Goal[], task: TaskOptions): Promise<Snapshot[]> {
  const seen: Snapshot[] = [];
  const turn = () => {
    const goal = goals[seen.length];
    if (goal && probe.turn(goal) !== "travelling") seen.push(probe.snapshot());
    return !goal;
  };
  await inSlices(turn, task, () => seen.length / goals.length);
  return seen;
}

export function solutionMarks(
  source: Source,
  first: number,
  last: number,
  task: TaskOptions,
): Promise<Marks> {
  return source.withFork(async (probe) => {
    const foundBy = async (shares: number[]) => {
      const goals = shares.map(
        (share): Goal => ({ to: "step", value: first + Math.round((last - first) * share) }),
      );
      return (await visit(probe, goals, task)).map(({ solutions }) => solutions);
    };
    const [before = 0, after = 0] = await foundBy([0, 1]);
    if (after - before <= MOST_MARKS) {
      const goals = range(after - before).map(
        (index): Goal => ({ to: "solution", value: before + index + 1 }),
      );
      return { places: (await visit(probe, goals, task)).map(({ step }) => (step - first) / (last - first)) };
    }
    const edges = await foundBy(range(MOST_MARKS + 1).map((edge) => edge / MOST_MARKS));
    const counts = edges.slice(1).map((found, bar) => found - (edges[bar] ?? 0));
    return { bars: counts.map((count) => count / Math.max(...counts)) };
  });
}
