// The ways of writing down one board.

import { type Square, upTo } from "../rules.js";
import { isQueen, queenTest, rowCells } from "./cells.js";
import { excerpt, isFlat, isRecord, isWhole, type Value } from "./value.js";

export interface Board {
  queens: Square[];
  /** The drawing itself, where it is not n by n. */
  misshapen?: string;
}

/** Reads one board, or refuses a value that is not written this way. */
export type Notation = (value: Value, n: number) => Board | undefined;

function gridRows(value: Value, n: number): string[][] | undefined {
  const lines = typeof value === "string" ? value.trim().split(/\r?\n/) : value;
  if (!Array.isArray(lines) || lines.length === 0) return undefined;
  const symbols = isFlat(lines) && n > 1 && lines.length === n * n ? rowCells(lines) : undefined;
  const rows = symbols ? [symbols] : lines.map((line) => rowCells(line));
  const [first] = rows;
  if (rows.length === 1 && first?.length === n * n) return upTo(n).map((i) => first.slice(i * n, i * n + n));
  return rows.every((row) => row !== undefined) ? rows : undefined;
}

/** Drops the unused first row and column of a grid that counts from 1, or the spare room of an oversized one. */
function trimmed(rows: string[][], n: number): string[][] {
  const blank = rows[0]?.[0];
  const holdsAll = (from: number) =>
    rows.every(
      (row, r) =>
        row.length === rows.length &&
        row.every((cell, c) => cell === blank || (Math.min(r, c) >= from && Math.max(r, c) < from + n)),
    );
  const from = rows.length > n && blank === "0" ? [1, 0].find(holdsAll) : undefined;
  return from === undefined ? rows : rows.slice(from, from + n).map((row) => row.slice(from, from + n));
}

const readGrid: Notation = (value, n) => {
  const drawn = gridRows(value, n);
  if (!drawn) return undefined;
  const rows = trimmed(drawn, n);
  const cells = rows.flat();
  if (rows.length !== n || rows.some((row) => row.length !== n)) {
    const isDrawing = cells.some((cell) => isQueen(cell) || cell === ".");
    return isDrawing ? { queens: [], misshapen: excerpt(value) } : undefined;
  }
  const test = queenTest(cells, n);
  return (
    test && { queens: rows.flatMap((line, row) => line.flatMap((s, col) => (test(s) ? { row, col } : []))) }
  );
};

/** Every other notation asks whether a value is a drawing, and that is slow to work out. */
const grids = new WeakMap<object, Board | undefined>();

export const grid: Notation = (value, n) => {
  if (!Array.isArray(value)) return readGrid(value, n);
  if (!grids.has(value)) grids.set(value, readGrid(value, n));
  return grids.get(value);
};

function numbers(value: Value): (number | null)[] | undefined {
  if (typeof value === "string" && /^[\d\s,]+$/.test(value)) {
    return value.match(/\d[\s,]+\d/.test(value) ? /\d+/g : /\d/g)?.map(Number);
  }
  const fits = Array.isArray(value) && value.every((item) => item === null || isWhole(item));
  return fits ? (value as (number | null)[]) : undefined;
}

const columns =
  (base: 0 | 1): Notation =>
  (value, n) => {
    let list = numbers(value);
    if (!list || list.some((col) => Math.abs(col ?? 0) > 2 * n + 2)) return undefined;
    const isUnused = (col: number | null | undefined) => (col ?? 0) <= 0;
    const start = base === 1 && list.length > n && isUnused(list[0]) ? 1 : 0;
    const hasSpareRoom = list.length > n + 1 && list.slice(start + n).every(isUnused);
    list = list.slice(start, hasSpareRoom ? start + n : undefined);
    return {
      queens: list.flatMap((col, row) => (col === null || col < base ? [] : { row, col: col - base })),
    };
  };

const masks: Notation = (value, n) => {
  const list = numbers(value)?.map((mask) => Math.log2(mask ?? 0));
  const fits = list?.length === n && list.every(Number.isInteger);
  return fits ? { queens: list.map((col, row) => ({ row, col })) } : undefined;
};

/** A row and a column, as `[r, c]` or as an object with those two numbers. */
export function pair(value: Value): Square | undefined {
  const fields = isRecord(value) ? Object.entries(value) : undefined;
  const list = fields?.map(([, field]) => field) ?? value;
  if (!Array.isArray(list) || list.length !== 2 || !list.every(isWhole)) return undefined;
  const [row, col] = (/^[cx]/i.test(fields?.[0]?.[0] ?? "") ? list.reverse() : list) as [number, number];
  return { row, col };
}

/** Reads a list whose every item names a square. */
function squares(items: Value, read: (item: Value) => Square | undefined): Board | undefined {
  const queens = Array.isArray(items) ? items.map(read) : undefined;
  return queens?.every((queen) => queen !== undefined) ? { queens } : undefined;
}

const pairs =
  (base: 0 | 1): Notation =>
  (value) =>
    squares(
      isRecord(value) ? Object.entries(value).map(([row, col]) => [Number(row), col]) : value,
      (item) => {
        const square = pair(item);
        return square && { row: square.row - base, col: square.col - base };
      },
    );

const chess: Notation = (value, n) =>
  squares(typeof value === "string" ? value.trim().split(/[\s,]+/) : value, (item) => {
    const [, file, rank] = /^([a-z])(\d+)$/.exec(typeof item === "string" ? item.toLowerCase() : "") ?? [];
    return file ? { row: n - Number(rank), col: Number.parseInt(file, 36) - 10 } : undefined;
  });

/** In order of preference, where two read an answer equally well. */
export const NOTATIONS = [grid, columns(0), columns(1), pairs(0), pairs(1), masks, chess];
