import { PANELS, type PanelName } from "../attributes.js";
import { h } from "../dom.js";
import type { Part, Stage, State } from "../state.js";
import { arraysPanel } from "./arrays.js";
import { codePanel } from "./code.js";
import { solutionsPanel } from "./solutions.js";
import { stackPanel } from "./stack.js";
import { treePanel } from "./tree.js";

const MAKERS: Record<PanelName, (stage: Stage) => Part> = {
  code: codePanel,
  stack: stackPanel,
  arrays: arraysPanel,
  tree: treePanel,
  solutions: solutionsPanel,
};

/** The panels that are open. */
export class Panels {
  readonly element = h("div", { class: "panels" });
  readonly #open: Partial<Record<PanelName, Part>> = {};

  /** The stack goes in `besideBoard`, so that each frame lines up with its line. */
  constructor(
    private readonly stage: Stage,
    private readonly besideBoard: HTMLElement,
  ) {}

  show(wanted: PanelName[]): void {
    let previous: HTMLElement | undefined;
    for (const name of PANELS) {
      let panel = this.#open[name];
      if (!wanted.includes(name)) {
        panel?.close?.();
        panel?.element.remove();
        panel = undefined;
      } else if (!panel) {
        panel = MAKERS[name](this.stage);
        panel.element.part.add(name);
        if (name === "stack") this.besideBoard.append(panel.element);
        else if (previous) previous.after(panel.element);
        else this.element.prepend(panel.element);
      }
      this.#open[name] = panel;
      if (name !== "stack") previous = panel?.element ?? previous;
    }
  }

  update(state: State): void {
    for (const name of PANELS) this.#open[name]?.update(state);
  }
}
