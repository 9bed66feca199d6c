import { grouped } from "../engine/check.js";
import { h, setText } from "./dom.js";
import type { Part } from "./state.js";

export const COUNTERS = [
  ["placed", "Placed", "Queens put on the board. Each is one recursive call."],
  ["removed", "Taken back", "Queens lifted off again: the backtracking."],
  ["rejected", "Rejected", "Squares that were tested and found attacked."],
  ["invalid", "Invalid", "Full boards on which queens attack each other."],
  ["solutions", "Solutions", "Full boards on which no queen attacks another."],
  ["falseSolutions", "False", "Boards claimed as solutions that are not."],
] as const;

export function counters(): Part {
  const items = COUNTERS.map(([key, name, definition]) => {
    const [term, value] = [h("dt", {}, name), h("dd", { class: "value" })];
    return {
      key,
      term,
      value,
      item: h("div", { title: definition }, term, value, h("dd", { class: "note" }, definition)),
    };
  });
  return {
    element: h("dl", { class: "counters", part: "counters" }, ...items.map(({ item }) => item)),
    update({ moment: { snapshot }, source: { setup } }) {
      const algorithm = setup?.algorithm ?? "arrays";
      const claims = !setup || setup.mistake !== null;
      const applies: Record<string, boolean> = {
        rejected: algorithm === "arrays" || algorithm === "scan",
        invalid: algorithm === "brute-force" || algorithm === "permutations",
        falseSolutions: claims,
      };
      for (const { key, item, term, value } of items) {
        item.hidden = applies[key] === false;
        setText(value, grouped(snapshot[key]));
        if (key === "solutions") {
          setText(term, claims ? "Claimed" : "Solutions");
          item.title = claims ? "Boards that the program called solutions." : COUNTERS[4][2];
          setText(item.lastElementChild as Element, item.title);
        }
      }
    },
  };
}
