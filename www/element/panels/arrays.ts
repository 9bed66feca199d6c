// The algorithm's own state. Pointing at a cell lights its squares on the board.

import type { Square } from "../../engine/events.js";
import type { Setup } from "../../engine/options.js";
import { h, range, setText } from "../dom.js";
import type { Part, Stage } from "../state.js";
import { type Strip, stripsOf } from "./strips.js";

/** Adds or drops children to make `count`, keeping the rest, and so the focus, where they are. */
function resize(parent: Element, count: number, make: (index: number) => Element): Element[] {
  while (parent.children.length > count) parent.lastChild?.remove();
  while (parent.children.length < count) parent.append(make(parent.children.length));
  return [...parent.children];
}

function moveFocus(event: KeyboardEvent): void {
  const cell = event.target as Element;
  const neighbours: Record<string, Element | null> = {
    ArrowLeft: cell.previousElementSibling,
    ArrowRight: cell.nextElementSibling,
  };
  if (!(event.key in neighbours)) return;
  event.preventDefault();
  (neighbours[event.key] as HTMLElement | null)?.focus();
}

export function arraysPanel({ light }: Stage): Part {
  const rows = h("div", { class: "strips" });
  let strips: Strip[] = [];
  let n = 0;
  let resting: Square[] = [];
  let pointed: [strip: number, cell: number] | undefined;

  const relight = () => {
    const cell = pointed && strips[pointed[0]]?.cells[pointed[1]];
    const squares = () => range(n * n).map((index) => ({ row: Math.floor(index / n), col: index % n }));
    light(cell ? squares().filter(cell.covers) : resting);
  };
  const point = (at?: typeof pointed) => () => {
    pointed = at;
    relight();
  };
  const makeCell = (strip: number) => (index: number) => {
    const [enter, leave] = [point([strip, index]), point()];
    const listeners = { onpointerenter: enter, onfocus: enter, onpointerleave: leave, onblur: leave };
    return h("li", { tabindex: index ? -1 : 0, ...listeners }, h("small"), h("b"));
  };
  const makeRow = () =>
    h("div", {}, h("code"), h("span", { class: "note" }), h("ol", { onkeydown: moveFocus }));

  return {
    element: h("section", { class: "panel arrays" }, rows),
    update({ moment, source, pace }) {
      n = moment.n;
      strips = stripsOf(moment, source.setup as Setup);
      resting = pace === "calm" ? moment.sightlines.flat() : [];
      for (const [at, row] of resize(rows, strips.length, makeRow).entries()) {
        const { name, note, cells } = strips[at] as Strip;
        const [title, working, list] = row.children as unknown as [Element, Element, Element];
        setText(title, name);
        setText(working, note);
        const items = resize(list, cells.length, makeCell(at));
        cells.forEach(({ index, text, on, current }, position) => {
          const item = items[position] as Element;
          item.className = on ? "on" : "";
          item.ariaCurrent = current ? "true" : null;
          setText(item.firstChild as Element, String(index));
          setText(item.lastChild as Element, String(text));
        });
      }
      relight();
    },
    close: () => light([]),
  };
}
