// The board's keys work from anywhere on the page that has no use of its own for them.

import { keepsKey } from "../toolkit.js";

/** What takes the keys: a board, or a view that has none. */
const stage = () => document.querySelector<HTMLElement>("main .takes-keys:not([hidden] *)");

export function focusBoard(): void {
  stage()?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
}

function forward(event: KeyboardEvent): void {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey, repeat } = event;
  const copy = new KeyboardEvent("keydown", {
    key,
    code,
    shiftKey,
    ctrlKey,
    altKey,
    metaKey,
    repeat,
    cancelable: true,
  });
  if (stage()?.dispatchEvent(copy) !== false) return;
  event.preventDefault();
  event.stopPropagation();
}

export function listenToKeys(): void {
  const isInside = (event: Event, selector: string) =>
    event.composedPath().some((node) => (node as Element).matches?.(selector));
  // A presentation clicker sends these two to wherever the focus happens to be.
  const onClicker = (event: KeyboardEvent) =>
    event.bubbles &&
    /^Page(Up|Down)$/.test(event.key) &&
    !isInside(event, "dialog, textarea, [contenteditable]") &&
    forward(event);
  addEventListener("keydown", onClicker, { capture: true });
  addEventListener(
    "keydown",
    (event) =>
      event.defaultPrevented || keepsKey(event) || isInside(event, ".takes-keys, dialog") || forward(event),
  );
}
