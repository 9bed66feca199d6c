// What can still be made of queens placed by hand.

import { count } from "../../engine/count.js";
import { includesSquare, type Square } from "../../engine/events.js";
import { nextTask, type TaskOptions } from "../../engine/slices.js";
import { Source } from "../../engine/source.js";
import { firstClash } from "../model/position.js";
import { indicesIn } from "../widgets/range.js";

/** With more free rows than this, counting is slow and one solution is answer enough. */
const MOST_COUNTED = 16;

/** A solution that includes these queens: null if there is none, and undefined if it cannot tell. */
async function completion(
  n: number,
  pins: Square[],
  task: TaskOptions,
): Promise<Square[] | null | undefined> {
  if (firstClash(pins)) return null;
  const source = Source.search({ n, pins, algorithm: "fewest-first" });
  try {
    const outcome = await source.reach({ to: "solution", value: 1 }, task);
    return outcome === "arrived" ? source.snapshot().queens : outcome === "not found" ? null : undefined;
  } finally {
    source.free();
  }
}

/** How many solutions include these queens. */
export async function outlookOf(
  n: number,
  pins: Square[],
  task: TaskOptions,
): Promise<number | "some" | "unknown"> {
  const solution = await completion(n, pins, task);
  if (!solution) return solution === null ? 0 : "unknown";
  return n - pins.length > MOST_COUNTED ? "some" : (await count({ n, pins }, task)).total;
}

/** The safe squares on which a queen keeps a solution within reach. It shows them as it finds them. */
export async function liveSquares(
  queens: Square[],
  safe: number[],
  task: TaskOptions,
  show: (live: Square[]) => void,
): Promise<Square[]> {
  const n = safe.length;
  const candidates = safe.flatMap((mask, row) => indicesIn(mask, n).map((col) => ({ row, col })));
  let live: Square[] = [];
  for (const [done, square] of candidates.entries()) {
    if (includesSquare(live, square)) continue;
    // One solution vouches for all of its squares.
    const solution = (await completion(n, [...queens, square], { signal: task.signal })) ?? [];
    live = [...live, ...solution.filter((queen) => !includesSquare([...queens, ...live], queen))];
    show(live);
    task.onProgress?.(done / candidates.length);
    await nextTask();
  }
  return live;
}

/** Queens to take back to bring a solution within reach: one if one will do, the latest first. Null if none do. */
export async function queensToTakeBack(
  n: number,
  queens: Square[],
  task: TaskOptions,
): Promise<Square[] | null> {
  const singles = queens.map((queen) => [queen]).reverse();
  const lastFew = queens
    .map((_, index) => queens.slice(index))
    .reverse()
    .slice(1);
  for (const taken of [...singles, ...lastFew]) {
    if (
      await completion(
        n,
        queens.filter((queen) => !taken.includes(queen)),
        task,
      )
    )
      return taken;
    await nextTask();
  }
  return null;
}
