// Small pieces that several parts of the page use.

import { type Child, capitalized, h, select } from "../toolkit.js";

/** A control under its label. */
export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function themePicker(choose: (theme: string) => void): HTMLSelectElement {
  const themes = ["auto", "light", "dark"].map((name) => [name, capitalized(name)] as const);
  return select("Theme", themes, choose);
}

/** An activity's box beside the board. */
export function card(title: Child, ...children: Child[]): HTMLElement {
  return h("section", { class: "card", slot: "aside" }, h("h2", {}, title), ...children);
}

export function row(...children: Child[]): HTMLElement {
  return h("div", { class: "row" }, ...children);
}

/** The first cell of each row is its heading. */
export function table(caption: string, headings: Child[], rows: Child[][]): HTMLElement {
  const line = ([heading, ...cells]: Child[]) =>
    h("tr", {}, h("th", { scope: "row" }, heading), ...cells.map((cell) => h("td", {}, cell)));
  return h(
    "table",
    {},
    h("caption", {}, caption),
    h("thead", {}, h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)))),
    h("tbody", {}, ...rows.map(line)),
  );
}
