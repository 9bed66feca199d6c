// Each line's domain at a step of a look-ahead search.

import type { Square } from "../../engine/events.js";
import type { Moment } from "../../engine/source.js";
import type { Clause } from "../listings/draft.js";
import { queensList, squareOf } from "../listings/entries.js";
import { indicesIn } from "../widgets/range.js";

export interface Loss {
  index: number;
  /** The direction in which the new queen attacks it. At the start it is pins that do. */
  attack?: Clause;
  /** The line in which it has no support, where that is why it went. */
  unsupportedIn?: number;
}

/** A row, or a column in a search by columns. Everything counts from 0. */
export interface Domain {
  line: number;
  /** Where its queen stands, if it has one. */
  queen: number | null;
  /** The squares that it may still take. */
  left: number[];
  /** Those that this step took from it. */
  lost: Loss[];
}

function attackBetween(queen: Square, { row, col }: Square): Clause {
  if (row - col === queen.row - queen.col) return "falling";
  return row + col === queen.row + queen.col ? "rising" : "straight";
}

/** Null for a search that does not look ahead. */
export function domainTable(moment: Moment): Domain[] | null {
  const { n, domains, pruned = [], byColumns } = moment;
  if (!domains) return null;
  const placed = squareOf(moment);
  const table = queensList(moment).map((queen, line): Domain => {
    const left = indicesIn(domains[line] ?? 0, n);
    return { line, queen: queen < 0 ? null : queen, left, lost: [] };
  });
  for (const { square, reason, line } of pruned) {
    const why =
      reason === "attacked" ? { attack: placed && attackBetween(placed, square) } : { unsupportedIn: line };
    table[byColumns ? square.col : square.row]?.lost.push({
      index: byColumns ? square.row : square.col,
      ...why,
    });
  }
  return table;
}
