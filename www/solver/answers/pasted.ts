// Judges answers that were pasted as text, from a program in any language.

import { isOnBoard, isSolution } from "../rules.js";
import type { Verdict } from "../verdict.js";
import { judge } from "./judge.js";
import type { Board } from "./notations.js";
import { type Line, readLines } from "./printed.js";
import { readAnswers } from "./read.js";
import { best, tally, type Value } from "./value.js";

/** The longest text that is judged: every solution of 10 queens, drawn, is a third of it. */
const MAX_PASTED = 2 ** 19;
const MAX_N = 32;
/** The size is inferred from this many lines. */
const SAMPLE = 100;

function lengthsIn(value: Value): number[] {
  if (typeof value === "string") return [value.length];
  const members = typeof value === "object" && value ? Object.values(value) : [];
  return members.length > 0 ? [members.length, ...members.flatMap(lengthsIn)] : [];
}

/** How much of some lines reads as boards of this size. */
function explained(lines: readonly Line[], n: number): number {
  const printed = lines.map(({ text }) => text).join("\n");
  // A lone number is a count, not a board of one square.
  if (n === 1 && !/^[^\dQ.]*(Q|\[\W*[01])[^\dQ.]*$/.test(printed)) return 0;
  const worth = ({ queens, misshapen }: Board) => {
    if (misshapen || !queens.every((queen) => isOnBoard(queen, n))) return 0;
    // Rows of a drawing can pass for lists of columns, but their queens bunch up.
    const isLifelike = queens.length === n && new Set(queens.map(({ col }) => col)).size > 0.7 * n;
    return isSolution(queens, n) ? 4 * n * n : isLifelike ? n * n : (queens.length + 1) / 1000;
  };
  return (readAnswers([{ n, printed }])[0]?.boards ?? []).reduce((sum, board) => sum + worth(board), 0);
}

function inferSize(text: string): number | undefined {
  // A list may run over many lines, and must be read whole.
  const all = readLines(/[[({]/.test(text) ? text : text.split("\n", 3 * SAMPLE).join("\n"));
  const lines = all.slice(0, SAMPLE);
  const lengths = lines.flatMap(({ cells = [], lists, text }) => [
    ...[cells.length, cells.length - 1, lists.length, text.trim().split(/[\s,]+/).length],
    ...lists.flatMap(lengthsIn),
  ]);
  const sizes = tally(lengths.filter((n) => n > 0 && n <= MAX_N)).map(([n]) => n);
  const score = (n: number) => {
    // The sample may end in the middle of a drawing.
    let worth = explained(lines, n);
    for (let spare = 1; worth < 1 && spare <= n && all.length > SAMPLE; spare++) {
      worth = Math.max(worth, explained(lines.slice(0, -spare), n));
    }
    return { n, worth };
  };
  const fits = sizes
    .slice(0, 6)
    .map(score)
    .filter(({ worth }) => worth > 0);
  return best(fits, ({ worth }) => worth)?.n;
}

/** The verdict on boards, column lists, LeetCode's output or a count. A count needs its `n`. */
export function judgePasted(text: string, n?: number): Verdict {
  if (text.length > MAX_PASTED) return { kind: "unknown", reason: "output" };
  if (text.trim() === "") return { kind: "unknown", reason: "empty" };
  const printed = text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  const size = n ?? inferSize(printed);
  if (size) return judge([{ n: size, printed }], { isMute: !/^\s*\[\s*\]\s*$/.test(printed) });
  return { kind: "unknown", reason: /^\D*\d+\D*$|^\s*\[\s*\]\s*$/.test(printed) ? "no-size" : "unreadable" };
}
