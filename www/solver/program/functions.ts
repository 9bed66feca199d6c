// Ways in that call a function with each size.

import type { LeetCode } from "../verdict.js";
import type { Part } from "./outline.js";
import { calls, codeOf, holdsSearch, isAction, isStatement, PRINTS, READS, reach, SIZE } from "./reach.js";
import type { Language } from "./text.js";

export interface FunctionEntry {
  kind: "function";
  /** An expression in `n`. */
  call: string;
  problem?: LeetCode;
  /** The top-level statements that would run the search themselves. */
  skip: number[];
  isMute: boolean;
}

const PROBLEMS = new Map<string | undefined, LeetCode>([
  ["solveNQueens", 51],
  ["totalNQueens", 52],
]);

/** Other programs use the same names, so in JavaScript there must be a further sign of LeetCode's template. */
function leetCodeProblem(
  { name, owner, text }: Part,
  source: string,
  isDriven: boolean,
): LeetCode | undefined {
  if (owner || /^(async )?def /.test(text)) return owner === "Solution" ? PROBLEMS.get(name) : undefined;
  const isTemplate = /^var \w+ = function/.test(text) || /@return\s*\{(string\[\]\[\]|number)\}/.test(source);
  const onlyDraws = !isDriven && /["'`]Q["'`]/.test(source) && !PRINTS.test(source);
  return isTemplate || onlyDraws ? PROBLEMS.get(name) : undefined;
}

/** Whether a function needs one argument at most, and treats it as a number that is not a row. */
function takesSize(part: Part): boolean {
  const [first] = part.parameters;
  if (!first || part.required > 1) return false;
  const has = (pattern: string) => new RegExp(pattern).test(codeOf([part]));
  if (has(`\\b${part.name}\\( *${first} *[-+] *1 *\\)`)) return false;
  const isList = has(`len\\(${first}\\)|(?<![\\w.])${first}(\\[|\\.\\w)| in ${first}\\b`);
  if (SIZE.test(first)) return first.length === 1 || !isList;
  const isRow = calls(part, part) || /^(r|row|c|col\w*|level|depth|board|grid|state)$/i.test(first);
  return part.required === 1 && !isList && !isRow;
}

/** The expression that runs a part for a size, and the part that takes the size. */
function callOf(part: Part, parts: readonly Part[], language: Language): [string, Part] | undefined {
  const { name, owner, path } = part;
  if (path || !owner) return takesSize(part) ? [`${path ?? name}(n)`, part] : undefined;
  const maker = parts.find((other) => other.owner === owner && other.name === owner);
  const make = language === "python" ? owner : `new ${owner}`;
  if (maker && holdsSearch(reach([maker], parts), parts)) {
    return part === maker && takesSize(part) ? [`${make}(n)`, part] : undefined;
  }
  if (part === maker) return undefined;
  if (maker && takesSize(maker) && part.required === 0) return [`${make}(n).${name}()`, maker];
  const fits = (owner === "Solution" && PROBLEMS.has(name)) || (!maker?.required && takesSize(part));
  return fits ? [`${make}().${name}(n)`, part] : undefined;
}

/** The top-level statements from the first that reads input or calls a function that searches. */
function driverOf(parts: readonly Part[]): Part[] {
  const drives = (part: Part) => {
    const called = reach([part], parts).slice(1);
    const isMain = /^if \(?(__name__|require\.main)/.test(part.text);
    return isMain || READS.test(codeOf([part])) || (called.length > 0 && holdsSearch(called, parts));
  };
  const actions = parts.filter(isAction);
  const first = actions.findIndex(drives);
  return first < 0 ? [] : actions.slice(first);
}

/** The names whose values are fixed by the script's own size. A function that reads one is not free to take another. */
function sizedNames(parts: readonly Part[], driver: readonly Part[]): Set<string> {
  const sized = new Set(driver.flatMap((part) => part.sets));
  const isSize = ({ name, value, isArgument }: Part["constants"][0]) =>
    !isArgument && value > 0 && (SIZE.test(name) || driver.some(({ uses }) => uses.includes(name)));
  for (const { constants, uses, sets } of parts.filter(isStatement)) {
    if (constants.some(isSize) || uses.some((name) => sized.has(name)))
      for (const name of sets) sized.add(name);
  }
  return sized;
}

/** LeetCode's come first, 51 before 52; then one that answers by itself, names its size and is no other's helper. */
function rank({ problem, isMute }: FunctionEntry, part: Part, taker: Part, parts: readonly Part[]): number {
  const isHelper = parts.some((other) => other !== part && !isStatement(other) && calls(other, part));
  const signs = [
    problem,
    problem === 51,
    !isMute,
    part.returnsValue,
    SIZE.test(taker.parameters[0] ?? ""),
    !isHelper,
  ];
  return signs.reduce((sum: number, sign) => sum * 2 + (sign ? 1 : 0), 0);
}

export function functionEntries(parts: readonly Part[], source: string, language: Language): FunctionEntry[] {
  const driver = driverOf(parts);
  const sized = sizedNames(parts, driver);
  const skip = driver.map((part) => part.index);
  const found = parts.flatMap((part) => {
    const [call, taker] = (!isStatement(part) && callOf(part, parts, language)) || [];
    if (!call || !taker) return [];
    const reached = reach([part, taker], parts);
    const problem = leetCodeProblem(part, source, driver.length > 0);
    const isFixed = (name: string) => sized.has(name) && !reached.some(({ sets }) => sets.includes(name));
    const isLikely = problem || (holdsSearch(reached, parts) && !READS.test(codeOf(reached)));
    if (!isLikely || reached.some(({ names }) => names.some(isFixed))) return [];
    const isMute = !part.returnsValue && !PRINTS.test(codeOf(reached));
    const entry: FunctionEntry = { kind: "function", call, problem, skip, isMute };
    return { entry, rank: rank(entry, part, taker, parts) };
  });
  return found.sort((a, b) => b.rank - a.rank).map(({ entry }) => entry);
}
