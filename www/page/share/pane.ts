import { button, copy, download, h } from "../../toolkit.js";

/** One way of sharing. */
export interface Pane {
  content: HTMLElement[];
  /** A picture shows the board itself; anything else describes a search for its reader to run. */
  isPicture?: boolean;
  /** Whether it points at a hosted copy of the page. */
  needsHost?: boolean;
  update?(): void;
  close?(): void;
}

/** Does what a button asks, and reports the sentence it returns or its failure. */
export type Report = (action: () => string | Promise<string>) => void;

export function note(text = ""): HTMLElement {
  return h("p", { class: "note" }, text);
}

export function primary(label: string, onclick: () => void): HTMLButtonElement {
  return button(label, onclick, { class: "primary" });
}

export function saved(name: string, file: Blob): string {
  download(name, file);
  return `Saved ${name}.`;
}

/** Text to take away, and the button that copies it. */
export function copyable(name: string, rows: number, report: Report): [HTMLTextAreaElement, HTMLElement] {
  const box = h("textarea", { "aria-label": name, rows, readonly: true, onfocus: () => box.select() });
  const copyAll = async () => {
    // Where the clipboard is blocked, the text is then ready for the reader's own keys.
    await copy(box.value).catch((error) => {
      box.focus();
      throw error;
    });
    return "Copied.";
  };
  return [box, primary("Copy", () => report(copyAll))];
}
