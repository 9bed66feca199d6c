// Buttons and links in an article's text that drive a figure.

import { NQueensElement } from "./n-queens.js";
import { NAMES } from "./settings/settings.js";

export function followProse(event: MouseEvent): void {
  const control = (event.composedPath()[0] as Element).closest?.<HTMLElement>(":is(a, button)[data-queens]");
  // With a modifier, the reader is opening the link somewhere else.
  if (!control || (control.matches("[href]") && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
  const { queens: id = "", ...changes } = control.dataset;
  const figure = (control.getRootNode() as Document).getElementById(id) ?? document.getElementById(id);
  if (!(figure instanceof NQueensElement))
    return void console.warn(`<n-queens>: data-queens is "${id}", but no figure has that id.`);
  figure.pause();
  event.preventDefault();
  for (const name of NAMES) if (changes[name] !== undefined) figure.setAttribute(name, changes[name]);
  if ("play" in changes) figure.play();
  // Of a figure taller than the screen, the board at its top matters most.
  figure.scrollIntoView({ block: figure.offsetHeight > innerHeight ? "start" : "nearest" });
}
