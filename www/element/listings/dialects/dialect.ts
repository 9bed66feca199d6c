// What differs between languages. Programs are written with `;`, `||`, `!` and `true`, and respelt.

import type { Square } from "../../../engine/events.js";
import { type Code, drafts, indent, type Remark, remark, rewrite } from "../draft.js";

/** A list that the whole program shares: `queens`, some flags, or a board of flags. */
export interface Store {
  name: string;
  kind: "numbers" | "flags" | "grid";
  size: string;
  remark?: Remark;
}

export interface Program {
  n: number;
  pins: readonly Square[];
  stores: Store[];
  functions: Code[];
  start: Code;
  /** Whether it takes any n and returns its boards, as LeetCode 51 asks. */
  leetcode: boolean;
}

export interface Signature {
  name: string;
  /** All are whole numbers, but for `on`. */
  parameters: string[];
  /** Whether it returns true or false. */
  answers?: boolean;
  /** Whether it only reads. */
  pure?: boolean;
}

/** The same bound on `d` as its greatest value and as a test. */
export interface Edge {
  room: string;
  within: string;
}

export interface Dialect {
  indent: string;
  comment: string;
  spell: (text: string) => string;
  block(head: Code, ...body: Code[]): Code;
  /** The first line of a function, and of each kind of statement, ready for `block`. */
  define(signature: Signature, leetcode: boolean): Code;
  when(clauses: Code[]): Code;
  below(name: string, end: string): string;
  /** A loop over the distance `d`, from 1 to `limit` or the edge of the board. */
  through(limit: string, edge?: Edge): string;
  eachPin(row: string, col: string, ...body: Code[]): Code;
  /** Whether `if (…) continue;` may stand on one line. */
  oneLiners: boolean;
  distance(a: string, b: string): string;
  /** The index of a square's falling diagonal. */
  difference: string;
  /** An index, as `queens` keeps it. */
  stored(index: string): string;
  /** The last statement of a function that answers. */
  result(value: string): string;
  print: Code;
  /** The statements with which LeetCode's form draws a board. */
  drawing: { lines: string; text: string; square(test: string): string; push: string };
  /** The whole file. */
  frame(program: Program): Code;
}

/** The first line of an `if`, with each further clause on a line of its own. */
export function condition(open: string, clauses: Code[], close: string): Code {
  return clauses.map((clause, index) => {
    const end = index === clauses.length - 1 ? close : "";
    const [first = false, ...rest] = drafts(clause);
    const lines = ending([rewrite(first, (text) => (index ? "|| " : open) + text), rest], end);
    return index ? indent(indent(lines)) : lines;
  });
}

/** Adds to the end of the last line. */
export function ending(code: Code, text: string): Code {
  const lines = drafts(code);
  return [lines.slice(0, -1), rewrite(lines.slice(-1), (last) => last + text)];
}

/** Declares each store, under its comment. */
export const explained = (stores: Store[], declare: (store: Store) => string): Code =>
  stores.map((store) => [store.remark ? remark(store.remark) : false, declare(store)]);

export const pairs = (pins: readonly Square[], open: string, close: string) =>
  pins.map(({ row, col }) => `${open}${row}, ${col}${close}`);

/** What the languages with braces mostly agree on. */
export const braces = {
  indent: "  ",
  comment: "//",
  spell: (text: string) => text,
  block: (head: Code, ...body: Code[]) => [ending(head, " {"), indent(body), "}"],
  when: (clauses: Code[]) => condition("if (", clauses, ")"),
  below: (name: string, end: string) => `for (int ${name} = 0; ${name} < ${end}; ${name}++)`,
  through: (limit: string, edge?: Edge) =>
    `for (int d = 1; d <= ${limit}${edge ? ` && ${edge.within}` : ""}; d++)`,
  oneLiners: true,
  distance: (a: string, b: string) => `Math.abs(${a} - ${b})`,
  difference: "row - col + n - 1",
  stored: (index: string) => index,
  result: (value: string) => `return ${value};`,
};

export const choice = (test: string) => `${test} ? "Q" : "."`;
