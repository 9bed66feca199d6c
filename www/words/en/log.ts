import type { By } from "../../engine/definitions.js";
import { number, plural } from "./grammar.js";

type Size = { n: number };
type Line = { line: number };
type Tally = Size & { found: number; total: number };

const solutions = (count: number) => plural(count, { one: "# solution", other: "# solutions" });

export const log = {
  box: "Your program’s output",
  placeholder: "Paste your program’s log or its answers here, or drop the file.",
  open: "Open a file",
  clear: "Clear",
  size: "Board size",
  base: "Counts from",
  detect: "detect",
  heldFile: ({ name }: { name: string }) => `${name} is open. It is too long to show here.`,
  heldPaste: "What you pasted is too long to show here, but all of it is read.",
  notKept: "It is also too long to keep through a reload.",
  wasNotKept: "Your last output was too long to keep. Paste or open it again.",
  unreadableFile: ({ name }: { name: string }) =>
    `${name} could not be read. If it has changed, open it again.`,
  reading: "Reading the log…",

  how: {
    answers: "Paste your program’s answers: boards, lists of columns, or LeetCode’s output.",
    log: "To watch its search too, add three lines like these, in any language, and paste what they print.",
    place: "a queen goes on",
    remove: "she comes off",
    solution: "the board is full",
    privacy: "Nothing is run, and nothing leaves this page.",
  },

  headline: {
    right: ({ n, total }: Tally) =>
      total === 0
        ? `The search is right: it finds no solution for n = ${n}, and there is none.`
        : `The search is right: it finds ${plural(total, { one: "the only solution", other: "all # solutions" })} for n = ${n}.`,
    "first-only": ({ n, total }: Tally) =>
      `The log stops at one true solution for n = ${n}. There are ${number(total)} in all.`,
    half: ({ found, total }: Tally) =>
      `The search finds ${number(found)} of ${solutions(total)}: one of each pair of mirror images.`,
    partial: ({ n, found, total }: Tally) =>
      `This is only part of a search. It shows ${number(found)} of ${solutions(total)} for n = ${n}.`,
    misses: ({ n, found, total }: Tally) =>
      `The search finds ${number(found)} of ${solutions(total)} for n = ${n}.`,
    fault: ({ line }: Line) => `The search goes wrong on line ${number(line)} of the log.`,
    crash: "The program crashed.",
    endless: "The search is stuck in a loop.",
    unclear: "This log cannot be followed, so your solver may be right or wrong.",
    refused: "There is no verdict.",
  },
  onlyTheSearch: "A log does not show what your program returns. To check that, paste its answers alone.",
  tally: ({ n, found, total, claims }: Tally & { claims: number }) =>
    `It announces ${solutions(claims)}, and has ${number(found)} of the ${number(total)} that there are for n = ${n}.`,
  crash: ({ line }: Line) => `Line ${number(line)} of the log says:`,
  endless: ({ line, length, rounds }: Line & { length: number; rounds: number }) =>
    `From line ${number(line)} to the end, it makes the same ${plural(length, { one: "move", other: "# moves" })} ${plural(rounds, { one: "once", other: "# times" })}.`,

  fault: {
    offBoard: ({ line, n }: Line & Size) =>
      `The square on line ${number(line)} is off the ${n} × ${n} board.`,
    noQueen: ({ line, square }: Line & { square: string }) =>
      `Line ${number(line)} removes a queen from ${square}, where there is none.`,
    repeat: ({ line, first }: Line & { first: number }) =>
      `The solution on line ${number(line)} repeats the one on line ${number(first)}.`,
    incomplete: ({ line, n, queens, by, empty }: Line & Size & { queens: number; by: By; empty: string }) =>
      `The solution on line ${number(line)} has ${queens} of ${n} queens, and ${by === "rows" ? "row" : "column"} ${empty} is empty.`,
    attack: ({ line, queen, attacker, claim }: Line & { queen: string; attacker: string; claim: number }) =>
      `Line ${number(line)} puts a queen on ${queen}, where the queen on ${attacker} attacks her. Both are in the solution on line ${number(claim)}.`,
  },

  miss: {
    stops: ({ line }: Line) =>
      `It searches no further after line ${number(line)}. To find the rest, carry on after a solution.`,
    rejected: ({ line, square }: Line & { square: string }) =>
      `Line ${number(line)} refuses ${square}, though no queen attacks it.`,
    abandoned: ({ line, queen, next }: Line & { queen: string; next: string }) =>
      `At line ${number(line)} the queen on ${queen} comes off before the search has gone on to ${next}, which is safe.`,
    unannounced: ({ line }: Line) =>
      `At line ${number(line)} a solution stands on the board, but no line announces it.`,
    neverStarts: ({ square }: { square: string }) => `The log never starts from ${square}.`,
    cutShort: ({ line }: Line) => `The log’s moves end at line ${number(line)}, before the search does.`,
    marked: "Ticks mark a solution that the log lacks.",
  },

  mistake: {
    "no-undo":
      "It places the very same queens as a solver that never clears its marks when a queen comes off.",
    "one-diagonal": "It places the very same queens as a solver that never tests the row + col diagonal.",
    "abs-index": "It places the very same queens as a solver that indexes a diagonal by abs(row - col).",
    "early-base-case": "It places the very same queens as a solver whose base case comes one step early.",
  },

  doubt: {
    noMoves: ({ claims }: { claims: number }) =>
      `No line places a queen, and ${plural(claims, { one: "# line announces", other: "# lines announce" })} a solution. Print each move, or paste the boards themselves.`,
    order: "Its moves are not those of one depth-first search. Paste your program’s answers instead.",
    size: "It does not show the size of its board. Choose the size.",
    otherSize: ({ n, given }: Size & { given: number }) =>
      `It fits n = ${n}, but the size is set to ${given}.`,
    mixedNumbering:
      "Its rows and its columns seem to count from different numbers. Print both from 0, or both from 1.",
    unreadable: ({ line }: Line) =>
      `Line ${number(line)} places a queen, but its row and column cannot be read.`,
    noClaims: ({ line }: Line) =>
      `A solution stands on the board at line ${number(line)}, but no line ever says “solution”.`,
    earlyClaim: ({ line }: Line) =>
      `Line ${number(line)} seems to announce a solution, but the board is far from full.`,
  },

  refusal: {
    noEvents: "This holds neither answers nor lines such as “place 0 1”.",
    nearMiss: ({ line }: Line) =>
      `Line ${number(line)} places a queen, but it needs a row and a column, as in “place 0 1”.`,
    tooLong: ({ megabytes }: { megabytes: number }) =>
      `The log is over the limit of ${number(megabytes)} MB. Try a smaller board.`,
    tooWide: ({ n, most }: Size & { most: number }) =>
      `The log needs a board ${n} wide, and the limit is ${most}.`,
    ambiguousBase: ({ n }: Size) =>
      `No row or column is 0 or ${n}, so the log could count from 0 or from 1. Choose which.`,
  },

  allowance: {
    "beginning-lost": "The log seems to begin in the middle of the search.",
    "implied-removals":
      "Where the log does not say that a queen comes off, she is taken off when the search goes back.",
    "implied-last-queen": "Where a solution lacks one queen, she is put on the one safe square left.",
  },
  assumedSize: ({ n }: Size) => `The log does not show its size, so n = ${n} is assumed.`,
  lines: ({ events, skipped }: { events: number; skipped: number }) =>
    `Read ${plural(events, { one: "# line", other: "# lines" })} of the search, and skipped ${plural(skipped, { one: "# other", other: "# others" })}.`,
  excerpt: ({ from, to, all }: { from: number; to: number; all: number }) =>
    `All ${number(all)} moves are judged. The board plays moves ${number(from)} to ${number(to)}.`,
  show: "Show on the board",
};
