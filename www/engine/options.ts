import { oneOf, onlyKeys, quote, refuse, wholeNumber } from "./check.js";
import {
  ALGORITHMS,
  type Algorithm,
  BYS,
  type By,
  DEFAULT_SEED,
  LIMITS,
  MISTAKES,
  type Mistake,
  TRAITS,
  UNTILS,
  type Until,
} from "./definitions.js";
import { isOnBoard, type Square } from "./events.js";
import { Refusal } from "./refusal.js";

/** What fixes a search. */
export interface SearchOptions {
  /** The board's width, 1 to 32; by default 8. */
  n?: number;
  /** By default `arrays`. */
  algorithm?: Algorithm;
  /** Queens that stand from the start and never move: a list, or text such as `3,3 4,1` or `d5 b4`. */
  pins?: readonly Square[] | string;
  /** A deliberate bug: only with `arrays` by rows through all solutions, no pins and n up to 10. */
  mistake?: Mistake | null;
  /** The lines to fill; by default `columns` for `scan`, and otherwise `rows`. */
  by?: By | null;
  /** Whether to stop at the first solution; by default `all`. */
  until?: Until | null;
  /** What fixes the random choices of `min-conflicts`, 0 to 2^32 - 1; by default 1. */
  seed?: number | null;
}

/** Options with their defaults filled in and their types checked. */
export interface Setup {
  n: number;
  algorithm: Algorithm;
  pins: Square[];
  mistake: Mistake | null;
  by: By;
  until: Until;
  /** Null unless the search is local. */
  seed: number | null;
}

export function checkOptions(options: SearchOptions = {}): Setup {
  onlyKeys(options, ["n", "algorithm", "pins", "mistake", "by", "until", "seed"]);
  const { n = 8, algorithm = "arrays", pins = [], mistake = null, by, until, seed = null } = options;
  wholeNumber("n", n, 1, LIMITS.n);
  const traits = TRAITS[oneOf("algorithm", algorithm, ALGORITHMS)];
  if (seed !== null) wholeNumber("seed", seed, 0, LIMITS.seed);
  return {
    n,
    algorithm,
    pins: checkPins(pins, n),
    mistake: mistake === null ? null : oneOf("mistake", mistake, MISTAKES),
    by: oneOf("by", by ?? traits.by, BYS),
    until: oneOf("until", until ?? "all", UNTILS),
    seed: seed ?? (traits.local ? DEFAULT_SEED : null),
  };
}

function checkPins(pins: readonly Square[] | string, n: number): Square[] {
  const list = typeof pins === "string" ? parseSquares(pins, n) : pins;
  if (!Array.isArray(list)) refuse("pins", "a list of {row, col}", pins);
  const allowed = `on the board, each with a row and col from 0 to ${n - 1}`;
  return Array.from(list, (given: Square | undefined) => {
    if (!given || !Number.isInteger(given.row) || !Number.isInteger(given.col))
      refuse("pins", allowed, given);
    const pin = { row: given.row, col: given.col };
    if (isOnBoard(pin, n)) return pin;
    throw new Refusal(`pins must be ${allowed}, not ${quote(pin)}`, { kind: "pin-off-board", pin, n });
  });
}

const SQUARE = /\b(?:(\d+)(?:\s*,\s*|\s+)(\d+)|([a-z]{1,2})(\d+))\b/gi;

/**
 * Reads `3,3 4,1`, `(3, 3); (4, 1)`, `d5 b4` and the like. Numbers count from 0; in a chess name,
 * rank 1 is the bottom row of a board `n` wide. The squares may be off that board.
 */
export function parseSquares(text: string, n: number): Square[] {
  const squares: Square[] = [];
  const rest = text.normalize("NFKC").replace(SQUARE, (_, row, col, file, rank) => {
    squares.push(file ? { row: n - rank, col: fileNumber(file) } : { row: Number(row), col: Number(col) });
    return "";
  });
  if (/^[\s,;()[\]{}]*$/.test(rest)) return squares;
  return refuse("pins", "pairs of row and column such as 3,3 4,1, or chess names such as d5 b4", text);
}

/** Files run a to z, then aa. */
function fileNumber(file: string): number {
  return [...file].reduce((number, letter) => number * 26 + Number.parseInt(letter, 36) - 9, 0) - 1;
}

export function formatPins(pins: readonly Square[]): string {
  return pins.map((pin) => `${pin?.row},${pin?.col}`).join(" ");
}
