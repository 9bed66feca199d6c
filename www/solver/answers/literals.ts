// Lists as Python, JavaScript, JSON and NumPy print them.

import type { Value } from "./value.js";

const TOKEN = /\s*(?:([[({])|([\])}])|([,:])|'([^'\n]*)'|"([^"\n]*)"|(-?\d+(?:\.\d*)?)|([^\s,:()[\]{}'"]+))/y;
const WORDS = new Map<string, Value>([
  ["true", true],
  ["false", false],
  ["none", null],
  ["null", null],
]);
const DEEPEST = 6;

/** Reads the bracketed value that starts at `start`. It may run over several lines. */
export function readLiteral(
  text: string,
  start: number,
  depth = 0,
): { value: Value; end: number } | undefined {
  const items: Value[] = [];
  let isRecord = false;
  for (let at = start + 1; depth < DEEPEST; ) {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(text);
    if (!match) return undefined;
    const [, opens, closes, divider, single, double, number, word] = match;
    at = TOKEN.lastIndex;
    if (closes) return { value: isRecord ? record(items) : items, end: at };
    if (opens) {
      const inner = readLiteral(text, at - 1, depth + 1);
      if (!inner) return undefined;
      items.push(inner.value);
      at = inner.end;
    } else if (divider) isRecord ||= divider === ":";
    else if (number) items.push(Number(number));
    else if (word === undefined) items.push((single ?? double) as string);
    else if (WORDS.has(word.toLowerCase())) items.push(WORDS.get(word.toLowerCase()) as Value);
    else if (text[at] === ":" || /^([a-z]\d*|\W)$/iu.test(word)) items.push(word);
    else return undefined;
  }
  return undefined;
}

const record = (items: Value[]): Value =>
  Object.fromEntries(
    items.flatMap((key, index) => (index % 2 ? [] : [[String(key), items[index + 1] ?? null]])),
  );
