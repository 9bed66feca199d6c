// The Share dialog: a preview, the range of steps, and one way of sharing at a time.

import { button, fill, grouped, h, isAbort, setText } from "../../toolkit.js";
import type { App } from "../app.js";
import { Choice } from "./choice.js";
import { hostField, playbackFields, rangeFields } from "./fields.js";
import { filePane, iframePane, linkPane, scriptPane } from "./page-panes.js";
import { note, type Pane, type Report } from "./pane.js";
import { gifPane, stillPane } from "./picture-panes.js";

const PANES = {
  Link: linkPane,
  Script: scriptPane,
  Iframe: iframePane,
  File: filePane,
  Picture: stillPane,
  GIF: gifPane,
};

const NOT_CARRIED = "This leaves out the queens on the board. To share them, use Picture or GIF.";

function opening({ isRecording, settings: { step, start } }: Choice): string {
  if (isRecording) return NOT_CARRIED;
  return step === null ? `Plays from step ${grouped(start)}.` : `Opens paused at step ${grouped(step)}.`;
}

export function openShare(app: App): void {
  const choice = new Choice(app);
  app.player.pause();
  const { preview } = choice;
  const status = h("p", { class: "outcome", role: "status" });
  const paneArea = h("div", { class: "pane" });
  const opens = note();
  let pane: Pane | undefined;

  const report: Report = async (action) => {
    setText(status, "");
    try {
      setText(status, await action());
    } catch (error) {
      setText(status, isAbort(error) ? "Cancelled." : (error as Error).message);
    }
  };
  const update = () => {
    setText(opens, opening(choice));
    pane?.update?.();
  };
  const [playback, host] = [playbackFields(choice, update), hostField(choice, update)];
  playback.append(opens);

  const tabs = Object.entries(PANES).map(([name, openPane]) => {
    const tab = button(name, () => {
      for (const other of tabs) other.ariaPressed = String(other === tab);
      pane?.close?.();
      pane = openPane(choice, report);
      fill(paneArea, [!pane.isPicture && playback, ...pane.content, status, pane.needsHost && host]);
      setText(status, "");
      update();
    });
    return tab;
  });
  // Rewriting a snippet at every step of playback would be wasted, so it waits for a pause or a Copy.
  preview.controller.watchers.add(() => preview.paused && update());
  paneArea.addEventListener("focusin", () => preview.pause());
  paneArea.addEventListener("click", update, { capture: true });

  const onclose = () => {
    pane?.close?.();
    dialog.remove();
  };
  const dialog = h(
    "dialog",
    { class: "share", "aria-labelledby": "share-title", onclose },
    h("h2", { id: "share-title" }, "Share"),
    button("Close", () => dialog.close()),
    h("section", { class: "preview", "aria-label": "Preview" }, preview),
    h(
      "div",
      { class: "ways" },
      rangeFields(choice),
      h("div", { class: "tabs", role: "group", "aria-label": "Share as" }, ...tabs),
      paneArea,
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  preview.controller.draw();
  const first = tabs[choice.isRecording ? Object.keys(PANES).indexOf("Picture") : 0];
  first?.click();
  first?.focus({ preventScroll: true });
}
