import { EVENT_KINDS, KIND_STRIDE, ROW_STRIDE } from "./generated/core/definitions.js";
import type { Square } from "./generated/core/queenstep.js";

export type { Square };

/** One step of a search. Rows and columns count from 0, and row 0 is at the top. */
export type SearchEvent =
  | { kind: "place" | "remove" | "reject"; row: number; col: number }
  | { kind: "solution" | "invalid"; row?: undefined; col?: undefined };

const FIRST_VERDICT = EVENT_KINDS.indexOf("solution") * KIND_STRIDE;

const packSquare = ({ row, col }: Square): number => row * ROW_STRIDE + col;
const rowOf = (code: number): number => ((code % KIND_STRIDE) / ROW_STRIDE) | 0;

export function packEvent(event: SearchEvent): number {
  return EVENT_KINDS.indexOf(event.kind) * KIND_STRIDE + (event.row === undefined ? 0 : packSquare(event));
}

export function unpackEvent(code: number): SearchEvent {
  const kind = EVENT_KINDS[(code / KIND_STRIDE) | 0];
  return (
    code < FIRST_VERDICT ? { kind, row: rowOf(code), col: code % ROW_STRIDE } : { kind }
  ) as SearchEvent;
}

export function packSquares(squares: readonly Square[]): Uint16Array {
  return Uint16Array.from(squares, packSquare);
}

export function unpackSquares(codes: Uint16Array): Square[] {
  return Array.from(codes, (code) => ({ row: rowOf(code), col: code % ROW_STRIDE }));
}

export function includesSquare(squares: readonly Square[], { row, col }: Square): boolean {
  return squares.some((square) => square.row === row && square.col === col);
}

/** A row of text with a queen in the given column. */
export function textRow(n: number, col: number): string {
  return `${".".repeat(col)}Q`.padEnd(n, ".");
}
