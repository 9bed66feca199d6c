// One sentence for each step.

import type { By } from "../../engine/definitions.js";
import { list, number, opening, plural } from "./grammar.js";

type At = { square: string };
type OnLine = { by: By; line: string };
type Pair = { first: string; second: string };
type Against = At & { queen: string };

const lineName = ({ by, line }: OnLine) => `${by === "rows" ? "row" : "column"} ${line}`;
const queens = (count: number) => plural(count, { one: "# queen", other: "# queens" });
const solutions = (count: number) => plural(count, { one: "# solution", other: "# solutions" });
const steps = (count: number) => plural(count, { one: "# step", other: "# steps" });

export const caption = {
  task: ({ n }: { n: number }) => `Place ${queens(n)} so that none attacks another.`,
  taskWithPins: ({ n, pins }: { n: number; pins: number }) =>
    `Place ${queens(n)}, ${pins} of them pinned, so that none attacks another.`,
  blur: "Too fast to follow: the larger a disc, the longer queens have been standing there.",
  mistakes: {
    "no-undo": "Forgets to undo",
    "one-diagonal": "Tests one diagonal",
    "abs-index": "Indexes with abs()",
    "early-base-case": "Stops a row early",
  },
  bug: ({ mistake }: { mistake: string }) => `Deliberate bug: ${mistake}`,

  place: ({ square }: At) => `A queen goes on ${square}.`,
  placeBlind: ({ square }: At) => `A queen goes on ${square}, without checking.`,
  placeFewest: ({ square, by }: At & { by: By }) =>
    `A queen goes on ${square}, as no ${by === "rows" ? "row" : "column"} has fewer safe squares.`,
  placeAttacked: ({ square, queen }: Against) =>
    `A queen goes on ${square}, though the queen on ${queen} attacks her.`,
  placeCalm: ({ square }: At) => `A queen goes on ${square}, where no other attacks her.`,
  placeLeastAttacked: ({ square, attackers }: At & { attackers: number }) =>
    `A queen goes on ${square}, where ${plural(attackers, { one: "# other attacks", other: "# others attack" })} her.`,
  deadEnd: {
    safe: (at: At & OnLine) =>
      `A queen goes on ${at.square}, which leaves ${lineName(at)} no safe square: a dead end.`,
    domain: (at: At & OnLine) =>
      `A queen goes on ${at.square}, which empties the domain of ${lineName(at)}: a dead end.`,
    buggy: (at: At & OnLine) =>
      `A queen goes on ${at.square}. The program will accept no square of ${lineName(at)}.`,
  },

  remove: ({ square }: At) => `The queen on ${square} is taken back.`,
  removeAfterBoard: ({ square }: At) => `That board is dealt with, so the queen on ${square} is taken back.`,
  exhausted: {
    any: (at: At & OnLine) =>
      `${opening(lineName(at))} has no square left to try, so the queen on ${at.square} is taken back.`,
    safe: (at: At & OnLine) =>
      `${opening(lineName(at))} has no safe square left to try, so the queen on ${at.square} is taken back.`,
    domain: (at: At & OnLine) =>
      `${opening(lineName(at))} has nothing left in its domain, so the queen on ${at.square} is taken back.`,
  },

  reject: ({ square }: At) => `${opening(square)} is refused.`,
  rejectAlong: {
    row: (at: At & OnLine) => `${opening(at.square)} shares a row with the queen in ${lineName(at)}.`,
    column: (at: At & OnLine) => `${opening(at.square)} shares a column with the queen in ${lineName(at)}.`,
    diagonal: (at: At & OnLine) =>
      `${opening(at.square)} is on a diagonal with the queen in ${lineName(at)}.`,
  },
  rejectBySeveral: ({ square, by, lines }: At & { by: By; lines: string[] }) =>
    `${opening(square)} is attacked by the queens in ${by} ${list(lines)}.`,
  misjudged: {
    stale: ({ square, queen }: Against) =>
      `${opening(square)} is safe, but is refused: the arrays still hold the queen who left ${queen}.`,
    mirrored: ({ square, queen }: Against) =>
      `${opening(square)} is safe, but is refused: abs() mixes up its diagonal with that of ${queen}.`,
  },

  solution: ({ count, n }: { count: number; n: number }) =>
    `Solution ${number(count)}: ${queens(n)}, and none attacks another.`,
  onlySolution: ({ n }: { n: number }) =>
    `Solved: ${queens(n)}, and none attacks another. The search stops here.`,
  trueClaim: ({ count, n }: { count: number; n: number }) =>
    `Claim ${number(count)} is true: ${queens(n)}, and none attacks another.`,
  attackedClaim: ({ count, first, second }: Pair & { count: number }) =>
    `Claim ${number(count)} is false: the queens on ${first} and on ${second} attack each other.`,
  shortClaim: ({ count, row }: { count: number; row: string }) =>
    `Claim ${number(count)} is false: row ${row} has no queen.`,
  invalid: ({ first, second }: Pair) =>
    `The board is full, but the queens on ${first} and on ${second} attack each other.`,
  turnedDown: "The program turns this board down.",

  over: ({ found, step }: { found: number; step: number }) =>
    `The search is over: it found ${solutions(found)} in ${steps(step)}.`,
  overWithNone: ({ n }: { n: number }) =>
    `The search is over and found no solution: ${n} queens do not fit on this board.`,
  overWithPins: "The search is over and found no solution: these pins cannot be completed.",
  overWithBug: ({ claims, wrong, truth }: { claims: number; wrong: number; truth: number }) =>
    `The buggy search claimed ${solutions(claims)}${wrong ? `, ${number(wrong)} of them false` : ""}. The true number is ${number(truth)}.`,
  gaveUp: ({ step }: { step: number }) =>
    `The search gave up after ${steps(step)}. It cannot tell whether there is a solution.`,

  emptyBoard: "The board is empty.",
  clash: ({ first, second }: Pair) => `The queens on ${first} and on ${second} attack each other.`,
  peaceful: ({ placed, n }: { placed: number; n: number }) =>
    `${placed} of ${queens(n)} placed, and none attacks another.`,
  solved: ({ n }: { n: number }) => `Solved: ${queens(n)}, and none attacks another.`,
};
