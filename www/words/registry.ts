// The catalogues that the element can speak from, by language.

import { signal } from "@preact/signals";
import { english, type Words } from "./en/index.js";

/** Any part of a catalogue. Plain text will do for a sentence that takes values. */
export type SomeWords<T = Words> = {
  [Key in keyof T]?: T[Key] extends string
    ? string
    : T[Key] extends (values: never) => string
      ? T[Key] | string
      : SomeWords<T[Key]>;
};

/** For each language, what is laid over English, lowest first. */
const layers = signal(new Map<string, SomeWords[]>([["en", []]]));
const finished = new Map<string, Words>();

const kindOf = (value: unknown) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
const WANTED = { object: "an object of messages", function: "a function or a string", string: "a string" };

function merged<T extends object>(base: T, changes: unknown, path: string): T {
  const entries = Object.entries(changes as object).map(([key, change]) => {
    const name = `${path}.${key}`;
    if (!Object.hasOwn(base, key))
      throw new RangeError(`${name} is not in the catalogue. ${path} has ${Object.keys(base).join(", ")}`);
    return [key, replaced(base[key as keyof T], change, name)];
  });
  return { ...base, ...Object.fromEntries(entries) };
}

function replaced(known: unknown, change: unknown, name: string): unknown {
  const kind = typeof known as keyof typeof WANTED;
  if (kind === "function" && typeof change === "string") return () => change;
  if (kindOf(change) !== kind) throw new TypeError(`${name} must be ${WANTED[kind]}, not ${kindOf(change)}`);
  if (kind === "function") return guarded(change as Message, known as Message, name);
  return kind === "object" ? merged(known as object, change, name) : change;
}

type Message = (values: unknown) => string;

/** An author's function can only be tried when it is needed. If it fails, the board goes on with the one beneath. */
function guarded(message: Message, beneath: Message, name: string): Message {
  let hasFailed = false;
  return (values) => {
    try {
      const text: unknown = message(values);
      if (typeof text === "string") return text;
      throw new TypeError(`it must return a string, not ${kindOf(text)}`);
    } catch (cause) {
      if (!hasFailed) console.error(new Error(`${name} failed: ${(cause as Error).message}`, { cause }));
      hasFailed = true;
      return beneath(values);
    }
  };
}

/** `zh-hans-cn`, `zh-hans` and `zh`, for `zh-Hans-CN`. */
function leadingParts(tag: string): string[] {
  const parts = tag.trim().toLowerCase().split(/[-_]/);
  return parts.map((_, cut) => parts.slice(0, parts.length - cut).join("-"));
}

/** The longest leading part of a language tag that is among those known: `es` for `es-MX`. */
export function nearestLanguage(tag: string, known: readonly string[]): string | undefined {
  return leadingParts(tag).find((name) => known.includes(name));
}

/** The `lang` that the element's own text needs under a tag: `en` where there is no catalogue, or else none. */
export function fallbackFor(tag: string): "en" | undefined {
  return leadingParts(tag).some((name) => layers.value.has(name)) ? undefined : "en";
}

export function wordsFor(tag: string): Words {
  const known = layers.value;
  const names = [...new Set(["en", ...leadingParts(tag).reverse()])].filter((name) => known.has(name));
  const key = names.join();
  const words =
    finished.get(key) ??
    names
      .flatMap((name) => known.get(name) ?? [])
      .reduce<Words>((base, layer) => merged(base, layer, "words"), english);
  finished.set(key, words);
  return words;
}

function relay(tag: string, change: (present: SomeWords[]) => SomeWords[]): void {
  const name = leadingParts(tag)[0] as string;
  finished.clear();
  layers.value = new Map(layers.peek()).set(name, change(layers.peek().get(name) ?? []));
}

/** A whole catalogue goes beneath an author's words, so that it does not matter which arrives first. */
export function addLanguage(tag: string, words: Words): void {
  relay(tag, (present) => [words, ...present]);
}

/** Adds a language, or rewords some of one. What is left out stays as it was, or in English. */
export function addWords(tag: string, words: SomeWords): void {
  if (typeof tag !== "string" || !/^\s*[a-z]{2,8}([-_][a-z\d]{1,8})*\s*$/i.test(tag))
    throw new RangeError(
      `addWords needs a language tag such as "fr" or "pt-BR" first, not ${JSON.stringify(tag)}`,
    );
  // A mistake is refused now, and changes nothing.
  replaced(english, words, "words");
  relay(tag, (present) => [...present, words]);
}
