// The parts of `solve` that the backtracking searches share.

import { as, type Code, faulty, remark } from "../draft.js";
import { guard, type Plan } from "./plan.js";

/** Where one search differs from another. */
export interface Solve {
  /** By default, the line alone. */
  parameters?: string[];
  /** When no line is left; by default, when the line is n. */
  full?: string;
  /** Whether a full board must still be tested. */
  judged?: boolean;
  /** Whatever comes between the base case and the loop. */
  before?: Code;
  loop?: string;
  /** The start of the loop's body, which settles on a square or skips it. */
  test?: Code;
  mark?: Code;
  unmark?: Code;
  /** The arguments of the next call. */
  next?: string;
}

const putQueen = ({ dialect, line, index }: Plan) => `queens[${line}] = ${dialect.stored(index)};`;

export const report = ({ dialect, leetcode }: Plan) => as("solution", leetcode ? "save();" : dialect.print);

/** A return that, in a search for the first solution, says whether there is one. */
export const leave = ({ until }: Plan, found: boolean) =>
  until === "first" ? `return ${found};` : "return;";

/** Goes straight on from a line that has a pin. */
export function passPinned({ dialect, line, pinned, until }: Plan, next = `${line} + 1`): Code {
  const call = until === "first" ? `return solve(${next});` : `solve(${next});\nreturn;`;
  return pinned && dialect.block(remark("pinned", dialect.when([`queens[${line}] != -1`])), call);
}

export const placePins = (plan: Plan, mark: Code = false) =>
  plan.pinned && plan.dialect.eachPin("row", "col", putQueen(plan), mark);

function baseCase(plan: Plan, { full = `${plan.line} == n`, judged }: Solve): Code {
  const { dialect, mistake, until } = plan;
  const succeed = [report(plan), (!judged || until === "first") && as("finish", leave(plan, true))];
  const body = judged
    ? [dialect.block(as("judge", dialect.when(["is_valid()"])), succeed), as("invalid", leave(plan, false))]
    : succeed;
  const test = mistake === "early-base-case" ? faulty(`${full} - 1`) : full;
  return [
    mistake === "early-base-case" && faulty(remark(mistake)),
    dialect.block(as("base", dialect.when([test])), body),
  ];
}

export function solve(plan: Plan, parts: Solve): Code {
  const { dialect, line, index, until } = plan;
  const { parameters = [line], loop = dialect.below(index, "n"), next = `${line} + 1` } = parts;
  const { before = passPinned(plan), test = false, mark = false, unmark = false } = parts;
  const first = until === "first";
  const call = `solve(${next})`;
  return dialect.block(
    as("call", dialect.define({ name: "solve", parameters, answers: first }, plan.leetcode)),
    baseCase(plan, parts),
    before,
    dialect.block(
      as("loop", loop),
      test,
      as("place", putQueen(plan), mark),
      first ? guard(plan, [as("recurse", call)], as("found", "return true;")) : as("recurse", `${call};`),
      as("remove", unmark, `queens[${line}] = -1;`),
    ),
    as("ran out", remark(`${line} ran out`, first ? dialect.result("false") : "")),
  );
}

/** LeetCode wants each board as a list of strings. */
export function save({ dialect, line, index }: Plan): Code {
  const { block, below, drawing } = dialect;
  const square = drawing.square(`queens[${line}] == ${dialect.stored(index)}`);
  return block(
    dialect.define({ name: "save", parameters: [] }, true),
    drawing.lines,
    block(
      below("row", "n"),
      drawing.text,
      block(below("col", "n"), `text += ${square};`),
      `lines.${drawing.push}(text);`,
    ),
    `boards.${drawing.push}(lines);`,
  );
}
