// The rules of a race. Its clock counts queens placed, and all else follows from the clock.

import { LIMITS, type Setup, type Snapshot, type Source, type TaskOptions, TRAITS } from "../../toolkit.js";

/** The ways to reach the goal. */
const FINISHES = ["solved", "complete", "impossible"] as const;
type Finish = (typeof FINISHES)[number];
export type Ending = Finish | "onlyOne" | "gaveUp" | "outOfReach";

/** A search as it stands at some time on the clock. */
export interface Runner {
  source: Source;
  snapshot: Snapshot;
  /** Null while it has more queens to place. */
  ending: Ending | null;
}

export type Result =
  | { kind: "open" | "noWinner" }
  | { kind: "tie"; count: number }
  | { kind: "win"; lane: number; finish: Finish; count: number };

export const runnerOf = (source: Source): Runner => ({ source, snapshot: source.snapshot(), ending: null });

function endingOf({ algorithm, until }: Setup, { gaveUp, solutions }: Snapshot): Ending {
  if (gaveUp) return "gaveUp";
  if (!solutions) return "impossible";
  if (until === "first") return "solved";
  return TRAITS[algorithm].local ? "onlyOne" : "complete";
}

/** A full board is judged by the step after its last queen, and the counts must not lag behind it. */
function judge(source: Source): void {
  const { step } = source;
  source.advance({ to: "step", value: step + 1 });
  const kind = source.snapshot().event?.kind;
  if (kind !== "solution" && kind !== "invalid") source.advance({ to: "step", value: step });
}

/** Moves a search to a time on the clock. After its last queen it runs on to its end, which is free. */
export async function runTo(source: Source, clock: number, task: TaskOptions): Promise<Runner> {
  if (!clock) {
    await source.reach({ to: "step", value: 0 }, task);
    return runnerOf(source);
  }
  // Going by way of the next queen tells whether there is one.
  const outcome = await source.reach({ to: "placement", value: clock + 1 }, task);
  if (outcome === "not found") {
    await source.reach({ to: "end" }, task);
    const snapshot = source.snapshot();
    return { source, snapshot, ending: endingOf(source.setup as Setup, snapshot) };
  }
  if (outcome !== "arrived") {
    await source.reach({ to: "step", value: LIMITS.openEndedStep }, task);
    return { ...runnerOf(source), ending: "outOfReach" };
  }
  await source.reach({ to: "placement", value: clock }, task);
  judge(source);
  return runnerOf(source);
}

export function resultOf(runners: Runner[]): Result {
  const counts = runners.map(({ ending, snapshot }) =>
    FINISHES.includes(ending as Finish) ? snapshot.placed : Infinity,
  );
  const count = Math.min(...counts);
  if (count === Infinity) return { kind: runners.every(({ ending }) => ending) ? "noWinner" : "open" };
  // One that was lost from sight before then might have been quicker.
  if (runners.some(({ ending, snapshot }) => ending === "outOfReach" && snapshot.placed < count))
    return { kind: "noWinner" };
  if (counts.every((other) => other === count)) return { kind: "tie", count };
  const lane = counts.indexOf(count);
  return { kind: "win", lane, finish: runners[lane]?.ending as Finish, count };
}
