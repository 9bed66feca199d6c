// Judges answers that were pasted as text, from a program in any language.

import { isOnBoard } from "../rules.js";
import type { Verdict } from "../verdict.js";
import { judge } from "./judge.js";
import type { Board } from "./notations.js";
import { readLines } from "./printed.js";
import { readAnswers } from "./read.js";
import { best, tally, type Value } from "./value.js";

/** The longest text that is judged: every solution of 10 queens, drawn, is a third of it. */
export const MAX_PASTED = 2 ** 19;
const MAX_N = 32;
/** The size is inferred from this many characters. */
const SAMPLE = 20_000;

function lengthsIn(value: Value): number[] {
  if (typeof value === "string") return [value.length];
  const members = typeof value === "object" && value ? Object.values(value) : [];
  return members.length > 0 ? [members.length, ...members.flatMap(lengthsIn)] : [];
}

/** The size at which most of the text reads as boards. */
function inferSize(text: string): number | undefined {
  const lines = readLines(text).slice(0, 200);
  const sample = lines.map((line) => line.text).join("\n");
  const lengths = lines.flatMap(({ cells = [], lists, text }) => [
    ...[cells.length, cells.length - 1, lists.length, text.trim().split(/[\s,]+/).length],
    ...lists.flatMap(lengthsIn),
  ]);
  const sizes = tally(lengths.filter((n) => n > 0 && n <= MAX_N)).map(([n]) => n);
  const explained = (n: number) => {
    // A lone number is a count, not a board of one square.
    if (n === 1 && !/^[^\dQ.]*(Q|\[\W*[01])[^\dQ.]*$/.test(sample)) return 0;
    const boards = readAnswers([{ n, printed: sample }])[0]?.boards ?? [];
    const fitting = boards.filter(
      ({ queens, misshapen }) => !misshapen && queens.every((q) => isOnBoard(q, n)),
    );
    // Rows of a drawing can pass for lists of columns, but their queens bunch up.
    const isLifelike = ({ queens }: Board) =>
      queens.length === n && new Set(queens.map(({ col }) => col)).size > 0.7 * n;
    return fitting.reduce(
      (sum, board) => sum + (isLifelike(board) ? n * n : board.queens.length / 1000 + 0.001),
      0,
    );
  };
  const n = best(sizes.slice(0, sample.length > SAMPLE ? 2 : 5), explained);
  return n && explained(n) > 0 ? n : undefined;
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
