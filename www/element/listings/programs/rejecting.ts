// The two searches that test every square, in any language.

import type { Edge, Store } from "../dialects/dialect.js";
import { as, type Clause, type Code, faulty, remark, term } from "../draft.js";
import { placePins, solve } from "./backtracking.js";
import { guard, type Plan, type Writer } from "./plan.js";

const SKIP = as("skip", "continue;");

/** The name of each of the three arrays. */
export const arrayNames = (line: "row" | "col"): Record<Clause, string> => ({
  straight: line === "row" ? "columns" : "rows",
  falling: "diag1",
  rising: "diag2",
});

export const arrays: Writer = (plan) => {
  const { dialect, line, index, mistake } = plan;
  const names = arrayNames(line);
  const entry = (clause: Clause, at: string, rest = "") => {
    const wrong = mistake === "abs-index" && clause === "falling";
    const text = term(clause, `${names[clause]}[${wrong ? dialect.distance("row", "col") : at}]`) + rest;
    return wrong ? faulty(text) : text;
  };
  const clauses = [
    as("straight", entry("straight", index)),
    as("falling", entry("falling", dialect.difference)),
    as("rising", entry("rising", "row + col")),
  ];
  const admission = mistake ? faulty(remark(mistake)) : false;
  const markLines = dialect.block(
    dialect.define({ name: "mark", parameters: ["row", "col", "on"] }, plan.leetcode),
    entry("straight", index, " = on;"),
    entry("falling", dialect.difference, " = on;"),
    entry("rising", "row + col", " = on;"),
  );
  const mark = "mark(row, col, true);";
  const test = [
    (mistake === "one-diagonal" || mistake === "abs-index") && admission,
    guard(plan, mistake === "one-diagonal" ? clauses.slice(0, 2) : clauses, SKIP),
  ];
  const unmark = mistake === "no-undo" ? admission : "mark(row, col, false);";
  const flags = (name: string, size: string): Store => ({ name, kind: "flags", size });
  return {
    stores: [flags(names.straight, "n"), flags(names.falling, "2 * n - 1"), flags(names.rising, "2 * n - 1")],
    functions: [markLines, solve(plan, { test, mark, unmark })],
    start: [placePins(plan, mark), as("start", "solve(0);")],
  };
};

/** Looks back from the square in the order of a moment's `sightlines`, and then ahead for pins. */
function isSafe(plan: Plan): Code {
  const { dialect, line, index, ordered } = plan;
  const refuse = (by: Clause | "pin", ...clauses: Code[]) =>
    guard(plan, clauses, as(`${by} refuses`, "return false;"));
  const look = (clause: Clause, aside: string, edge?: Edge) => {
    const square = `board[${ordered(`${line} - d`, index + aside).join("][")}]`;
    return dialect.block(dialect.through(line, edge), refuse(clause, as(clause, term(clause, square))));
  };
  const diagonal = `${dialect.distance("r", "row")} == ${dialect.distance("c", "col")}`;
  return dialect.block(
    as(
      "tester",
      dialect.define(
        { name: "isSafe", parameters: ["row", "col"], answers: true, pure: true },
        plan.leetcode,
      ),
    ),
    look("straight", ""),
    look("falling", " - d", { room: index, within: `d <= ${index}` }),
    look("rising", " + d", { room: `n - 1 - ${index}`, within: `${index} + d < n` }),
    plan.pinned &&
      dialect.eachPin(
        "r",
        "c",
        refuse("pin", as("pin in line", `${index[0]} == ${index}`), as("pin on diagonal", diagonal)),
      ),
    dialect.result("true"),
  );
}

export const scan: Writer = (plan) => {
  const mark = "board[row][col] = true;";
  const test = guard(plan, [as("test", "!isSafe(row, col)")], SKIP);
  return {
    stores: [{ name: "board", kind: "grid", size: "n" }],
    functions: [isSafe(plan), solve(plan, { test, mark, unmark: "board[row][col] = false;" })],
    start: [placePins(plan, mark), as("start", "solve(0);")],
  };
};
