// Events that an element fires whether or not it is in a document.

import { Complaint, type Problem } from "../settings/problems.js";
import { isSame } from "../settings/settle.js";
import type { Stage } from "./stage.js";

/** Tells listeners and the console. It waits for the page to load, so that later scripts hear it. */
export function announceError(element: HTMLElement, error: Error): void {
  const dispatch = () => element.dispatchEvent(new CustomEvent("error", { detail: error }));
  const { readyState, defaultView } = element.ownerDocument;
  console.warn(`<n-queens>: ${error.message}`);
  if (readyState === "complete") queueMicrotask(dispatch);
  else defaultView?.addEventListener("load", dispatch, { once: true });
}

export function announceChanges({ element, player, problems, hasPlayed, emit }: Stage): void {
  player.playing.subscribe((playing) => {
    if (playing) hasPlayed.value = true;
    if (hasPlayed.peek()) emit(playing ? "play" : "pause");
  });
  let wasSeeking = false;
  player.destination.subscribe((destination) => {
    if (wasSeeking && destination === null) emit("seeked");
    wasSeeking = destination !== null;
  });
  let known: Problem[] = [];
  problems.subscribe((found) => {
    for (const problem of found)
      if (!known.some((old) => isSame(old, problem))) announceError(element, new Complaint(problem));
    known = found;
  });
}
