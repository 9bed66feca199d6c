// The settings along the top of the page.

import {
  ALGORITHMS,
  button,
  capitalized,
  formatPins,
  h,
  MAX_N,
  MISTAKES,
  PANELS,
  type PanelName,
  range,
  type Settings,
  select,
} from "../toolkit.js";
import type { App } from "./app.js";
import { ALGORITHM_TEXT, MISTAKE_TEXT } from "./descriptions.js";
import { openShare } from "./share/dialog.js";
import { field, themePicker } from "./widgets.js";

function moreMenu(...fields: HTMLElement[]): HTMLElement {
  const summary = h("summary", {}, "More");
  const menu = h("details", { class: "more" }, summary, h("div", {}, ...fields));
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    summary.focus();
  });
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (!menu.contains(target as Node)) menu.open = false;
    });
  }
  return menu;
}

/** Returns its controls, and a function that makes them show the settings. */
export function toolbar(
  app: App,
  activities: HTMLElement,
  focusStage: () => void,
): [HTMLElement[], (settings: Settings) => void] {
  // A range belongs to the search it was chosen for.
  const changeSearch = (changes: object) => app.configure({ start: 0, end: null, ...changes });
  const sizes = range(MAX_N).map((index) => [`${index + 1}`, `${index + 1} × ${index + 1}`] as const);
  const size = select("Size", sizes, (n) => changeSearch({ n }));
  const algorithm = select(
    "Algorithm",
    ALGORITHMS.map((name) => [name, ALGORITHM_TEXT[name].name]),
    (name) => changeSearch({ algorithm: name, mistake: null }),
  );
  const pins = h("input", {
    type: "text",
    placeholder: "3,3 4,1",
    onchange: () => changeSearch({ pins: pins.value }),
  });
  const mistake = select(
    "Deliberate bug",
    [["", "None"], ...MISTAKES.map((name) => [name, MISTAKE_TEXT[name].name] as const)],
    (name) => changeSearch(name ? { mistake: name, algorithm: "arrays" } : { mistake: null }),
  );
  const theme = themePicker((name) => app.configure({ theme: name }));
  const toggles = PANELS.map((name) =>
    h(
      "button",
      { type: "button", onclick: (event: MouseEvent) => togglePanel(name, event.detail > 0) },
      capitalized(name),
    ),
  );
  const togglePanel = (name: PanelName, byPointer: boolean) => {
    const open = app.settings.panels;
    app.configure({ panels: open.includes(name) ? open.filter((other) => other !== name) : [...open, name] });
    // On a phone a panel opens below the fold.
    app.view.element.querySelector(`[part=${name}]`)?.scrollIntoView({ block: "nearest" });
    if (byPointer) focusStage();
  };
  const present = () => {
    app.player.attempt(
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    );
    focusStage();
  };

  const controls = [
    activities,
    h(
      "div",
      { class: "search" },
      size,
      algorithm,
      moreMenu(
        field("Pinned queens, as row,column", pins),
        field("Deliberate bug", mistake),
        field("Theme", theme),
      ),
    ),
    h("div", { class: "toggles", role: "group", "aria-label": "Panels" }, ...toggles),
    h(
      "div",
      { class: "outputs" },
      document.fullscreenEnabled && button("Present", present, { class: "present" }),
      button("Share", () => openShare(app), { class: "primary" }),
    ),
  ];
  let shown: Settings | undefined;
  const show = (settings: Settings) => {
    if (settings === shown) return;
    size.value = String(settings.n);
    algorithm.value = settings.algorithm;
    mistake.value = settings.mistake ?? "";
    theme.value = settings.theme;
    // Refused text stays in its field, to be corrected.
    if (!app.view.fault) pins.value = formatPins(settings.pins);
    toggles.forEach((toggle, index) => {
      toggle.ariaPressed = String(settings.panels.some((name) => name === PANELS[index]));
    });
    shown = settings;
  };
  return [controls, show];
}
