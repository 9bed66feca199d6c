// What a program's parts do, judged from their text and from whom they call.

import type { Part } from "./outline.js";

/** An `input()` that starts its line only waits, and its answer is thrown away. */
export const READS =
  /(?<!^\s*)\b((raw_)?input|prompt|question)\s*\(|stdin|argv|argparse|readline|readFileSync|\bopen\(0/m;
export const PRINTS = /\bp?print\b|console\.|document\.write|stdout|\balert\b|logg/;
/** The names that people give the board's size. */
export const SIZE =
  /^_?(n|(board|grid)?_?size|(n|num|number|no)?_?(of)?_?queens?(_?(count|num\w*))?|dim\w*)$/i;

const LOOPS = /\b(for|while|map|flatMap|forEach|reduce|filter|every|some)\b/;
const COMMENTS = /^\s*\/\/.*|; *\/\/.*|\/\*[\s\S]*?\*\//gm;
const WIRING =
  /^(import|from|export|exports|module\.exports)\b|^[^\n]*= *(require\([^)]*\)\S*|sys\.stdin\.\w+);?$/;

export const isStatement = (part: Part): boolean => part.name === undefined;
/** A statement that does more than import or export. */
export const isAction = (part: Part): boolean => isStatement(part) && !WIRING.test(part.text);
export const calls = (caller: Part, { name = "" }: Part): boolean => caller.uses.includes(name);
export const codeOf = (parts: readonly Part[]): string =>
  parts.map(({ text }) => text.replace(COMMENTS, "")).join("\n");

/** The given parts and every function that they may call. */
export function reach(from: readonly Part[], parts: readonly Part[]): Part[] {
  const found = new Set(from);
  for (const caller of found) for (const part of parts) if (calls(caller, part)) found.add(part);
  return [...found];
}

/** How much code loops for some other purpose than printing. */
const looping = (parts: readonly Part[]): number =>
  codeOf(parts.filter(({ text }) => (PRINTS.test(text) ? /abs|while|permut/ : LOOPS).test(text))).length;

/** Whether these parts include the search: a recursion, or else most of the looping. */
export function holdsSearch(reached: readonly Part[], parts: readonly Part[]): boolean {
  const recurses = (part: Part) =>
    part.recurses || parts.some((other) => other !== part && calls(part, other) && calls(other, part));
  if (reached.some(recurses)) return true;
  return parts.some(recurses)
    ? looping(reached) > looping(parts) * 0.7
    : looping(reached) >= looping(parts) / 2;
}
