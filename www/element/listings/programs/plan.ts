// What every program is written from.

import type { Setup } from "../../../engine/options.js";
import type { Dialect, Program } from "../dialects/dialect.js";
import { type Code, drafts } from "../draft.js";

export interface Axes {
  /** The variable for the line being filled, and the one for a square along it. */
  line: "row" | "col";
  index: "row" | "col";
  /** Puts something said of the line and something said of the index in the order row, column. */
  ordered<T>(line: T, index: T): [row: T, col: T];
}

export interface Plan extends Setup, Axes {
  dialect: Dialect;
  leetcode: boolean;
  pinned: boolean;
}

/** An algorithm's share of a program. */
export type Writer = (plan: Plan) => Pick<Program, "stores" | "functions" | "start">;

export function axesOf(by: Setup["by"]): Axes {
  return by === "rows"
    ? { line: "row", index: "col", ordered: (line, index) => [line, index] }
    : { line: "col", index: "row", ordered: (line, index) => [index, line] };
}

/** An `if` with one statement, on one line where that is the language's habit. The line then has the test's role. */
export function guard({ dialect }: Plan, clauses: Code[], statement: Code): Code {
  const [head, ...more] = drafts(dialect.when(clauses));
  const [body] = drafts(statement);
  if (!dialect.oneLiners || more.length || !head || !body)
    return dialect.block(dialect.when(clauses), statement);
  return { ...head, text: `${head.text} ${body.text}` };
}
