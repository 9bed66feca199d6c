import type { Algorithm, Mistake } from "../toolkit.js";

export const ALGORITHM_TEXT: Record<Algorithm, { name: string; idea: string; cost: string }> = {
  "brute-force": {
    name: "Brute force",
    idea: "Put a queen anywhere in each row, and test the board only when it is full.",
    cost: "It builds all nⁿ boards.",
  },
  permutations: {
    name: "Permutations",
    idea: "Give each row a column that no other uses, and test the board only when it is full.",
    cost: "It builds all n! boards.",
  },
  scan: {
    name: "Backtracking: isSafe",
    idea: "Go column by column, and test each square by looking back along its row and diagonals.",
    cost: "At most O(n!) calls, and O(n) time for each test.",
  },
  arrays: {
    name: "Backtracking: three arrays",
    idea: "Go row by row, and keep the columns and diagonals in use in three arrays.",
    cost: "At most O(n!) calls, and O(1) time for each test.",
  },
  bitmask: {
    name: "Bitmask",
    idea: "Keep the three arrays as bits, and jump straight to the safe squares.",
    cost: "The same calls as with three arrays, and no time spent on attacked squares.",
  },
  "forward-checking": {
    name: "Forward checking",
    idea: "After each queen, look at every free row, and turn back if one has no safe square.",
    cost: "Fewer calls, but each looks at all the free rows.",
  },
  "fewest-first": {
    name: "Fewest first",
    idea: "Always fill the row with the fewest safe squares, so that failure comes early.",
    cost: "Fewer calls still, but each counts the safe squares of all the free rows.",
  },
};

export const MISTAKE_TEXT: Record<Mistake, { name: string; effect: string }> = {
  "no-undo": {
    name: "Forgets to undo",
    effect: "The arrays are not cleared when a queen comes off, so she goes on attacking after she has gone.",
  },
  "one-diagonal": {
    name: "Tests one diagonal",
    effect: "diag2 is never tested, so queens may share a diagonal that rises to the right.",
  },
  "abs-index": {
    name: "Indexes with abs()",
    effect: "diag1 is indexed by abs(row − col), so two different diagonals share each entry.",
  },
  "early-base-case": {
    name: "Stops a row early",
    effect: "The base case is row == n − 1, so boards are claimed with their last row empty.",
  },
};
