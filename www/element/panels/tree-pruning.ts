// What pruning has saved, in full boards: the ways to put one queen in each free line, attacks and all.

import type { Level, Moment } from "../../engine/source.js";

export interface Pruning {
  all: bigint;
  /** The boards that the search has left behind, other than its solutions. */
  ruledOut: bigint;
  /** The boards under the square just refused, or the dead end just reached, if they go unvisited. */
  cut: bigint | null;
}

/** How many squares along a call's line the search is finished with. A caller's queen stands on the next. */
function settledIn({ line, visited, pending }: Level, n: number, isCaller: boolean): number {
  const reached = 32 - Math.clz32(visited ^ pending);
  if (isCaller) return reached - 1;
  return pending === 0 && line !== undefined ? n : reached;
}

/** Of a backtracking search with no mistake. */
export function pruningOf({ n, pins, levels, snapshot }: Moment): Pruning {
  const depth = levels.length - 1;
  const boardsBelow = (queens: number) => BigInt(n) ** BigInt(Math.max(n - pins.length - queens, 0));
  const settled = levels.reduce(
    (sum, level, at) => sum + BigInt(settledIn(level, n, at < depth)) * boardsBelow(at + 1),
    0n,
  );
  const kind = snapshot.event?.kind;
  const isDeadEnd = kind === "place" && levels[depth]?.visited === 0;
  return {
    all: boardsBelow(0),
    ruledOut: settled - BigInt(snapshot.solutions),
    cut: kind === "reject" || isDeadEnd ? boardsBelow(isDeadEnd ? depth : depth + 1) : null,
  };
}
