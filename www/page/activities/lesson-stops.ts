// The lesson's text. A name in braces is filled in from the snapshot of the step on show.

import type { Changes } from "../app.js";

export interface KeyMoment {
  /** A step, the number of a solution, or the end of the search. */
  at: number | { solution: number } | "end";
  say: string;
  /** Settings that differ from the stop's. */
  board?: Changes;
}

export interface Stop {
  title: string;
  board: Changes;
  moments: KeyMoment[];
  /** Asked at the last moment. */
  question: string;
  answer: KeyMoment;
}

const FIRST = { solution: 1 };

export const STOPS: Stop[] = [
  {
    title: "The rules",
    board: { n: 8, pins: "3,3" },
    moments: [
      { at: 0, say: "A queen attacks along her row, her column and both diagonals: every dotted square." },
      { at: FIRST, say: "The puzzle is to place {n} queens so that none attacks another." },
    ],
    question: "Could a solution have two queens in one row, or none?",
    answer: {
      at: FIRST,
      say: "No. Two would attack each other, and {n} queens need {n} rows. So each row has exactly one.",
    },
  },
  {
    title: "Brute force",
    board: { n: 4, algorithm: "brute-force" },
    moments: [
      { at: 5, say: "The simplest plan: fill every row, and only then test the board." },
      { at: 8, say: "It fails, so move the last queen along and test again." },
      { at: FIRST, say: "The first solution comes after {invalid} invalid boards." },
    ],
    question: "How many boards will it test in all?",
    answer: {
      at: "end",
      say: "{boards}: each of the {n} rows has {n} choices. Only {solutions} are solutions.",
    },
  },
  {
    title: "One queen a line",
    board: { n: 4, algorithm: "permutations" },
    moments: [
      { at: 5, say: "Columns cannot be shared either, so offer each row only the unused ones." },
      { at: "end", say: "That leaves n! boards, here {boards}." },
      { at: 2, say: "But look at the start again. These two queens already attack each other." },
    ],
    question: "Is any board that begins like this worth finishing?",
    answer: {
      at: 5,
      say: "No. More queens never mend an attack. Test each queen as she goes on, and turn back early.",
    },
  },
  {
    title: "A dry run",
    board: { n: 4 },
    moments: [
      { at: 1, say: "Backtracking: put a queen on the first safe square of the row." },
      { at: 3, say: "In the next row, test each square in turn." },
      { at: 4, say: "This one is safe, so take it. But see what it leaves for row 2." },
      { at: 8, say: "Every square of row 2 is attacked. This is a dead end." },
    ],
    question: "What should the search do now?",
    answer: { at: 10, say: "Take back the latest queen and try her next square. That is backtracking." },
  },
  {
    title: "The stack",
    board: { n: 4, panels: "code stack" },
    moments: [
      { at: 12, say: "Each row is one call of solve, which remembers how far along its row it is." },
      { at: 21, say: "When a call runs out of squares it returns. Here even the first queen must move." },
      { at: FIRST, say: "A call with no row left to fill has found a solution, at step {step}." },
    ],
    question: "How deep can the stack ever get?",
    answer: {
      at: FIRST,
      say: "One call for each of the {n} rows, and one more that finds the board full. Memory is O(n).",
    },
  },
  {
    title: "The tree",
    board: { n: 4, panels: "tree" },
    moments: [
      { at: 4, say: "Each node is a board, and its children add one queen. The stack is the thick path." },
      {
        at: FIRST,
        say: "The search goes depth first. A dead end cuts off every board below it: that is pruning.",
      },
      { at: "end", say: "The whole tree takes only {placed} placements." },
    ],
    question: "How many would it take without pruning?",
    answer: {
      at: "end",
      board: { algorithm: "brute-force" },
      say: "{placed}. This is the tree that brute force walks.",
    },
  },
  {
    title: "Testing a square",
    board: { n: 6, panels: "arrays" },
    moments: [
      {
        at: 15,
        board: { algorithm: "scan" },
        say: "isSafe looks back along the row and both diagonals: O(n) for every test.",
      },
      { at: 8, say: "Three arrays remember the lines in use, so a test is three look-ups." },
    ],
    question: "Why does row + col name a diagonal?",
    answer: {
      at: 8,
      say: "One row down and one column left leaves the sum the same. Point at a cell to see its line.",
    },
  },
  {
    title: "The cost",
    board: { n: 8 },
    moments: [
      { at: "end", say: "{n} queens take {placed} placements for {solutions} solutions." },
      { at: "end", board: { n: 12 }, say: "{n} queens take {placed}." },
    ],
    question: "Guess the placements for a board 16 wide.",
    answer: {
      at: "end",
      board: { n: 16 },
      say: "{placed}. Pruning helps enormously, and the growth is still worse than exponential.",
    },
  },
  {
    title: "Smarter searches",
    board: { n: 20, panels: "arrays" },
    moments: [
      {
        at: FIRST,
        board: { algorithm: "bitmask" },
        say: "Plain backtracking needs {placed} placements for its first solution here.",
      },
      {
        at: 11,
        board: { algorithm: "forward-checking" },
        say: "Forward checking watches every free row, and turns back as soon as one has no safe square.",
      },
      { at: FIRST, board: { algorithm: "forward-checking" }, say: "That needs only {placed} placements." },
      { at: 8, board: { algorithm: "fewest-first" }, say: "We may also choose which row to fill next." },
    ],
    question: "Which is better: the row with the most safe squares, or the fewest?",
    answer: {
      at: FIRST,
      board: { algorithm: "fewest-first" },
      say: "The fewest, so that a bad start fails early. Then {placed} placements are enough.",
    },
  },
  {
    title: "A classic bug",
    board: { n: 4, mistake: "no-undo", panels: "code" },
    moments: [
      { at: 9, say: "This program takes a queen off the board, but forgets to clear the arrays." },
      { at: 17, say: "Now it rejects a square on an empty board." },
    ],
    question: "Will it find wrong solutions, or miss right ones?",
    answer: {
      at: "end",
      say: "It misses them, and finds {solutions}. Whatever you do before the call, undo after it.",
    },
  },
  {
    title: "The pattern",
    board: { n: 6, panels: "code" },
    moments: [
      { at: 1, say: "Choose: add one piece to a partial answer, if it breaks no rule." },
      { at: 4, say: "Recurse: solve the rest of the problem in the same way." },
      { at: 22, say: "Undo: take the piece back, and try the next choice." },
    ],
    question: "Which other problems have this shape?",
    answer: {
      at: FIRST,
      say: "Any whose answer is built piece by piece, where a partial answer can be ruled out: Sudoku, map colouring, timetables.",
    },
  },
];
