// Which steps a picture shows.

import { inSlices, type Source, type TaskOptions, TRAITS, travel } from "../../../toolkit.js";
import type { Draft } from "../draft.js";

export interface Span {
  first: number;
  /** Infinity where the search has no end in sight. */
  last: number;
}

/** Steps in a range that nobody chose. */
export const SHORT = 35;
/** Turns of a few milliseconds, after which a solution counts as too far off. */
const PATIENCE = 150;

export const hasTree = ({ subject: { isPosition, source } }: Draft) =>
  !isPosition && !(source.setup && TRAITS[source.setup.algorithm].local);

export const isRanged = ({ choices: { from, to } }: Draft) => Boolean(from || to);

/** A source at the chosen step. */
export async function atStep({ subject: { source }, choices }: Draft, task: TaskOptions): Promise<Source> {
  await travel(source, choices.step, "step", task);
  return source.fork();
}

/** The step of the solution at or after the source's, or failing that of the one before. */
async function nearestSolution(source: Source, task: TaskOptions): Promise<number | undefined> {
  const { solutions, event } = source.snapshot();
  if (event?.kind === "solution") return source.step;
  for (const value of solutions ? [solutions + 1, solutions] : [1]) {
    const [probe, goal] = [source.fork(), { to: "solution", value } as const];
    let [turns, outcome] = [0, "travelling"];
    const turn = () => {
      outcome = probe.turn(goal);
      return outcome !== "travelling" || ++turns > PATIENCE;
    };
    await inSlices(turn, task, () => turns / PATIENCE);
    if (outcome === "arrived") return probe.step;
  }
  return undefined;
}

/** The typed range, which must have been checked, or else a short one that ends at a solution. */
export async function spanOf(draft: Draft, task: TaskOptions): Promise<Span> {
  if (draft.range.steps) return draft.range.steps;
  const whole = await draft.subject.source.measure(task);
  const here = await atStep(draft, task);
  if (draft.subject.isPosition) return { first: 0, last: here.step };
  const last = (await nearestSolution(here, task)) ?? Math.min(here.step + SHORT, whole?.steps ?? Infinity);
  return { first: Math.max(last - SHORT, 0), last };
}
