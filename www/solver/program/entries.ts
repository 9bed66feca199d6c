// The ways into a program, likeliest first.

import { tally } from "../answers/value.js";
import { type FunctionEntry, functionEntries } from "./functions.js";
import type { Part } from "./outline.js";
import { codeOf, holdsSearch, isAction, PRINTS, READS, reach, SIZE } from "./reach.js";
import type { Language } from "./text.js";

/** `isMute`: it has no code that returns or prints an answer. */
export type Entry =
  | FunctionEntry
  /** A script that reads n from its input, or from its arguments, perhaps after a flag. */
  | { kind: "input"; flag?: string; isMute: boolean }
  | { kind: "constant"; n: number; isMute: boolean };

const MAX_SIZE = 32;

/** The sizes that a script may have been written for, by the best sign that it gives. */
function ownSizes(running: readonly Part[]): number[] {
  const constants = running.flatMap((part) => part.constants);
  const assigned = constants.filter(({ isArgument }) => !isArgument);
  const passed = constants.filter(
    ({ name, isArgument }) => isArgument && running.some((part) => part.name === name),
  );
  const from = (least: number, some: { value: number }[]) =>
    some.map(({ value }) => value).filter((n) => n >= least && n <= MAX_SIZE);
  const literals = (codeOf(running).match(/\b\d+\b/g) ?? []).map((digits) => ({ value: Number(digits) }));
  const signs = [
    from(
      1,
      assigned.filter(({ name }) => SIZE.test(name)),
    ),
    from(4, passed),
    from(4, assigned),
    tally(from(4, literals))
      .map(([n]) => n)
      .slice(0, 1),
  ];
  return [...new Set(signs.find((sizes) => sizes.length > 0))];
}

function scriptEntries(parts: readonly Part[], source: string): Entry[] {
  const running = reach(parts.filter(isAction), parts);
  if (!holdsSearch(running, parts)) return [];
  const isMute = !PRINTS.test(codeOf(running));
  const flag = /add_argument\(\s*["'](-[\w-]+)?/.exec(source)?.[1];
  const reads = READS.test(codeOf(running));
  return reads
    ? [{ kind: "input", flag, isMute }]
    : ownSizes(running).map((n) => ({ kind: "constant", n, isMute }));
}

function rank(entry: Entry): number {
  if (entry.kind === "function") return entry.problem ? 0 : 2;
  return entry.kind === "input" && !entry.isMute ? 1 : 3;
}

export function findEntries(parts: readonly Part[], source: string, language: Language): Entry[] {
  const entries = [...functionEntries(parts, source, language), ...scriptEntries(parts, source)];
  return entries.sort((a, b) => rank(a) - rank(b));
}
