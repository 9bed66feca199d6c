// The page: one element, the open activity, and the address that follows them.

import { h, NAMES, quote, select } from "../toolkit.js";
import { ACTIVITIES, type ActivityName } from "./activities/index.js";
import { type Place, readAddress, writeAddress } from "./address.js";
import { type Activity, App } from "./app.js";
import { toolbar } from "./toolbar.js";

/** Milliseconds. Browsers drop or refuse history updates that come faster than a few a second. */
const ADDRESS_DELAY = 150;

const html = document.documentElement;
const main = document.querySelector("main") as HTMLElement;
const board = h("n-queens");
const app = new App(board, () => open("watch"));
const hasRoom = matchMedia("(min-width: 700px) and (min-height: 480px)");
const picker = select(
  "Activity",
  Object.entries(ACTIVITIES).map(([name, { label }]) => [name, label]),
  (name) => open(name as ActivityName),
);
let activity: Activity | undefined;
let isEmbed = false;
/** The address that the page last read or wrote. */
let knownHash = "";

/** A downloaded page carries the address that it opens at. */
const currentAddress = () => readAddress(location.hash || (html.dataset.address ?? ""));

function fitBoard(): void {
  html.classList.toggle("fill", isEmbed || hasRoom.matches);
  board.fill = isEmbed || hasRoom.matches;
}

/** Gives the keys to the board, or to whatever has taken its place. */
function focusStage(): void {
  const shown = activity?.replacesBoard && (activity.element.querySelector<HTMLElement>(".primary") ?? main);
  (shown || board).focus({ preventScroll: true, focusVisible: false } as FocusOptions);
}

function closeActivity(): void {
  // Closing may redraw the board, which must not update the activity again.
  const closing = activity;
  activity = undefined;
  closing?.close?.();
  closing?.element.remove();
}

function open(name: ActivityName, place: Place = {}): void {
  closeActivity();
  picker.value = html.dataset.view = name;
  const opened: Activity = ACTIVITIES[name].open(app, place);
  activity = opened;
  board.hidden = Boolean(opened.replacesBoard);
  if (opened.replacesBoard) board.after(opened.element);
  else if (!isEmbed) board.append(opened.element);
  app.controller.draw();
}

function setAttributes(): void {
  knownHash = location.hash;
  const { attributes, page } = currentAddress();
  isEmbed = page.embed !== undefined;
  html.classList.toggle("embed", isEmbed);
  if (attributes.step === undefined && !page.view) attributes.autoplay ??= "";
  // Taking the attribute away sends the board to its start, but only if there was one to take.
  board.step = 0;
  for (const name of NAMES) Object.assign(board, { [name]: attributes[name] });
  fitBoard();
}

function openActivity(): void {
  const { page, unknown } = currentAddress();
  const { view = "watch" } = page;
  const isKnown = Object.hasOwn(ACTIVITIES, view);
  open(isKnown ? (view as ActivityName) : "watch", page);
  if (!isKnown)
    app.player.tell(`view must be one of ${Object.keys(ACTIVITIES).join(", ")}, not ${quote(view)}`);
  if (unknown.length)
    app.player.tell(`The link has a setting ${quote(unknown[0])}; the settings are ${NAMES.join(", ")}.`);
}

/** Returns a function to call after each change. It leaves the address alone until something changes. */
function addressWriter(): () => void {
  let timer = 0;
  let last: string | undefined;
  const write = () => {
    // A link has been followed, and its `hashchange` is still to come.
    if (location.hash !== knownHash) return;
    const { player, settings } = app;
    const page = {
      ...(isEmbed && { embed: "" }),
      ...(picker.value !== "watch" && { view: picker.value }),
      ...activity?.place?.(),
    };
    const step = player.source.setup ? player.source.step : 0;
    try {
      history.replaceState(null, "", writeAddress({ ...settings, step, autoplay: player.playing }, page));
      knownHash = location.hash;
    } catch {
      // A sandbox may forbid it, and the page works the same without.
    }
  };
  return () => {
    const { player, settings } = app;
    if (player.seeking) return;
    const position = player.playing ? `after move ${player.arrivals}` : player.source.step;
    const now = JSON.stringify([settings, position, picker.value, activity?.place?.()]);
    if (last !== undefined && now !== last) {
      clearTimeout(timer);
      timer = setTimeout(write, ADDRESS_DELAY);
    }
    last = now;
  };
}

/** A presentation clicker sends these keys to wherever the focus happens to be. */
function onClicker(event: KeyboardEvent): void {
  const direction = ({ PageDown: 1, PageUp: -1 } as const)[event.key as "PageDown" | "PageUp"];
  const isElsewhere = event.composedPath().some((node) => (node as Element).matches?.("dialog, textarea"));
  if (!direction || isElsewhere || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (activity?.click) activity.click(direction);
  else if (activity?.replacesBoard)
    (hasRoom.matches ? main : window).scrollBy(0, direction * innerHeight * 0.8);
  else app.player.stepBy(direction);
}

function run(): void {
  const [controls, showSettings] = toolbar(app, picker, focusStage);
  const followState = addressWriter();
  document.getElementById("toolbar")?.append(...controls);
  app.controller.watchers.add(() => {
    showSettings(app.settings);
    html.classList.toggle("dark", app.view.element.classList.contains("dark"));
    activity?.update?.();
    followState();
  });
  openActivity();
  hasRoom.addEventListener("change", fitBoard);
  addEventListener("keydown", onClicker, { capture: true });
  addEventListener("hashchange", () => {
    closeActivity();
    app.player.pause();
    setAttributes();
    openActivity();
  });
  // An iframe that took the focus would take its host's keys.
  if (window === top) focusStage();
}

setAttributes();
main.append(board);
try {
  run();
} catch (error) {
  // Without WebAssembly the element gives the reason.
  if (board.shadowRoot?.querySelector(".root")) throw error;
}
