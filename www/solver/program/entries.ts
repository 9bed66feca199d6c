// The ways into a program, likeliest first.

import { tally } from "../answers/value.js";
import type { LeetCode } from "../verdict.js";
import type { Part } from "./outline.js";
import type { Language } from "./text.js";

export type Entry =
  /** `call` is an expression in `n`. `skip` lists the top-level statements that would run the search themselves. */
  | { kind: "function"; call: string; problem?: LeetCode; skip: number[]; isMute: boolean }
  /** A script that reads n from its input or its arguments. */
  | { kind: "input"; flag?: string; isMute: boolean }
  | { kind: "constant"; n: number; name?: string; isMute: boolean };

/** An `input()` that starts its line only waits, and its answer is thrown away. */
const READS =
  /(?<!^\s*)\b((raw_)?input|prompt|question)\s*\(|stdin|argv|argparse|readline|readFileSync|\bopen\(0/m;
const PRINTS = /\bp?print\b|console\.|stdout|\balert\b|logg/;
const LOOPS = /\b(for|while|map|flatMap|forEach|reduce|filter|every|some)\b/;
const SIZE = /^_?(n|(board|grid)?_?size|(n|num|number|no)?_?(of)?_?queens?(_?(count|num\w*))?|dim\w*)$/i;
const MAX_SIZE = 32;

const isStatement = (part: Part): boolean => part.name === undefined;
const isConstructor = (part: Part): boolean => part.owner !== undefined && part.name === part.owner;
const code = (parts: readonly Pick<Part, "text">[]): string =>
  parts.map((part) => part.text.replace(/^\s*\/\/.*|; *\/\/.*|\/\*[\s\S]*?\*\//gm, "")).join("\n");

/** The given parts and every function that they may call. */
function reach(from: readonly Part[], parts: readonly Part[]): Part[] {
  const found = new Set(from);
  for (const { uses } of found) for (const part of parts) if (uses.includes(part.name ?? "")) found.add(part);
  return [...found];
}

/** Whether these functions include the search: a recursion, or else most of the looping. */
function holdsSearch(reached: readonly Part[], parts: readonly Part[]): boolean {
  const recurses = (part: Part) =>
    part.recurses || parts.some((next) => next !== part && isMutual(part, next));
  const isMutual = (a: Part, b: Part) => a.uses.includes(b.name ?? "") && b.uses.includes(a.name ?? "");
  if (reached.some(recurses)) return true;
  const weight = (some: readonly Part[]) =>
    code(some.filter(({ text }) => (PRINTS.test(text) ? /abs|while|permut/ : LOOPS).test(text))).length;
  return parts.some(recurses) ? weight(reached) > weight(parts) * 0.7 : weight(reached) >= weight(parts) / 2;
}

function leetCodeProblem(
  { name, owner, text }: Part,
  source: string,
  isDriven: boolean,
): LeetCode | undefined {
  const problem = name === "solveNQueens" ? 51 : name === "totalNQueens" ? 52 : undefined;
  if (owner || !problem) return owner === "Solution" ? problem : undefined;
  if (/^(async )?def /.test(text)) return undefined;
  const isTemplate = /^var \w+ = function/.test(text) || /@return\s*\{(string\[\]\[\]|number)\}/.test(source);
  return isTemplate || (!isDriven && /["'`]Q["'`]/.test(source) && !PRINTS.test(source))
    ? problem
    : undefined;
}

/** Whether a function needs one argument at most, and treats it as a number that is not a row. */
function takesSize({ name = "", parameters: [first], required, uses, text }: Part): boolean {
  if (!first || required > 1 || text.replaceAll(" ", "").match(new RegExp(`\\b${name}\\(${first}[-+]1\\)`)))
    return false;
  const isList = new RegExp(`len\\(${first}\\)|(?<![\\w.])${first}(\\[|\\.\\w)| in ${first}\\b`).test(
    code([{ text }]),
  );
  const isRow = uses.includes(name) || /^(r|row|c|col\w*|level|depth|board|grid|state)$/i.test(first);
  return SIZE.test(first) ? first.length === 1 || !isList : required === 1 && !isList && !isRow;
}

/** The expression that runs a part for a size, and the part that takes the size. */
function callOf(part: Part, parts: readonly Part[], language: Language): [string, Part] | undefined {
  if (part.path || !part.owner) return takesSize(part) ? [`${part.path ?? part.name}(n)`, part] : undefined;
  const maker = parts.find((other) => isConstructor(other) && other.owner === part.owner);
  const make = `${language === "python" ? "" : "new "}${part.owner}`;
  // A constructor may run the search itself.
  if (maker && holdsSearch(reach([maker], parts), parts))
    return part === maker && takesSize(part) ? [`${make}(n)`, part] : undefined;
  if (part === maker) return undefined;
  if (maker && takesSize(maker) && part.required === 0) return [`${make}(n).${part.name}()`, maker];
  const isLeetCode = part.owner === "Solution" && /^(solve|total)NQueens$/.test(part.name ?? "");
  return isLeetCode || (!maker?.required && takesSize(part))
    ? [`${make}().${part.name}(n)`, part]
    : undefined;
}

/** The top-level statements from the first that reads input or calls a function that searches. */
function driverOf(parts: readonly Part[]): Part[] {
  const statements = parts.filter(isStatement);
  const drives = (part: Part) => {
    if (/^if \(?(__name__|require\.main)/.test(part.text)) return true;
    const called = reach([part], parts).slice(1);
    const isWiring =
      /^(import|from|export|module\.exports|exports\.)|^[^\n]*= *(require\([^)]*\)\S*|sys\.stdin\.\w+);?$/;
    return (
      !isWiring.test(part.text) &&
      (READS.test(code([part])) || (called.length > 0 && holdsSearch(called, parts)))
    );
  };
  const first = statements.findIndex(drives);
  return first < 0 ? [] : statements.slice(first).filter((part) => !/^(import|from) /.test(part.text));
}

/** The names whose values are fixed by the script's own size. A function that reads one is not free to take another. */
function sizedNames(parts: readonly Part[], driver: readonly Part[]): Set<string> {
  const sized = new Set(driver.flatMap((part) => part.sets));
  const passed = driver.flatMap((part) => part.uses);
  for (const part of parts.filter(isStatement)) {
    const isSize = ({ name, value }: Part["constants"][0]) =>
      value > 0 && (SIZE.test(name) || passed.includes(name));
    const isSized =
      part.constants.some((c) => !c.isArgument && isSize(c)) || part.uses.some((name) => sized.has(name));
    if (isSized) for (const name of part.sets) sized.add(name);
  }
  return sized;
}

function functionEntries(parts: readonly Part[], source: string, language: Language): Entry[] {
  const driver = driverOf(parts);
  const sized = sizedNames(parts, driver);
  const skip = driver.map((part) => part.index);
  const found = parts.flatMap((part) => {
    const [call, taker] = (!isStatement(part) && callOf(part, parts, language)) || [];
    if (!call || !taker) return [];
    const reached = reach([part, taker], parts);
    const problem = leetCodeProblem(part, source, driver.length > 0);
    const isOwn = (name: string) => reached.some((other) => other.sets.includes(name));
    const isTied = reached.some(({ names }) => names.some((name) => sized.has(name) && !isOwn(name)));
    const isMute = !part.returnsValue && !PRINTS.test(code(reached));
    const isLikely = holdsSearch(reached, parts) && !isTied && !READS.test(code(reached));
    if (!isLikely && !(problem && !isTied)) return [];
    // One that answers by itself and is not another's helper comes first.
    const isHelper = parts.some(
      (other) => other !== part && !isStatement(other) && other.uses.includes(part.name ?? ""),
    );
    const rank =
      (problem ? 60 - problem : 0) + (part.returnsValue ? 2 : 0) + (isHelper ? 0 : 1) - (isMute ? 4 : 0);
    return {
      rank: rank + (SIZE.test(taker.parameters[0] ?? "") ? 1 : 0),
      entry: { kind: "function" as const, call, problem, skip, isMute },
    };
  });
  return found.sort((a, b) => b.rank - a.rank).map(({ entry }) => entry);
}

/** The sizes that a script may have been written for, by the best sign that it gives. */
function ownSizes(running: readonly Part[], parts: readonly Part[]): { n: number; name?: string }[] {
  const constants = running
    .flatMap((part) => part.constants)
    .filter(({ value }) => value > 0 && value <= MAX_SIZE);
  const large = constants.filter(({ value }) => value > 3);
  const literals = (code(running).match(/\b\d+\b/g) ?? []).map(Number).filter((n) => n > 3 && n <= MAX_SIZE);
  const signs = [
    constants.filter(({ name, isArgument }) => !isArgument && SIZE.test(name)),
    large.filter(({ name, isArgument }) => isArgument && parts.some((part) => part.name === name)),
    large.filter(({ isArgument }) => !isArgument),
  ];
  const named = signs.find((sign) => sign.length > 0);
  if (!named)
    return tally(literals)
      .slice(0, 1)
      .map(([n]) => ({ n }));
  return [
    ...new Map(named.map(({ value: n, name, isArgument }) => [n, isArgument ? { n } : { n, name }])).values(),
  ];
}

function scriptEntries(parts: readonly Part[], source: string): Entry[] {
  const running = reach(
    parts.filter((part) => isStatement(part) && !/^(import|from|export|module\.exports)/.test(part.text)),
    parts,
  );
  const text = code(running);
  const isMute = !PRINTS.test(text);
  if (!holdsSearch(running, parts)) return [];
  if (!READS.test(text))
    return ownSizes(running, parts).map((size) => ({ kind: "constant", ...size, isMute }));
  return [{ kind: "input", flag: /add_argument\(\s*["'](-[\w-]+)?/.exec(source)?.[1], isMute }];
}

export function findEntries(parts: readonly Part[], source: string, language: Language): Entry[] {
  const functions = functionEntries(parts, source, language);
  const scripts = scriptEntries(parts, source);
  const rank = (entry: Entry) =>
    entry.kind === "function" ? (entry.problem ? 0 : 2) : entry.kind === "input" && !entry.isMute ? 1 : 3;
  return [...functions, ...scripts].sort((a, b) => rank(a) - rank(b));
}
