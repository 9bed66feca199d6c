// Each algorithm's own state, as strips of cells for the arrays panel.

import { includesSquare, type Square } from "../../engine/events.js";
import type { Setup } from "../../engine/options.js";
import type { Moment } from "../../engine/source.js";
import { range } from "../dom.js";

export interface Cell {
  index: string | number;
  text: string | number;
  /** Whether it stands for something taken or blocked. */
  on: boolean;
  current?: boolean;
  /** Whether it stands for a square of the board. */
  covers(square: Square): boolean;
}

export interface Strip {
  name: string;
  note: string;
  cells: Cell[];
}

const bit = (mask: number | undefined, index: number) => ((mask ?? 0) >> index) & 1;
const tick = (on: boolean) => (on ? "T" : "·");

function threeArrays({ n, snapshot: { event, queens }, stale }: Moment, { mistake }: Setup): Strip[] {
  const marked = [...queens, ...stale];
  const square = event?.row === undefined ? undefined : event;
  const strip = (name: string, length: number, sum: string, indexOf: (square: Square) => number): Strip => {
    const at = square && indexOf(square);
    const cells = range(length).map((index) => {
      const covers = (other: Square) => indexOf(other) === index;
      return {
        index,
        text: tick(marked.some(covers)),
        on: marked.some(covers),
        current: index === at,
        covers,
      };
    });
    const values: Record<string, number | undefined> = { row: square?.row, col: square?.col, n };
    const worked = sum.replace(/row|col|n/g, (variable) => String(values[variable]));
    const ignored = name === "diag2" && mistake === "one-diagonal" ? " (never tested)" : "";
    const working = square ? ` = ${worked}${sum === "col" ? "" : ` = ${at}`}` : "";
    return { name, note: `${sum}${working}${ignored}`, cells };
  };
  return [
    strip("columns", n, "col", ({ col }) => col),
    mistake === "abs-index"
      ? strip("diag1", 2 * n - 1, "abs(row − col)", ({ row, col }) => Math.abs(row - col))
      : strip("diag1", 2 * n - 1, "row − col + n − 1", ({ row, col }) => row - col + n - 1),
    strip("diag2", 2 * n - 1, "row + col", ({ row, col }) => row + col),
  ];
}

function masks({ n, levels, masks: [cols = 0, right = 0, left = 0], safe }: Moment): Strip[] {
  const line = levels.at(-1)?.line;
  const named: [string, number | undefined, string][] = [
    ["cols", cols, "columns in use"],
    ["left", left, "diagonals going down to the left"],
    ["right", right, "diagonals going down to the right"],
    ["safe", safe[line ?? 0], `~(cols | left | right), for row ${line}`],
  ];
  return named.slice(0, line === undefined ? 1 : 4).map(([name, mask, note]) => ({
    name,
    note,
    cells: range(n).map((index) => ({
      index,
      text: bit(mask, index),
      on: Boolean(bit(mask, index)),
      covers: ({ row, col }) => col === index && (name === "cols" || row === line),
    })),
  }));
}

function sightlines({ sightlines, snapshot: { queens, event } }: Moment): Strip[] {
  return ["left", "up left", "down left"].map((name, index) => {
    const squares = sightlines[index];
    let note = squares?.length ? "squares that isSafe reads" : "off the board at once";
    if (!squares)
      note = event?.kind === "reject" ? "not read: isSafe has returned" : "no square is being tested";
    const cells = (squares ?? []).map((square) => {
      const on = includesSquare(queens, square);
      const covers = (other: Square) => includesSquare([square], other);
      return { index: `${square.row},${square.col}`, text: on ? "Q" : "·", on, covers };
    });
    return { name, note, cells };
  });
}

function safeSquares({ n, safe, levels, snapshot: { queens } }: Moment): Strip[] {
  const cells = range(n).map((index) => {
    const isFilled = queens.some(({ row }) => row === index);
    const left = range(n).filter((col) => bit(safe[index], col)).length;
    return {
      index,
      text: isFilled ? "Q" : left,
      on: !isFilled && !left,
      current: index === levels.at(-1)?.line,
      covers: ({ row, col }: Square) => row === index && (!left || Boolean(bit(safe[index], col))),
    };
  });
  return [{ name: "safe", note: "how many safe squares each row has left", cells }];
}

function queensSoFar({ n, snapshot: { queens } }: Moment, { algorithm }: Setup): Strip[] {
  const columns = range(n).map((index) => {
    const col = queens.find(({ row }) => row === index)?.col;
    return { index, text: col ?? "·", on: col !== undefined, covers: ({ row }: Square) => row === index };
  });
  const used = range(n).map((index) => {
    const covers = ({ col }: Square) => col === index;
    return { index, text: tick(queens.some(covers)), on: queens.some(covers), covers };
  });
  const strips = [
    { name: "board", note: "the column of each row's queen", cells: columns },
    { name: "used", note: "columns that have a queen", cells: used },
  ];
  return strips.slice(0, algorithm === "permutations" ? 2 : 1);
}

export function stripsOf(moment: Moment, setup: Setup): Strip[] {
  return {
    "brute-force": queensSoFar,
    permutations: queensSoFar,
    scan: sightlines,
    arrays: threeArrays,
    bitmask: masks,
    "forward-checking": safeSquares,
    "fewest-first": safeSquares,
  }[setup.algorithm](moment, setup);
}
