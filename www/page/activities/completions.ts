// What can still be made of queens placed by hand.

import {
  count,
  includesSquare,
  inSlices,
  plural,
  range,
  Source,
  type Square,
  type TaskOptions,
} from "../../toolkit.js";

/** With more free rows than this, counting is slow and one solution is answer enough. */
const MOST_COUNTED = 16;

async function canComplete(n: number, pins: Square[], task: TaskOptions): Promise<boolean> {
  const source = Source.search({ n, pins, algorithm: "fewest-first" });
  try {
    return (await source.reach({ to: "solution", value: 1 }, task)) === "arrived";
  } finally {
    source.free();
  }
}

export async function describeCompletions(n: number, pins: Square[], task: TaskOptions): Promise<string> {
  if (!(await canComplete(n, pins, task))) return "No solution can be reached from here.";
  if (n - pins.length > MOST_COUNTED) return "At least one solution can still be reached.";
  return `${plural((await count({ n, pins }, task)).total, "solution")} can still be reached.`;
}

/** Reports, as it finds them, the safe squares on which a queen keeps a solution within reach. */
export async function findLiveSquares(
  pins: Square[],
  safe: number[],
  task: TaskOptions,
  report: (live: Square[]) => void,
): Promise<void> {
  const n = safe.length;
  const candidates = safe.flatMap((mask, row) =>
    range(n).flatMap((col) => ((mask >> col) & 1 ? [{ row, col }] : [])),
  );
  const live: Square[] = [];
  let done = 0;
  let probe: Source | undefined;
  const turn = () => {
    const square = candidates[done];
    if (!square) return true;
    if (probe || !includesSquare(live, square)) {
      probe ??= Source.search({ n, pins: [...pins, square], algorithm: "fewest-first" });
      const outcome = probe.turn({ to: "solution", value: 1 });
      if (outcome === "travelling") return false;
      // One solution vouches for all of its squares.
      const solution = outcome === "arrived" ? probe.snapshot().queens : [];
      live.push(...solution.filter((queen) => !includesSquare(pins, queen) && !includesSquare(live, queen)));
      probe.free();
      probe = undefined;
      report(live);
    }
    done++;
    return false;
  };
  try {
    await inSlices(turn, task, () => done / candidates.length);
  } finally {
    probe?.free();
  }
}
