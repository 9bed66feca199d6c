// Local search, draw for draw as the engine does it.

import { as, indent, remark } from "../draft.js";
import { placePins, report } from "./backtracking.js";
import type { Writer } from "./plan.js";
import { attacks } from "./python-only.js";

/** A seed gives the same stream in every release, so these never change. */
const ATTEMPTS = 50;
export const REPAIRS_PER_LINE = 4;

const PICK = `def pick(choices):
    global seed
    seed = seed * 1664525 + 1013904223
    seed %= 2 ** 32
    return choices[seed * len(choices) >> 32]`;

export const minConflicts: Writer = (plan) => {
  const { dialect, line, index, ordered, pinned } = plan;
  const { block } = dialect;
  const lines = pinned ? "free" : "range(n)";
  const attackers = `def attackers(row, col):
    return sum(
        attacks(row, col, r, c)
        for ${line[0]}, ${index[0]} in enumerate(queens)
        if ${line[0]} != ${line} and ${index[0]} != -1)

def attacked():
    return [${line} for ${line} in ${lines}
        if attackers(${ordered(line, `queens[${line}]`).join(", ")})]`;
  const place = block(
    as("call", `def place(${line})`),
    `counts = [attackers(row, col)\n    for ${index} in range(n)]`,
    as("fewest", "fewest = min(counts)"),
    as("choose", `best = [${index} for ${index} in range(n)\n    if counts[${index}] == fewest]`),
    as("place", `queens[${line}] = pick(best)`),
  );
  const lift = `queens[${line}] = -1`;
  const attempt = [
    block(`for ${line} in ${lines}`, as("deal", `place(${line})`)),
    block(
      as("loop", `for repair in range(${REPAIRS_PER_LINE} * n)`),
      "if not attacked():\n    break",
      as("square", `${line} = pick(attacked())`),
      as("remove", lift),
      as("recurse", `place(${line})`),
    ),
    block(as("base", "if not attacked()"), report(plan), as("finish", "return True")),
    block(remark("restart", `for ${line} in ${lines}`), as("clear", lift)),
  ];
  const solve = [
    "def solve():",
    indent(block(as("attempt", `for attempt in range(${ATTEMPTS})`), attempt)),
    indent(as("ran out", remark("give up", "return False"))),
  ];
  return {
    stores: [],
    functions: [[remark("random"), `seed = ${plan.seed}`], PICK, attacks(plan), attackers, place, solve],
    start: [
      placePins(plan),
      pinned && `free = [${line} for ${line} in range(n)\n    if queens[${line}] == -1]`,
      as("start", "solve()"),
    ],
  };
};
