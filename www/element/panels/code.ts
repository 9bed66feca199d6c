// The running algorithm as a program, with the current line marked.

import type { Setup } from "../../engine/options.js";
import type { Moment } from "../../engine/source.js";
import { LANGUAGES } from "../attributes.js";
import { button, copy, fill, h, select, setText } from "../dom.js";
import { type Line, type Listing, languagesFor, listing } from "../listings/index.js";
import type { Part, Stage } from "../state.js";

const LANGUAGE_NAMES = ["Python", "Java", "C++", "JavaScript", "Rust"];
const KEYWORD = /\b(def|fn|function|void|for|while|if|return|continue|in|not|or)\b/;

function currentTag({ snapshot: { event, done }, deadEnd }: Moment, { lines }: Listing): string {
  if (!event || (done && event.kind !== "solution")) return "start";
  return deadEnd && lines.some(({ tags }) => tags.includes("stuck")) ? "stuck" : event.kind;
}

function variables({ n, snapshot: { event, solutions }, levels, byColumns }: Moment, tag: string): string {
  const line = `${byColumns ? "col" : "row"}=${levels.at(-1)?.line ?? n}`;
  const square = event?.row === undefined || tag === "start" ? line : `row=${event.row}, col=${event.col}`;
  return `n=${n}, ${square}, found=${solutions}`;
}

export function codePanel({ player, set }: Stage): Part {
  const choices = LANGUAGES.map((language, index) => [language, LANGUAGE_NAMES[index] as string] as const);
  const language = select("Language", choices, (value) => set("language", value));
  const values = h("code", { class: "values" });
  const lines = h("pre", { class: "scrolls", tabindex: 0, role: "group", "aria-label": "Program" });
  const note = h("p", { class: "note" }, "The program leaves out the pins.");
  const copyAll = button("Copy", async () => {
    await player.attempt(
      copy(shown.lines.map(({ text }) => `${text}\n`).join("")).then(() => setText(copyAll, "Copied")),
    );
  });
  let shown: Listing;
  let shownFor = "";
  let isNew = true;

  const build = () => {
    const rows = shown.lines.map(({ text, faulty }) => {
      const words = text.split(KEYWORD).map((piece, index) => (index % 2 ? h("b", {}, piece) : piece));
      return h("div", { class: faulty && "faulty" }, ...words, faulty ? h("mark", {}, "bug") : "\n");
    });
    fill(lines, rows);
    setText(copyAll, "Copy");
    isNew = true;
  };

  return {
    element: h("section", { class: "panel code" }, h("header", {}, values, language, copyAll), lines, note),
    update({ source, moment, settings }) {
      const { algorithm, mistake, pins } = source.setup as Setup;
      const key = [algorithm, settings.language, mistake].join();
      if (key !== shownFor) {
        shownFor = key;
        shown = listing(algorithm, settings.language, mistake);
        language.value = shown.language;
        language.disabled = languagesFor(algorithm).length < 2;
        build();
      }
      note.hidden = !pins.length;
      const tag = currentTag(moment, shown);
      setText(values, variables(moment, tag));
      const rows = [...lines.children] as HTMLElement[];
      const current = rows.filter((_, index) => {
        const { text, tags } = shown.lines[index] as Line;
        // Placing a queen includes the recursive call.
        return tags.includes(tag) || (tag === "place" && /^ +(self\.)?solve\((row|col|narrow)/.test(text));
      });
      for (const row of rows) row.ariaCurrent = current.includes(row) ? "step" : null;

      // The text moves only when the marked lines are out of sight, and then as little as it can.
      const [first, last] = [current[0], current.at(-1)];
      if (!first || !last) return;
      const margin = first.offsetHeight;
      const solve = rows.find(({ textContent }) => /(def|fn|function|void) solve/.test(textContent));
      const resting = Math.max(solve?.offsetTop ?? 0, isNew ? 0 : lines.scrollTop);
      const lowest = last.offsetTop + margin * 1.5 - lines.clientHeight;
      lines.scrollTop = Math.min(Math.max(resting, lowest), first.offsetTop - margin);
      isNew = tag === "start";
    },
  };
}
