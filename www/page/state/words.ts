// The language of the page, and its words.

import { computed } from "@preact/signals";
import { namesOf, nearestLanguage, wordsFor } from "../../toolkit.js";
import { LANGUAGES } from "../../words/languages.js";
import { place, settings } from "./state.js";

/** The one chosen, or else the browser's first that there is a catalogue for. Failing that, English. */
export const language = computed(() => {
  const tags = place.value.lang ? [place.value.lang] : navigator.languages;
  const known = Object.keys(LANGUAGES);
  return (tags.map((tag) => nearestLanguage(tag, known)).find(Boolean) ?? "en") as keyof typeof LANGUAGES;
});

export const words = computed(() => LANGUAGES[language.value].page);
/** The element's catalogue, whose sentences the page uses too. */
export const boardWords = computed(() => wordsFor(language.value));
export const names = computed(() => namesOf(settings.value.n, settings.value.labels, boardWords.value));
