// The worksheet and its key.

import type { By } from "../../engine/definitions.js";
import { list, number, plural } from "./grammar.js";

type Count = { count: number };
type Move = { move: number; square: string };
type Line = { by: By; line: string };

export const worksheet = {
  print: "Print",
  options: { tree: "With the search tree", domains: "With the table of domains", key: "With the answer key" },
  omitted: {
    local:
      "Min-conflicts has no search tree and no domains, and its moves are random. So this sheet asks for the counts behind its moves.",
    wide: ({ most }: { most: number }) =>
      `The tree and the table of domains need a board up to ${most} wide.`,
    noDomains: "Only forward checking, fewest first and arc consistency keep domains.",
  },

  title: "N-Queens worksheet",
  keyTitle: "Answer key",
  name: "Name",
  method: ({ method, n }: { method: string; n: number }) => `${method}, on a board of ${n} × ${n}.`,
  order: {
    rows: "Each line is a row. Try its squares from left to right.",
    columns: "Each line is a column. Try its squares from top to bottom.",
  },
  inOrder: { rows: "Fill the rows from the top down.", columns: "Fill the columns from left to right." },
  ties: {
    rows: "Where several rows would do, take the top one.",
    columns: "Where several columns would do, take the leftmost.",
  },
  until: { all: "Go on after each solution.", first: "Stop at the first solution." },
  pins: ({ squares, count }: Count & { squares: string[] }) =>
    count === 1 ? `The queen at ${list(squares)} never moves.` : `The queens at ${list(squares)} never move.`,
  bug: ({ effect }: { effect: string }) => `This program has a deliberate bug. ${effect}`,

  dryRun: {
    title: "Dry run",
    task: ({ count }: Count) =>
      plural(count, {
        one: "A move places a queen or takes one back. Draw the board after the first move, and name the move.",
        other:
          "A move places a queen or takes one back. Draw the board after each of the first # moves, and name the move.",
      }),
    naming: "Name a square by its row, then its column.",
    none: "This search ends without moving a queen.",
    blank: "A board to fill in",
    place: ({ move, square }: Move) => `${move}. Place ${square}`,
    remove: ({ move, square }: Move) => `${move}. Take back ${square}`,
  },
  repairs: {
    title: "Counting attackers",
    task: "On each board an attacked queen has just been lifted. Count the queens who attack each square of her line, even through another queen. Ring the squares that she may go to.",
    none: "This search never lifts a queen. Try another size, or another seed in Settings.",
    line: ({ by, line }: Line) => (by === "rows" ? `Row ${line}` : `Column ${line}`),
  },
  tree: {
    whole: "The search tree",
    branch: "The first branch of the search tree",
    task: "Draw the queens on each board. Mark dead ends ✕ and solutions ✓.",
    buggyTask: "Draw the queens on each board. Mark dead ends and false claims ✕, and true solutions ✓.",
    refused: "Each small ✕ under a board is a square that was refused.",
    totals: {
      placed: "Queens placed:",
      solutions: "Solutions found:",
      claims: "Boards claimed:",
      trueClaims: "Claims that are true:",
    },
  },
  domains: {
    title: "The table of domains",
    task: {
      rows: "A row’s domain is the columns that it may still take. Write each one at the start, and after each queen that the dry run places. Write Q for a row with a queen, and ∅ for an empty domain.",
      columns:
        "A column’s domain is the rows that it may still take. Write each one at the start, and after each queen that the dry run places. Write Q for a column with a queen, and ∅ for an empty domain.",
    },
    start: "At the start",
    after: ({ move }: { move: number }) => `After move ${number(move)}`,
    queen: "Q",
    wipeOut: "A domain becomes empty: a dead end. Which one depends on the order of the checks.",
  },
};
