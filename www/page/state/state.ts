// The page's state. The board holds its own settings, and its properties can be read as signals.

import { batch, computed, type Signal, signal } from "@preact/signals";
import {
  attempt,
  type Changes,
  Complaint,
  formatAttribute,
  isOnBoard,
  NAMES,
  type NQueensElement,
  readAttribute,
  type Settings,
  type Square,
  settle,
} from "../../toolkit.js";
import { kept } from "./kept.js";
import { type Link, type Place, unsetIn, VIEWS, type View } from "./link.js";

/** The board of Watch and Predict. Each link gets a new one, so that it opens just as it would after a reload. */
export const board = signal() as Signal<NQueensElement>;
export const place = kept<Place>("place", {});
/** The queens placed by hand, or null while there are only the pins. */
export const sketch = kept<Square[] | null>("sketch", null);
/** What the page has to say about the link or the last change. The next change takes it away. */
export const remarks = signal<Remark[]>([]);

export type Remark =
  | { kind: "unknownSetting" | "unknownView"; text: string }
  | { kind: "pinsDropped"; count: number }
  | { kind: "mistakeDropped" };

export const settings = computed(() => board.value.settings);
export const view = computed((): View => VIEWS.find((name) => name === place.value.view) ?? "watch");
export const isEmbed = computed(() => place.value.embed !== undefined);
export const sketched = computed(
  () => sketch.value?.filter((queen) => isOnBoard(queen, settings.value.n)) ?? settings.value.pins,
);

/** The settings of a link to just what is on show. */
export const current = computed(
  (): Settings => ({
    ...settings.value,
    queens: view.value === "try" ? sketched.value : settings.value.queens,
    step: settings.value.queens ? null : board.value.destination,
    autoplay: !board.value.paused,
  }),
);

export function follow({ attributes, place: linked, unknown }: Link): void {
  const element = document.createElement("n-queens");
  const { queens, ...others } = attributes;
  const isTry = linked.view === "try";
  const plays = attributes.step === undefined && !linked.view ? "" : null;
  Object.assign(element, { fill: true, autoplay: plays }, isTry ? others : attributes);
  const drawn = isTry ? attempt(() => readAttribute("queens", queens ?? null, element.n)) : undefined;
  // The board is left to say what is wrong with them.
  if (drawn instanceof Complaint) element.queens = queens ?? null;
  batch(() => {
    board.value = element;
    place.value = {
      ...place.value,
      embed: undefined,
      view: undefined,
      lang: undefined,
      clock: undefined,
      ...unsetIn(linked.view),
      ...linked,
    };
    if (drawn !== undefined) sketch.value = drawn instanceof Complaint ? null : drawn;
    remarks.value = [
      ...unknown.map((text) => ({ kind: "unknownSetting", text }) as const),
      ...(linked.view && linked.view !== view.value
        ? [{ kind: "unknownView", text: linked.view } as const]
        : []),
    ];
  });
}

export function goTo(changes: Place): void {
  batch(() => {
    if (changes.view && changes.view !== view.peek()) board.peek().pause();
    place.value = { ...place.peek(), ...changes };
    remarks.value = [];
  });
}

/** Changes the last good settings. Whatever no longer goes with the rest is dropped, with a remark. */
export function configure(changes: Changes): void {
  const element = board.peek();
  const before = element.settings;
  const wanted: Changes = { ...before, autoplay: false, ...changes };
  const pins =
    changes.pins === undefined ? before.pins.filter((pin) => isOnBoard(pin, Number(wanted.n))) : changes.pins;
  const good = settle((name) => formatAttribute(name, name === "pins" ? pins : wanted[name])).settings;
  for (const name of NAMES) {
    const text = formatAttribute(name, good[name]);
    if (name === "step" ? "step" in changes : text !== element.getAttribute(name))
      Object.assign(element, { [name]: text });
  }
  const count = changes.pins === undefined ? before.pins.length - good.pins.length : 0;
  remarks.value = [
    ...(count ? [{ kind: "pinsDropped", count } as const] : []),
    ...(wanted.mistake && !good.mistake ? [{ kind: "mistakeDropped" } as const] : []),
  ];
}

/** A range, a score, marks and a race's clock belong to the search that they were made for. */
export function changeSearch(changes: Changes): void {
  place.value = { ...place.peek(), clock: undefined };
  configure({ step: 0, start: 0, end: null, answers: [], marks: [], queens: null, ...changes });
}
