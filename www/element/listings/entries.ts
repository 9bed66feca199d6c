// Which entry of each of the three arrays stands for a square, and which entries are set.

import type { Square } from "../../engine/events.js";
import type { Setup } from "../../engine/options.js";
import type { Moment } from "../../engine/source.js";
import type { Clause } from "./draft.js";

export function entryOf({ n, by, mistake }: Setup, clause: Clause, { row, col }: Square): number {
  if (clause === "straight") return by === "rows" ? col : row;
  if (clause === "rising") return row + col;
  return mistake === "abs-index" ? Math.abs(row - col) : row - col + n - 1;
}

/** Marks that were never cleared count, as they do in the program. */
export function setEntries(setup: Setup, clause: Clause, { snapshot, stale }: Moment): Set<number> {
  return new Set([...snapshot.queens, ...stale].map((queen) => entryOf(setup, clause, queen)));
}

/** The `queens` list, with -1 for a line that has none. */
export function queensList({ n, byColumns, snapshot }: Moment): number[] {
  const list = new Array<number>(n).fill(-1);
  for (const { row, col } of snapshot.queens) list[byColumns ? col : row] = byColumns ? row : col;
  return list;
}

/** The square that the step was about, if any. */
export function squareOf({ snapshot: { event } }: Moment): Square | undefined {
  return event?.row === undefined ? undefined : { row: event.row, col: event.col };
}

export function squaresWhere(n: number, wanted: (square: Square) => boolean): Square[] {
  return Array.from({ length: n * n }, (_, at) => ({ row: Math.floor(at / n), col: at % n })).filter(wanted);
}
