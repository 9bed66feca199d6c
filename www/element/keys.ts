// The keyboard. Keys that the element uses, or that are typed into it, do not reach the page around it.

import { faster, slower } from "../player/speeds.js";
import type { Stage } from "./model/stage.js";
import { rateOf } from "./settings/settings.js";

const TYPING = "dialog, select, textarea, [contenteditable], input:not([type=range], [type=checkbox])";
/** The keys in the places of these, for layouts that have no Latin letters. */
const PLACES: Record<string, string> = { KeyD: "d", KeyF: "f", BracketLeft: "[", BracketRight: "]" };

/** Whether the focused control has a use of its own for the key. */
export function keepsKey(event: KeyboardEvent): boolean {
  const control = event.composedPath()[0] as Element;
  if (control.closest(TYPING)) return true;
  if (control.matches("[type=range], .scrolls")) return /^(Arrow|Page|Home|End)/.test(event.key);
  return event.key === " " && control.matches("button, summary, [type=checkbox]");
}

export function toggleFullScreen({ element }: Stage): void {
  const { fullscreenElement, fullscreenEnabled } = element.ownerDocument;
  if (fullscreenElement) element.ownerDocument.exitFullscreen();
  else if (fullscreenEnabled) element.requestFullscreen().catch(() => {});
}

/** Whether there is anything for the reader to set moving. A still figure leaves every key to the page. */
export function isMovable({ isPosition, controls, hasPlayed, settings }: Stage): boolean {
  return !isPosition.value && (controls.value !== "none" || hasPlayed.value || settings.value.autoplay);
}

function actionsOf(stage: Stage): Record<string, () => void> {
  const { player, settings, set, markup } = stage;
  const turn = (pages: number) => () => {
    const stop = Math.min(settings.peek().stop, markup.stops.peek().length) + pages;
    if (markup.stops.peek()[stop - 1]) stage.change({ stop });
  };
  const stops = markup.stops.peek().length > 0 && { pagedown: turn(1), pageup: turn(-1) };
  if (!isMovable(stage)) return { ...stops };
  const speedUp = () => set({ speed: faster(rateOf(settings.peek())) });
  return {
    " ": () => player.toggle(),
    arrowright: () => player.stepBy(1),
    pagedown: () => player.stepBy(1),
    arrowleft: () => player.stepBy(-1),
    pageup: () => player.stepBy(-1),
    home: () => player.toStart(),
    end: () => player.toEnd(),
    "]": () => player.nextSolution(),
    "[": () => player.previousSolution(),
    d: () => player.nextDeadEnd(),
    "+": speedUp,
    "=": speedUp,
    "-": () => set({ speed: slower(rateOf(settings.peek())) }),
    f: () => toggleFullScreen(stage),
    "?": stage.openHelp,
    ...stops,
  };
}

export function listenToKeys(stage: Stage): void {
  const { element } = stage;
  const taken = new Set<string>();
  element.addEventListener("keydown", (event) => {
    const key = (/^[^\0-\u024f]$/.test(event.key) && PLACES[event.code]) || (event.key ?? "").toLowerCase();
    const action = actionsOf(stage)[key];
    // Many keyboards need AltGr or Option for a bracket.
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !/^[[\]]$/.test(key));
    if (action && !isShortcut && !event.defaultPrevented && !keepsKey(event)) {
      event.preventDefault();
      action();
    }
    if (event.defaultPrevented || (keepsKey(event) && key !== "tab")) {
      taken.add(event.code);
      event.stopPropagation();
    } else {
      taken.delete(event.code);
    }
  });
  for (const type of ["keypress", "keyup"] as const)
    element.addEventListener(type, (event) => taken.has(event.code) && event.stopPropagation());
}
