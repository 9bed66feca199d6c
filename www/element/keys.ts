// The keyboard, and the help that lists it.

import { faster, slower } from "../player/speeds.js";
import { COUNTERS } from "./counters.js";
import { button, h } from "./dom.js";
import type { Stage } from "./state.js";
import { speedText } from "./transport.js";

const HELP: [term: string, meaning: string][] = [
  ["Space", "Play or pause"],
  ["→ or Page Down", "Step on"],
  ["← or Page Up", "Step back"],
  ["Home, End", "First and last step"],
  ["] and [", "Next and previous solution"],
  ["D", "Next dead end: a queen that leads nowhere"],
  ["+ and −", "Faster and slower"],
  ["↑ and ↓", "On the timeline: move by a hundredth"],
  ["F", "Full screen"],
  ...COUNTERS.map(([, name, definition]): [string, string] => [name, definition]),
];

export function helpDialog(): HTMLDialogElement {
  const dialog = h(
    "dialog",
    { "aria-label": "Keys and counters" },
    button("Close", () => dialog.close()),
    h("dl", {}, ...HELP.flatMap(([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)])),
  );
  return dialog;
}

/** Whether the focused control has a use of its own for the key. */
function keepsKey({ target, key }: KeyboardEvent): boolean {
  const control = target as Element;
  if (control.closest("dialog, select, textarea, input:not([type=range], [type=checkbox])")) return true;
  if (control.matches("[type=range], .scrolls")) return /^(Arrow|Page|Home|End)/.test(key);
  return key === " " && control.matches("button, summary, [type=checkbox]");
}

export function listenToKeys(
  root: HTMLElement,
  stage: Stage,
  showHelp: () => void,
  toggleFullScreen: () => void,
): void {
  const { player } = stage;
  const stepOn = () => player.stepBy(1);
  const stepBack = () => player.stepBy(-1);
  const speedUp = () => stage.set("speed", speedText(faster(player.speed)));
  const actions = new Map(
    Object.entries({
      " ": () => player.toggle(),
      arrowright: stepOn,
      pagedown: stepOn,
      arrowleft: stepBack,
      pageup: stepBack,
      home: () => player.toStart(),
      end: () => player.toEnd(),
      "]": () => player.nextSolution(),
      "[": () => player.previousSolution(),
      d: () => player.nextDeadEnd(),
      "+": speedUp,
      "=": speedUp,
      "-": () => stage.set("speed", speedText(slower(player.speed))),
      f: toggleFullScreen,
      "?": showHelp,
    }),
  );
  root.addEventListener("keydown", (event) => {
    const action = actions.get(event.key.toLowerCase());
    // Many keyboards need AltGr or Option for a bracket.
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !/^[[\]]$/.test(event.key));
    if (action && !isShortcut && !event.defaultPrevented && !keepsKey(event)) {
      event.preventDefault();
      action();
    }
    // A slide deck around the element must not also act on a key that was meant for it.
    if (event.defaultPrevented || (action && keepsKey(event))) event.stopPropagation();
  });
}
