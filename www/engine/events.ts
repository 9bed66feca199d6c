import type { Square } from "./generated/page/queenstep.js";

export type { Square };

/** One step of a search. Rows and columns count from 0, and row 0 is at the top. */
export type SearchEvent =
  | { kind: "place" | "remove" | "reject"; row: number; col: number }
  | { kind: "solution" | "invalid"; row?: undefined; col?: undefined };

const SQUARE_KINDS = ["place", "remove", "reject"] as const;

export function unpackEvent(code: number): SearchEvent {
  if (code >= 3072) return { kind: code < 4096 ? "solution" : "invalid" };
  return { kind: SQUARE_KINDS[(code >> 10) as 0 | 1 | 2], row: (code >> 5) & 31, col: code & 31 };
}

export function packSquares(squares: readonly Square[]): Uint16Array {
  return Uint16Array.from(squares, ({ row, col }) => row * 32 + col);
}

export function unpackSquares(codes: Uint16Array): Square[] {
  return Array.from(codes, (code) => ({ row: code >> 5, col: code & 31 }));
}

export function includesSquare(squares: readonly Square[], { row, col }: Square): boolean {
  return squares.some((square) => square.row === row && square.col === col);
}

/** A row of text with a queen in the given column. */
export function textRow(n: number, col: number): string {
  return `${".".repeat(col)}Q`.padEnd(n, ".");
}
