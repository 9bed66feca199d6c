// What can be said of a line at a step.

import type { Role } from "./draft.js";

export type Note =
  /** Text in the program's own language. `of` is the row or column that it numbers. */
  | { kind: "value"; text: string; of?: { axis: "row" | "col"; index: number } }
  | { kind: "not reached" }
  | { kind: "read"; count: number }
  | { kind: "returns" | "returned"; call: string };

export interface Mark {
  /** `current` lines made the step's event. `passed` ones ran just before or after it. */
  state?: "current" | "passed" | "not reached";
  /** Whether its clause is the one that refused the square. */
  refused?: boolean;
  note?: Note;
}

export type Marks = Partial<Record<Role, Mark>>;

export const CURRENT: Mark = { state: "current" };
export const PASSED: Mark = { state: "passed" };

export const value = (text: string): Mark => ({ note: { kind: "value", text } });

/** The value of `row` or `col`. */
export const variable = (axis: "row" | "col", index: number): Mark => ({
  note: { kind: "value", text: `${axis} = ${index}`, of: { axis, index } },
});

export const listed = (items: readonly number[]) => `[${items.join(", ")}]`;
