// The symbols that people draw boards with.

import { isFlat, tally, type Value } from "./value.js";

const QUEEN = /^(q\d*|queen|[♛♕👑👸])$/iu;
/** Symbols that stand for a queen unless something surer is there, likeliest first. */
const MARKS = [..."1RDFXx*#@+Oo●■"];
const CELL = /^([^\p{L}\p{N}]{1,3}|[A-Zxoq]|q\d+|Q\d+|-?\d{1,2}|[Qq]ueen)$/u;
const WORDS: Record<string, string> = { true: "1", false: "0", none: "0", null: "0", "": " " };
const RULE = /^(?=.*[+─━═]|[-=_~*#]*[|=~])[-+=_~|\s\u2500-\u257f]+$/;

export const isQueen = (cell: string): boolean =>
  cell === "Q" || (cell !== "." && cell !== "0" && QUEEN.test(cell));

function symbolOf(value: Value): string | undefined {
  const text = String(value).trim();
  const word = text.toLowerCase();
  const symbol = Object.hasOwn(WORDS, word) ? (WORDS[word] as string) : text.replace(/^(\d)\.0?$/, "$1");
  return CELL.test(symbol) ? symbol : undefined;
}

/** Nearly every cell is one of these, and a traced search has hundreds of thousands. */
const COMMON = new Map([0, 1, true, false, ..."01Q._-"].map((value) => [value as Value, symbolOf(value)]));
const cell = (value: Value): string | undefined => COMMON.get(value) ?? symbolOf(value);

/** Whether a line is only part of a frame drawn round squares. */
export const isRule = (line: string): boolean => RULE.test(line) && !/^\|([-_ ]+\|)+$/.test(line.trim());

function split(line: string): string[] {
  const barred = line.replace(/\]\s*\[|[│┃║[\]]/g, "|").trim();
  const between = barred.split("|");
  if (between.length > 3 || (between.length === 2 && between.every((part) => part.trim().length === 1))) {
    // An empty first or last square has spaces in it, or no bar beyond it.
    return between.slice(between[0] ? 0 : 1, between.at(-1) ? undefined : -1);
  }
  if (/^\|\s+\|$/.test(barred)) return [" "];
  const words = barred.split(/[\s,|]+/).filter(Boolean);
  const [label, last] = [words[0] ?? "", words.at(-1) ?? ""];
  if (words.length === 1) return label.toLowerCase() in WORDS || /^-\d$/.test(label) ? words : [...label];
  return words.length === 2 && /^\d+$/.test(label) && /^\D{4,}$/.test(last) ? [label, ...last] : words;
}

/** The squares of one row, drawn as text or held in a list. */
export function rowCells(row: Value): string[] | undefined {
  if (typeof row !== "string" && !isFlat(row)) return undefined;
  const cells = (typeof row === "string" ? split(row.replace(/\ufe0f|\ufe0e/g, "")) : row).map(cell);
  return cells.every((symbol) => symbol !== undefined) ? cells : undefined;
}

/** Tells the queens among a board's cells from its empty squares, if it looks like a board at all. */
export function queenTest(cells: readonly string[], n: number): ((cell: string) => boolean) | undefined {
  if (cells.some(isQueen)) return isQueen;
  const [blank, ...others] = tally(cells);
  if (!blank) return undefined;
  const numbers = cells.every((symbol) => /^-?\d+$/.test(symbol));
  if (numbers && n < 3) return cells.every((symbol) => /^[01]$/.test(symbol)) ? (s) => s === "1" : undefined;
  if (numbers && (blank[1] * 2 < cells.length || Number(blank[0]) > 1)) return undefined;
  // Queens may be numbered in the order of their placing.
  if (numbers && others.length > 2) return (symbol) => symbol !== blank[0];
  const once = others.filter(([, count]) => count === n).map(([symbol]) => symbol);
  const mark = MARKS.find((symbol) => (n > 2 && once.length ? once : cells).includes(symbol));
  if (n > 2 && once.length && !mark) return (symbol) => symbol === once[0];
  if (n > 2 && others.length === 0 && mark !== "1") return () => false;
  if (n > 2 && others.length === 1 && !numbers) return (symbol) => symbol !== blank[0];
  return mark || others.length === 0 || n < 3 ? (symbol) => symbol === mark : undefined;
}
