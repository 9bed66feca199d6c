// Picks what may be boards out of printed text.

import { upTo } from "../rules.js";
import { isQueen, isRule, rowCells } from "./cells.js";
import { readLiteral } from "./literals.js";
import { grid } from "./notations.js";
import { isEmptyList, isFlat, type Value } from "./value.js";

export interface Line {
  text: string;
  /** The text without its lists. */
  prose: string;
  lists: Value[];
  /** Its squares, if it could be a row of a board. */
  cells?: string[];
}

/** A value that may be a board or a list of boards, and the lines that it was read from. */
export interface Item {
  value: Value;
  lines: Line[];
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours begin with one.
const COLOURS = /\x1b\[[\d;]*[A-Za-z]/g;
const BOXES = /^\s*(\[[^[\],]{1,3}\]\s*){2,}$/;
/** A line that reports a step of the search. It still parts the boards before and after it. */
const WORKING = /^\W*(try|trying|checking|testing|debug|current|backtrack|removing|undo)\b(?!.*solution)/i;
const LABEL = /^.*(:|=|->|→)|^\s*#?\d+[.)]\s+(?=\d)/;

function cellsOf(text: string, lists: Value[]): string[] | undefined {
  const [list] = lists;
  const cells = rowCells(lists.length === 1 && isFlat(list) ? list : text.replace(LABEL, ""));
  return cells?.length ? cells : undefined;
}

/** The lines that say something. A list that runs over several is one. */
export function readLines(output: string): Line[] {
  const text = `${output.replace(COLOURS, "").replace(/\r\n?/g, "\n")}\n`;
  const lines: Line[] = [];
  const stops = /[[({\n]/g;
  let [start, from, prose, lists] = [0, 0, "", [] as Value[]];
  for (let stop = stops.exec(text); stop; stop = stops.exec(text)) {
    const literal = stop[0] === "\n" ? undefined : readLiteral(text, stop.index);
    if (stop[0] !== "\n" && !literal) continue;
    prose += `${text.slice(from, stop.index)} `;
    from = stops.lastIndex = literal?.end ?? stops.lastIndex;
    if (literal) {
      lists.push(literal.value);
      continue;
    }
    const whole = text.slice(start, stop.index);
    if (BOXES.test(whole)) lists = [];
    if (WORKING.test(prose)) lines.push({ text: "", prose: "", lists: [] });
    else if (whole.trim() && !isRule(whole))
      lines.push({ text: whole, prose, lists, cells: cellsOf(whole, lists) });
    [start, prose, lists] = [from, "", []];
  }
  return lines;
}

/** The stretches of consecutive lines that pass a test. */
function runs(lines: readonly Line[], test: (line: Line) => unknown): Line[][] {
  const found: Line[][] = [[]];
  for (const line of lines) {
    if (test(line)) found.at(-1)?.push(line);
    else if (found.at(-1)?.length) found.push([]);
  }
  return found.filter((run) => run.length > 0);
}

const groupsOf = (lines: Line[], n: number): Line[][] =>
  lines.length % n ? [] : upTo(lines.length / n).map((index) => lines.slice(index * n, index * n + n));

/** A row's squares without its number, on either side. */
function unnumbered({ cells = [] }: Line, n: number): string[] {
  const isNumbered = cells.length > n && cells.length < n + 3 && /^\d+$/.test(cells[0] as string);
  return isNumbered && (cells.length === n + 1 || cells[0] === cells.at(-1)) ? cells.slice(1, n + 1) : cells;
}

const isBlank = ({ cells = [] }: Line): boolean => cells.every((cell) => cell === cells[0] && !isQueen(cell));
const isHeading = ({ cells = [] }: Line): boolean =>
  cells.length > 2 && /^(012|123|ABC)/.test(cells.join("").trim());

/** Leaves out the lines of dashes or stars between boards, which look like empty rows. */
function withoutDividers(run: Line[], n: number): Line[] {
  const symbols = new Set(run.flatMap((line) => (isBlank(line) ? [] : (line.cells ?? []))));
  const fits = (line: Line) =>
    line.cells?.length === n && (!symbols.size || symbols.has(line.cells[0] ?? ""));
  const rows = run.filter((line) => !isBlank(line) || fits(line));
  const isEvery = (first: number) =>
    rows.every((line, index) => isBlank(line) === (index % (n + 1) === first));
  return n > 1 && (isEvery(0) || isEvery(n)) ? rows.filter((line) => !isBlank(line)) : rows;
}

function drawings(lines: readonly Line[], n: number): Item[] {
  const isRow = (line: Line) => line.cells && !isHeading(line);
  const fits = (line: Line) => unnumbered(line, n).length === n || line.cells?.some(isQueen);
  return runs(lines, isRow)
    .flatMap((run) => runs(withoutDividers(run, n), fits))
    .flatMap((run) => groupsOf(run, n))
    .map((group) => ({ value: group.map((line) => unnumbered(line, n)), lines: group }))
    .filter(({ value }) => grid(value, n));
}

/** Lines such as "Row 1: column 3", n at a time. A log of moves goes back as well as on, and is not taken. */
function queenByQueen(lines: readonly Line[], n: number): Item[] {
  const numbers = (line: Line) => (line.text.match(/\d+/g) ?? []).map(Number);
  const isInOrder = (pairs: number[][]) =>
    [0, 1].some((side) => pairs.every((pair, index) => pair[side] === (pairs[0]?.[side] as number) + index));
  return runs(lines, (line) => [2, 3].includes(numbers(line).length) && !/solution|total/i.test(line.text))
    .map((run) =>
      groupsOf(run, n).map((group) => ({
        value: group.map((line) => numbers(line).slice(-2)),
        lines: group,
      })),
    )
    .flatMap((items) => (items.every(({ value }) => isInOrder(value)) ? items : []));
}

function valuesOn({ lists, cells, text }: Line, n: number): Value[] {
  if (lists.length === n && lists.every((list) => isFlat(list) && list.length === 2)) return [lists];
  // A short list on its own is more likely a square or a note than an answer.
  if (lists.length)
    return lists.filter(
      (list) => !isFlat(list) || list.length >= n || list.some((item) => /Q/.test(`${item}`)),
    );
  if (cells?.length === n * n && n > 1) return [cells];
  const rest = text.replace(LABEL, "").trim();
  const parts = rest.split(/[\s,]+/).filter(Boolean);
  if (cells?.length === n && cells.every((cell) => /^-?\d+$/.test(cell))) {
    return parts.length > 1 || n === 1 || n > 3 ? [cells.map(Number)] : [];
  }
  return parts.length === n ? [parts] : [];
}

/** One `[]` says that there is no solution. Several, and no other list, are boards that have lost their queens. */
function emptied(lines: readonly Line[]): Item[] {
  const listing = lines.filter(({ lists }) => lists.length > 0);
  const value = listing.flatMap(({ lists }) => lists);
  return value.length > 1 && value.every(isEmptyList) ? [{ value, lines: listing }] : [];
}

export function printedItems(lines: readonly Line[], n: number): Item[] {
  const drawn = drawings(lines, n);
  // On the smallest boards the same digits can be a drawing or lists of columns.
  const taken = new Set(n > 2 ? drawn.flatMap((item) => item.lines) : []);
  const rest = lines.filter((line) => !taken.has(line));
  const listed = rest.flatMap((line) => valuesOn(line, n).map((value) => ({ value, lines: [line] })));
  return [...drawn, ...listed, ...queenByQueen(rest, n), ...(drawn.length ? [] : emptied(rest))];
}
