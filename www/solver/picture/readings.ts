// The ways in which a variable may stand for the board.

import { isQueen, rowCells } from "../answers/cells.js";
import { pair } from "../answers/notations.js";
import { isFlat, isRecord, isWhole, type Value } from "../answers/value.js";
import { isOnBoard, type Square, upTo } from "../rules.js";
import type { Note } from "../run/runtime.js";
import type { Trace } from "./trace.js";

/** The queens, in the order of their placing, after a line has run. */
export interface Position {
  queens: Square[];
  line: number;
}

export interface Reading {
  /** `squares` names rows and columns outright. The rest give one number a line, and do not say which way lines run. */
  kind: "squares" | "list" | "overwritten" | "calls";
  /** Nothing, if the variable cannot be read this way. */
  read(trace: Trace, name: string, n: number): Position[] | undefined;
}

/** How a number names a place in its line. */
type Coding = (value: number) => number;
const CODINGS: Coding[] = [(value) => value, (value) => value - 1, Math.log2];

/** JavaScript's `for…in` gives its numbers as text. */
const asNumber = (entry: Value): Value =>
  typeof entry === "string" && /^[1-9]?\d$/.test(entry) ? Number(entry) : entry;

function entries(value: Value): Value[] {
  if (typeof value === "string") return [...value].map(Number);
  if (!isRecord(value)) return Array.isArray(value) ? value.map(asNumber) : [];
  return upTo(Object.keys(value).length + 1).map((index) => value[index] ?? null);
}

/** The queens of a list, up to its first entry that names no square. */
function leading(list: readonly Value[], n: number, coding: Coding): Square[] {
  const queens = list.slice(0, n).map((entry, row) => ({ row, col: isWhole(entry) ? coding(entry) : -1 }));
  const end = queens.findIndex((queen) => !Number.isInteger(queen.col) || !isOnBoard(queen, n));
  return end < 0 ? queens : queens.slice(0, end);
}

const valuesOf = (notes: readonly Note[], name: string) =>
  notes.flatMap((note) => (note.kind === "set" && note.name === name ? note : []));

const list = (coding: Coding, first: number): Reading => ({
  kind: "list",
  read({ notes }, name, n) {
    let hasGaps = false;
    const positions = valuesOf(notes, name).map(({ value, line }) => {
      const places = entries(value).slice(first);
      const queens = leading(places, n, coding);
      hasGaps ||= places.slice(queens.length, n).some((place) => leading([place], n, coding).length > 0);
      return { line, queens };
    });
    return hasGaps ? undefined : positions;
  },
});

/** A list with no undo: whatever lies beyond the place last written is stale. `x[k] = 0` may clear a place, or try it. */
const overwritten = (coding: Coding, first: number, literalClears: boolean): Reading => ({
  kind: "overwritten",
  read({ notes }, name, n) {
    let end = first;
    return notes.flatMap((note) => {
      if (note.kind === "write" && note.name === name)
        end = note.index + (literalClears && note.isLiteral ? 0 : 1);
      if (note.kind !== "set" || note.name !== name) return [];
      return {
        line: note.line,
        queens: leading(entries(note.value).slice(first, Math.max(end, 0)), n, coding),
      };
    });
  },
});

/** A queen for each recursive call: on the square that a loop's variable, or a list's next place, then names. */
const calls = (coding: Coding, first: number): Reading => ({
  kind: "calls",
  read({ notes, recursive, roots }, name, n) {
    const positions: Position[] = [];
    const stack: { depth: number; queens: Square[]; number?: number }[] = [];

    let values: Value[] = [];
    for (const note of notes) {
      if (note.kind === "set" && note.name === name) values = entries(note.value);
      if (note.kind === "leave") stack.pop();
      const { depth = 0, queens = [], number: inherited } = stack.at(-1) ?? {};
      if (note.kind === "enter") {
        const number = note.numbers[name] ?? inherited;
        const isCall = note.name === recursive;
        const entry =
          isCall && (depth > 0 || roots > 1) ? (number ?? values[first + queens.length] ?? null) : undefined;
        const col = leading([entry ?? null], n, coding)[0]?.col;
        if (entry !== undefined && (col === undefined || queens.length === n)) return undefined;
        const next = col === undefined ? queens : [...queens, { row: queens.length, col }];
        stack.push(isCall ? { depth: depth + 1, queens: next } : { depth, queens, number });
      }
      const now = stack.at(-1)?.queens ?? [];
      if (now.length !== (positions.at(-1)?.queens.length ?? 0))
        positions.push({ queens: now, line: note.line });
    }
    return positions;
  },
});

/** A variable that holds squares in no order. Those that were already there were placed first. */
const squares = (find: (value: Value, n: number) => Square[] | undefined): Reading => ({
  kind: "squares",
  read({ notes }, name, n) {
    let queens: Square[] = [];
    const has = (some: Square[], { row, col }: Square) =>
      some.some((other) => other.row === row && other.col === col);
    return valuesOf(notes, name).flatMap(({ value, line }) => {
      const now = find(value, n);
      if (!now?.every((queen) => isOnBoard(queen, n))) return [];
      queens = [...queens.filter((queen) => has(now, queen)), ...now.filter((queen) => !has(queens, queen))];
      return { queens, line };
    });
  },
});

/** Several readings look at the same grids, and splitting them into cells is the slow part. */
const grids = new WeakMap<Value[], (string[] | undefined)[]>();

function gridOf(value: Value[], n: number) {
  const isOneLine = isFlat(value) && value.length === n * n && n > 1;
  const lines = isOneLine ? upTo(n).map((row) => value.slice(row * n, row * n + n)) : value;
  if (!grids.has(value)) grids.set(value, lines.map(rowCells));
  return grids.get(value);
}

const drawn = (isMark: (cell: string) => boolean, base: number) =>
  squares((value, n) => {
    const rows = Array.isArray(value) ? gridOf(value, n) : undefined;
    if (!rows?.every((cells): cells is string[] => (cells?.length ?? 0) >= n)) return undefined;
    const queens: Square[] = [];
    for (const [row, cells] of rows.entries()) {
      for (const [col, cell] of cells.entries())
        if (isMark(cell)) queens.push({ row: row - base, col: col - base });
    }
    return queens;
  });

const paired = (base: number) =>
  squares((value) => {
    const pairs = Array.isArray(value) ? value.map(pair) : [undefined];
    if (!pairs.every((square) => square !== undefined)) return undefined;
    return pairs.map(({ row, col }) => ({ row: row - base, col: col - base }));
  });

const MARKS = [isQueen, (cell: string) => cell === "1", (cell: string) => /^([1-9]\d*|[XxD*#])$/.test(cell)];

/** In families that agree on how squares are numbered, and in order of preference where two fit equally well. */
export const READINGS: Reading[][] = [
  ...[0, 1].flatMap((base) => [...MARKS.map((isMark) => [drawn(isMark, base)]), [paired(base)]]),
  ...CODINGS.flatMap((coding) =>
    [0, 1].map((first) => [
      list(coding, first),
      calls(coding, first),
      overwritten(coding, first, true),
      overwritten(coding, first, false),
    ]),
  ),
];
