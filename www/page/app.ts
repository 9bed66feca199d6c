import {
  formatAttribute,
  NAMES,
  type Name,
  type NQueensElement,
  type Settings,
  Source,
  setupOf,
} from "../toolkit.js";
import type { Place } from "./address.js";

export type Changes = Partial<Record<Name, unknown>>;

/** Something to do with the board, such as the lesson. One is open at a time. */
export interface Activity {
  /** Shown beside the board, or with `replacesBoard` instead of it. */
  element: HTMLElement;
  replacesBoard?: boolean;
  /** Called each time the board has been brought up to date. */
  update?(): void;
  /** Takes over the clicker's Page Down (1) and Page Up (-1). */
  click?(direction: 1 | -1): void;
  /** The activity's own place, for the address. */
  place?(): Place;
  close?(): void;
}

/** The page's element, as activities and dialogs use it. */
export class App {
  constructor(
    readonly board: NQueensElement,
    /** Closes the open activity, and goes back to watching the search. */
    readonly watch: () => void,
  ) {}

  get controller() {
    return this.board.controller;
  }

  get player() {
    return this.controller.player;
  }

  get view() {
    return this.controller.view;
  }

  /** The last good settings. */
  get settings(): Settings {
    return this.controller.settings;
  }

  /** Changes the last good settings, which also clears any bad attribute left from before. */
  configure(changes: Changes): void {
    const wanted = { ...this.settings, autoplay: false, ...changes };
    for (const name of NAMES) {
      const text = formatAttribute(name, wanted[name]);
      const isDue = name === "step" ? "step" in changes : text !== this.board.getAttribute(name);
      if (isDue) Object.assign(this.board, { [name]: text });
    }
    this.controller.draw();
  }

  /** Puts the search back on the board after a recording. */
  restoreSearch(): void {
    if (!this.player.source.setup) this.controller.show(Source.search(setupOf(this.settings)));
  }
}
