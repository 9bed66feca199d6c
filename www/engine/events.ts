import { EVENT_KINDS, KIND_SHIFT, ROW_SHIFT } from "./generated/core/definitions.js";
import type { Square } from "./generated/core/queenstep.js";

export type { Square };

/** One step of a search. Rows and columns count from 0, and row 0 is at the top. */
export type SearchEvent =
  | { kind: "place" | "remove" | "reject"; row: number; col: number }
  | { kind: "solution" | "invalid"; row?: undefined; col?: undefined };

const FIRST_VERDICT = EVENT_KINDS.indexOf("solution");
const INDEX_MASK = (1 << ROW_SHIFT) - 1;

const packSquare = ({ row, col }: Square): number => (row << ROW_SHIFT) + col;

export function packEvent(event: SearchEvent): number {
  return (EVENT_KINDS.indexOf(event.kind) << KIND_SHIFT) + (event.row === undefined ? 0 : packSquare(event));
}

export function unpackEvent(code: number): SearchEvent {
  const kind = EVENT_KINDS[code >> KIND_SHIFT];
  if (code >> KIND_SHIFT >= FIRST_VERDICT) return { kind } as SearchEvent;
  return { kind, row: (code >> ROW_SHIFT) & INDEX_MASK, col: code & INDEX_MASK } as SearchEvent;
}

export function packSquares(squares: readonly Square[]): Uint16Array {
  return Uint16Array.from(squares, packSquare);
}

export function unpackSquares(codes: Uint16Array): Square[] {
  return Array.from(codes, (code) => ({ row: code >> ROW_SHIFT, col: code & INDEX_MASK }));
}

export function isSameSquare(first: Square, second: Square): boolean {
  return first.row === second.row && first.col === second.col;
}

export function includesSquare(squares: readonly Square[], wanted: Square): boolean {
  return squares.some((square) => isSameSquare(square, wanted));
}

export function isOnBoard({ row, col }: Square, n: number): boolean {
  return Math.min(row, col) >= 0 && Math.max(row, col) < n;
}

/** A row of text with a queen in the given column. */
export function textRow(n: number, col: number): string {
  return `${".".repeat(col)}Q`.padEnd(n, ".");
}
