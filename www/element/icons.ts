import { h, svg } from "./dom.js";

const PATHS = {
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  restart: "M5 12a7 7 0 1 0 3-5.7L5 9V4m0 5h5",
  back: "M15 6l-6 6 6 6",
  step: "M9 6l6 6-6 6",
  "previous solution": "M8 7l-5 5 5 5M11 12l4 4 6-9",
  "next solution": "M3 12l4 4 6-9M16 7l5 5-5 5",
  "dead end": "M3 8l8 8m0-8l-8 8M16 7l5 5-5 5",
  help: "M8.5 9a3.5 3.5 0 1 1 5.5 3q-2 1-2 3m0 4v.1",
  "full screen": "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  plus: "M6 12h12M12 6v12",
  minus: "M6 12h12",
};

export type Icon = keyof typeof PATHS;

export function setIcon(button: HTMLButtonElement, icon: Icon, label: string): void {
  if (button.title === label) return;
  button.title = label;
  button.setAttribute("aria-label", label);
  button.replaceChildren(
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[icon] })),
  );
}

export function iconButton(
  icon: Icon,
  label: string,
  onclick: () => void,
  className = "",
): HTMLButtonElement {
  const button = h("button", { type: "button", class: `icon ${className}`, onclick });
  setIcon(button, icon, label);
  return button;
}
