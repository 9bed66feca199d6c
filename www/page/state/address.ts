// Keeps the address and the state in step, in both directions.

import { computed } from "@preact/signals";
import { isBack, recall, remember } from "./kept.js";
import { readLink, writeLink } from "./link.js";
import { board, current, follow, place } from "./state.js";

/** Milliseconds between writes. Browsers drop or refuse history updates that come faster. */
const INTERVAL = 350;
/** What a bare address opens: a search small enough to see whole, as far as its first solution. */
const WELCOME = "#n=4&panels=tree&breakpoint=solutions";

const wanted = computed(() => writeLink(current.value, place.value));
/** The same, but standing still during playback. */
const worthWriting = computed(() =>
  writeLink({ ...current.value, ...(current.value.autoplay && { step: null }) }, place.value),
);

/** The address that the page last read or wrote. */
let known = location.hash;
/** The last few. A reload picks its address some time before the page is left. */
let recent: string[] = [];
let isOwed = false;
let resting: ReturnType<typeof setTimeout> | undefined;

/** The address may lag behind the state, so a page that comes back takes up from this note. */
function noteState(): void {
  if (location.hash === known) remember("left", { addresses: [known, ...recent], state: wanted.peek() });
}

function write(): void {
  noteState();
  isOwed = true;
  if (resting) return;
  resting = setTimeout(() => {
    resting = undefined;
    if (isOwed) write();
  }, INTERVAL);
  // A link has been followed, and its `hashchange` is still to come.
  if (location.hash !== known) return;
  try {
    history.replaceState(null, "", wanted.peek());
  } catch {
    // It is tried again after the interval, except in a sandbox, which always refuses.
    isOwed = origin !== "null" || location.protocol === "file:";
    return;
  }
  recent = [known, ...recent.slice(0, 9)];
  known = location.hash;
  isOwed = known !== wanted.peek();
}

function stateOnLeaving(): string | undefined {
  const left = recall<{ addresses: string[]; state: string }>("left");
  return isBack() && left?.addresses.includes(location.hash) ? left.state : undefined;
}

/** Opens a link, and writes the address whenever the state changes from then on. Returns how to stop. */
function open(hash: string): () => void {
  // A downloaded page carries the address that it opens at.
  follow(readLink(hash || document.documentElement.dataset.address || WELCOME));
  [known, recent, isOwed] = [location.hash, [], false];
  let last = hash === known ? worthWriting.peek() : "";
  const element = board.peek();
  element.ready.then(() => element.addEventListener("seeked", () => element.paused || write()));
  return worthWriting.subscribe((link) => {
    if (link !== last) write();
    last = link;
  });
}

export function followAddress(): void {
  let stopWriting = open(stateOnLeaving() ?? location.hash);
  addEventListener("hashchange", () => {
    stopWriting();
    stopWriting = open(location.hash);
  });
  addEventListener("pagehide", noteState);
}
