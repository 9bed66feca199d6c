// Plain watching: what the algorithm or the bug is, and how to read the board.

import { button, fill, h, type Setup, Source, svg } from "../../toolkit.js";
import type { Activity, App } from "../app.js";
import { ALGORITHM_TEXT, MISTAKE_TEXT } from "../descriptions.js";

const KEY = [
  ["attacked", "M7 8a1 1 0 1 0 2 0 1 1 0 1 0-2 0", "attacked"],
  ["tried", "M5 5l6 6m0-6l-6 6", "rejected"],
  ["tried", "M4.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0", "tried and taken back"],
];

/** The first step at which the buggy search and the sound one part ways, if they ever do. */
function firstDifference(setup: Setup): number | undefined {
  const pair = [Source.search(setup), Source.search({ ...setup, mistake: null })];
  try {
    for (let step = 1; ; step++) {
      const [buggy, sound] = pair.map((source) =>
        source.turn({ to: "step", value: step }) === "arrived" ? JSON.stringify(source.snapshot().event) : "",
      );
      if (buggy !== sound) return step;
      if (!buggy) return undefined;
    }
  } finally {
    for (const source of pair) source.free();
  }
}

export function watch(app: App): Activity {
  const element = h("div", { class: "about", slot: "aside" });
  const key = KEY.map(([kind, d, meaning]) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "0 0 16 16", class: kind, "aria-hidden": "true" }, svg("path", { d })),
      meaning,
    ),
  );
  const showDifference = () => {
    const step = firstDifference(app.player.source.setup as Setup);
    if (step) app.player.go({ to: "step", value: step }, "That step lies outside the range.");
    else app.player.tell("On this board the bug changes nothing.");
  };
  let shownFor = "";
  return {
    element,
    update() {
      const { algorithm, mistake, panels } = app.settings;
      const wanted = [algorithm, mistake, panels.length > 0].join();
      if (wanted === shownFor) return;
      shownFor = wanted;
      const { name, idea, cost } = ALGORITHM_TEXT[algorithm];
      element.classList.toggle("bugged", Boolean(mistake));
      element.hidden = !mistake && panels.length > 0;
      fill(
        element,
        mistake
          ? [h("p", {}, MISTAKE_TEXT[mistake].effect), button("Go to the first wrong step", showDifference)]
          : [h("p", {}, h("strong", {}, name), `. ${idea} ${cost}`), h("ul", { class: "key" }, ...key)],
      );
    },
  };
}
