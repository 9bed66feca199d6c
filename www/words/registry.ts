// The catalogues that the element can speak from, by language.

import { signal } from "@preact/signals";
import { english, type Words } from "./en/index.js";

export type SomeWords<T = Words> = {
  [Key in keyof T]?: T[Key] extends string | ((values: never) => string) ? T[Key] : SomeWords<T[Key]>;
};

const catalogues = signal<Record<string, Words>>({ en: english });

function merged<T extends object>(base: T, changes: SomeWords<T>, path: string): T {
  const entries = Object.entries(changes).map(([key, change]) => {
    const known: unknown = Object.hasOwn(base, key) ? base[key as keyof T] : undefined;
    if (known === undefined) throw new RangeError(`${path}${key} is not in the catalogue`);
    if (typeof known === "function" && typeof change === "string") return [key, () => change];
    if (typeof change !== typeof known || change === null)
      throw new TypeError(`${path}${key} must be ${typeof known === "object" ? "an" : "a"} ${typeof known}`);
    return [
      key,
      typeof known === "object" ? merged(known as object, change as object, `${path}${key}.`) : change,
    ];
  });
  return { ...base, ...Object.fromEntries(entries) };
}

/** The longest leading part of a language tag that is among those known: `es` for `es-MX`. */
export function nearestLanguage(tag: string, known: readonly string[]): string | undefined {
  const parts = tag.trim().toLowerCase().split(/[-_]/);
  return parts
    .map((_, cut) => parts.slice(0, parts.length - cut).join("-"))
    .find((name) => known.includes(name));
}

/** The language that is spoken for a tag: English where there is no catalogue. */
export function spokenFor(tag: string): string {
  return nearestLanguage(tag, Object.keys(catalogues.value)) ?? "en";
}

export function wordsFor(tag: string): Words {
  return catalogues.value[spokenFor(tag)] as Words;
}

/** Adds a language, or rewords some of one. What is left out stays as it was, or in English. */
export function addWords(tag: string, words: SomeWords): void {
  catalogues.value = { ...catalogues.peek(), [tag.toLowerCase()]: merged(wordsFor(tag), words, "") };
}
