import type { Words } from "../words/en/index.js";

/** Gives the element a language, whichever of the two scripts comes first. A server has no registry. */
export function offer(tag: string, words: Words): void {
  globalThis.customElements?.whenDefined("n-queens").then((element) => {
    (element as unknown as { addLanguage(tag: string, words: Words): void }).addLanguage(tag, words);
  });
}
