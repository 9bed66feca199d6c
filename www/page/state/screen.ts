// The state of the screen that the page is on.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { settings } from "./state.js";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersDark = media("(prefers-color-scheme: dark)");

export const isDark = computed(() =>
  settings.value.theme === "auto" ? prefersDark.value : settings.value.theme === "dark",
);
/** There is room for only one panel at a time. */
export const isSmall = media("(max-width: 599px), (max-height: 480px)");
