// The blind searches, the bitmask and the look-ahead searches, which are shown in Python alone.

import { as, type Code, indent, remark, term } from "../draft.js";
import { leave, passPinned, placePins, type Solve, solve } from "./backtracking.js";
import type { Plan, Writer } from "./plan.js";

export const attacks = ({ index }: Plan) => `def attacks(row, col, r, c):
    return (${term("straight", `${index} == ${index[0]}`)}
            or ${term("falling", "row - col == r - c")}
            or ${term("rising", "row + col == r + c")})`;

/** Another square's line and index go by the first letters of this one's: `r` and `c`. */
const others = ({ line, index }: Plan) => [line[0], index[0]];

function blind(plan: Plan, test: Code): ReturnType<Writer> {
  const square = (line: string) => plan.ordered(line, `queens[${line}]`).join(", ");
  const isValid = `def is_valid():
    return not any(
        attacks(${square("a")}, ${square("b")})
        for a in range(n) for b in range(a))`;
  return {
    stores: [],
    functions: [attacks(plan), isValid, solve(plan, { judged: true, test })],
    start: [placePins(plan), as("start", "solve(0)")],
  };
}

export const bruteForce: Writer = (plan) => blind(plan, false);

export const permutations: Writer = (plan) =>
  blind(plan, `if ${term("straight", `${plan.index} in queens`)}:\n    continue`);

export const bitmask: Writer = (plan) => {
  const { line, index, pinned } = plan;
  const taken = `${index}s`;
  const blocked = `blocked = [0] * n
for row in range(n):
    for col in range(n):
        if any(attacks(row, col, r, c)
                for r, c in pins):
            blocked[${line}] |= 1 << ${index}`;
  const before = [
    passPinned(plan, `${line} + 1, ${taken},\n        diag1 << 1, diag2 >> 1`),
    `attacked = ${term("straight", taken)} | ${term("falling", "diag1")} | ${term("rising", "diag2")}`,
    pinned && `attacked |= blocked[${line}]`,
    "safe = ~attacked & (2 ** n - 1)",
  ];
  const parts: Solve = {
    parameters: [line, taken, "diag1", "diag2"],
    before,
    loop: "while safe",
    test: [
      remark("lowest", "bit = safe & -safe"),
      "safe -= bit",
      as("square", `${index} = bit.bit_length() - 1`),
    ],
    next: `${line} + 1, ${taken} | bit,\n        (diag1 | bit) << 1,\n        (diag2 | bit) >> 1`,
  };
  return {
    stores: [],
    functions: [pinned && attacks(plan), pinned && [remark(`${line} blocked`), blocked], solve(plan, parts)],
    start: [placePins(plan), as("start", "solve(0, 0, 0, 0)")],
  };
};

function narrow(plan: Plan): Code {
  const [line, index] = others(plan);
  return `def narrow(domains, row, col):
    return {
        ${line}: [${index} for ${index} in domains[${line}]
            if not attacks(row, col, r, c)]
        for ${line} in domains if ${line} != ${plan.line}}`;
}

function propagate(plan: Plan): Code {
  const { line, index } = plan;
  const [other, along] = others(plan);
  return `def supported(domains, row, col):
    return all(
        any(not attacks(row, col, r, c)
            for ${along} in domains[${other}])
        for ${other} in domains if ${other} != ${line})

def propagate(domains):
    changed = True
    while changed:
        changed = False
        for ${line} in domains:
            for ${index} in list(domains[${line}]):
                if not supported(
                        domains, row, col):
                    domains[${line}].remove(${index})
                    changed = True`;
}

function lookAhead(plan: Plan, before: Code, helper: Code = false): ReturnType<Writer> {
  const { line, index } = plan;
  const parts: Solve = {
    parameters: ["domains"],
    full: "not domains",
    before,
    loop: `for ${index} in domains[${line}]`,
    next: "narrow(domains, row, col)",
  };
  return {
    stores: [],
    functions: [attacks(plan), narrow(plan), helper, solve(plan, parts)],
    start: [
      remark(`${line} domains`),
      `domains = {${line}: list(range(n))\n        for ${line} in range(n)}`,
      placePins(plan, "domains = narrow(domains, row, col)"),
      as("start", "solve(domains)"),
    ],
  };
}

const stopIfEmpty = (plan: Plan) => [
  as("check", "if not all(domains.values()):"),
  as("stuck", indent(leave(plan, false))),
  as("choose", `${plan.line} = min(domains)`),
];

export const forwardChecking: Writer = (plan) => lookAhead(plan, stopIfEmpty(plan));

export const arcConsistency: Writer = (plan) =>
  lookAhead(plan, [remark("mac"), as("propagate", "propagate(domains)"), stopIfEmpty(plan)], propagate(plan));

export const fewestFirst: Writer = (plan) => {
  const [other] = others(plan);
  const choose = `${plan.line} = min(domains,\n    key=lambda ${other}: len(domains[${other}]))`;
  return lookAhead(plan, [remark("mrv"), as("choose", choose)]);
};
