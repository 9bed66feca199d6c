// The one place that names squares and lines to the reader.

import type { By } from "../engine/definitions.js";
import type { Square } from "../engine/events.js";
import { columnLabel, type Labels, rowLabel } from "../engine/painter.js";
import type { Words } from "./en/index.js";

export interface Names {
  row(index: number): string;
  column(index: number): string;
  /** The label of a line that a search fills. */
  line(by: By, index: number): string;
  /** As in a sentence: "row 2, column 3", or "d6". */
  square(square: Square): string;
  /** As it is typed: "2,3", or "d6". */
  brief(square: Square): string;
}

export function namesOf(n: number, labels: Labels, words: Words): Names {
  const spoken = labels === "none" ? "1" : labels;
  const [rows, columns]: [string[], string[]] = [[], []];
  // Each is a call into the wasm, and a large board names every square.
  const row = (index: number) => (rows[index] ??= rowLabel(n, index, spoken));
  const column = (index: number) => (columns[index] ??= columnLabel(index, spoken));
  const brief = (at: Square) =>
    labels === "chess" ? column(at.col) + row(at.row) : `${row(at.row)},${column(at.col)}`;
  return {
    row,
    column,
    brief,
    line: (by, index) => (by === "rows" ? row(index) : column(index)),
    square: (at) =>
      labels === "chess" ? brief(at) : words.board.square({ row: row(at.row), column: column(at.col) }),
  };
}
