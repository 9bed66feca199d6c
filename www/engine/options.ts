import { oneOf, onlyKeys, refuse, wholeNumber } from "./check.js";
import type { Square } from "./events.js";

export const MAX_N = 32;
export const ALGORITHMS = [
  "brute-force",
  "permutations",
  "scan",
  "arrays",
  "bitmask",
  "forward-checking",
  "fewest-first",
] as const;
export const MISTAKES = ["no-undo", "one-diagonal", "abs-index", "early-base-case"] as const;

export type Algorithm = (typeof ALGORITHMS)[number];
export type Mistake = (typeof MISTAKES)[number];

/** What fixes a search. */
export interface SearchOptions {
  /** The board's width, 1 to 32; by default 8. */
  n?: number;
  /** By default `arrays`. */
  algorithm?: Algorithm;
  /** Queens that stand from the start and never move: a list, or text such as `3,3 4,1`. */
  pins?: readonly Square[] | string;
  /** A deliberate bug: only with `arrays`, no pins and n up to 10. */
  mistake?: Mistake | null;
}

/** Options with their defaults filled in and their types checked. */
export interface Setup {
  n: number;
  algorithm: Algorithm;
  pins: Square[];
  mistake: Mistake | null;
}

export function checkOptions(options: SearchOptions = {}): Setup {
  onlyKeys(options, ["n", "algorithm", "pins", "mistake"]);
  const { n = 8, algorithm = "arrays", pins = [], mistake = null } = options;
  wholeNumber("n", n, 1, MAX_N);
  const list: readonly Square[] = typeof pins === "string" ? parsePins(pins) : pins;
  if (!Array.isArray(list)) refuse("pins", "a list of {row, col}", pins);
  const isOnBoard = (index: unknown) => Number.isInteger(index) && Number(index) >= 0 && Number(index) < n;
  return {
    n,
    algorithm: oneOf("algorithm", algorithm, ALGORITHMS),
    pins: Array.from(list, (pin: Square | undefined) =>
      pin && isOnBoard(pin.row) && isOnBoard(pin.col)
        ? { row: pin.row, col: pin.col }
        : refuse("pins", `on the board, each with a row and col from 0 to ${n - 1}`, pin),
    ),
    mistake: mistake === null ? null : oneOf("mistake", mistake, MISTAKES),
  };
}

/** Reads `3,3 4,1`, `(3, 3); (4, 1)` and the like. */
export function parsePins(text: string): Square[] {
  const pins: Square[] = [];
  const rest = text.replace(/\b(\d+)(?:\s*,\s*|\s+)(\d+)/g, (_, row, col) => {
    pins.push({ row: Number(row), col: Number(col) });
    return "";
  });
  return /^[\s,;()[\]{}]*$/.test(rest)
    ? pins
    : refuse("pins", "pairs of row and column such as 3,3 4,1", text);
}

export function formatPins(pins: readonly Square[]): string {
  return pins.map((pin) => `${pin?.row},${pin?.col}`).join(" ");
}
