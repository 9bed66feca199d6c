// Where the solutions lie along the timeline.

import { inSlices, type TaskOptions } from "../../engine/slices.js";
import type { Goal, Snapshot, Source } from "../../engine/source.js";
import { range } from "../widgets/range.js";

/** With more solutions than this, their density is shown in as many bars. */
const MOST_MARKS = 100;

/** Each solution's share of the way along, or else each bar's share of the tallest. */
export interface Marks {
  kind: "dots" | "bars";
  true: number[];
  /** The same for a buggy search's false claims. A bar of these stands on the true one. */
  false: number[];
}

/** The true and the false claims that were made between each snapshot and the next. */
function claimsBetween(seen: Snapshot[]): { trues: number; falses: number; step: number }[] {
  return seen.slice(1).map(({ solutions, falseSolutions, step }, index) => {
    const before = seen[index] as Snapshot;
    const falses = falseSolutions - before.falseSolutions;
    return { trues: solutions - before.solutions - falses, falses, step };
  });
}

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
  return source.withFork(async (probe): Promise<Marks> => {
    const stepAt = (share: number): Goal => ({
      to: "step",
      value: first + Math.round((last - first) * share),
    });
    const [start, end] = (await visit(probe, [0, 1].map(stepAt), task)) as [Snapshot, Snapshot];
    const count = end.solutions - start.solutions;
    if (count <= MOST_MARKS) {
      const goals = range(count).map(
        (index): Goal => ({ to: "solution", value: start.solutions + index + 1 }),
      );
      const claims = claimsBetween([start, ...(await visit(probe, goals, task))]);
      const places = (kind: "trues" | "falses") =>
        claims.filter((claim) => claim[kind]).map(({ step }) => (step - first) / (last - first));
      return { kind: "dots", true: places("trues"), false: places("falses") };
    }
    const edges = range(MOST_MARKS + 1).map((edge) => stepAt(edge / MOST_MARKS));
    const bars = claimsBetween(await visit(probe, edges, task));
    const tallest = Math.max(...bars.map(({ trues, falses }) => trues + falses));
    return {
      kind: "bars",
      true: bars.map(({ trues }) => trues / tallest),
      false: bars.map(({ falses }) => falses / tallest),
    };
  });
}
