import { plural } from "./grammar.js";

export const code = {
  program: "Program",
  language: "Language",
  forms: { plain: "This program, ready to run", leetcode: "As LeetCode 51: every board, for any n" },
  copyBlocked: "This page may not use the clipboard. Select the code and copy it instead.",
  countsFromZero: "The code counts rows and columns from 0.",
  /** Follows a value such as `row = 3`, with the board's own name for that row or column. */
  onBoard: ({ name }: { name: string }) => `(board’s ${name})`,
  notReached: "not reached",
  read: ({ count }: { count: number }) =>
    count ? plural(count, { one: "# empty square", other: "# empty squares" }) : "nothing to read",
  returns: ({ call }: { call: string }) => `${call} returns`,
  returned: ({ call }: { call: string }) => `back from ${call}`,
  /** Comments in the programs. Each must fit a line of code, so keep them short. */
  remarks: {
    "row queens": "the column of each row's queen, or -1",
    "col queens": "the row of each column's queen, or -1",
    "row domains": "the columns that each free row may take",
    "col domains": "the rows that each free column may take",
    "row blocked": "the squares of each row that pins attack",
    "col blocked": "the squares of each column that pins attack",
    "row ran out": "no column left: backtrack",
    "col ran out": "no row left: backtrack",
    pinned: "pinned",
    lowest: "the lowest 1",
    mrv: "MRV: the smallest domain first",
    mac: "MAC: maintain arc consistency",
    random: "the same seed makes the same choices",
    restart: "start again",
    "give up": "give up",
    "no-undo": "BUG: the marks are never cleared",
    "one-diagonal": "BUG: diag2 is never tested",
    "abs-index": "BUG: two diagonals share an entry",
    "early-base-case": "BUG: it stops one row early",
  },
};
