// What the reader has chosen for a race. The first method, the board and the goal are the page's own settings.

import { computed } from "@preact/signals";
import { ALGORITHMS, type Algorithm, readChoice, readWhole, SPEEDS, setupOf, TRAITS } from "../../toolkit.js";
import { option } from "../state/option.js";
import { settings } from "../state/state.js";

/** Queens a second. */
export const PACES = SPEEDS.filter(Number.isInteger);

export const rival = option<Algorithm>(
  "rival",
  (name, text) => readChoice(name, text, ALGORITHMS),
  () => (settings.value.algorithm === "fewest-first" ? "arrays" : "fewest-first"),
);

/** By default slow enough to follow, unless the race would then outlast a lecture hall's patience. */
export const pace = option(
  "pace",
  (name, text) => readWhole(name, text, 1, PACES.at(-1)),
  () => {
    const { n, until } = settings.value;
    if (n < 6) return 3;
    return n > 6 && until === "all" ? 100 : 10;
  },
);

export const clock = option(
  "clock",
  (name, text) => readWhole(name, text, 0),
  () => 0,
);

/** A search with a deliberate bug could win by being wrong, so a race has none. */
export const setups = computed(() =>
  [settings.value.algorithm, rival.chosen.value].map((algorithm) =>
    setupOf({
      ...settings.value,
      algorithm,
      mistake: null,
      seed: TRAITS[algorithm].local ? settings.value.seed : null,
    }),
  ),
);
