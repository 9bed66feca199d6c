// The ways of sharing a board that plays: a link, two snippets and a file.

import { button, capitalized, checkbox, h, Source, select, setupOf } from "../../toolkit.js";
import { field, row } from "../widgets.js";
import type { Choice } from "./choice.js";
import { elementScript, offlinePage } from "./offline.js";
import { copyable, note, type Pane, primary, type Report, saved } from "./pane.js";
import { qrCode } from "./qr.js";
import { iframeSnippet, scriptSnippet } from "./snippets.js";

/** From disk with no host named, a link still works on this computer. */
const pageUrlOf = (choice: Choice) => choice.pageUrl ?? (location.href.split("#")[0] as string);

function controlsField(choice: Choice, update: () => void): HTMLElement {
  const kinds = ["full", "minimal", "none"].map((kind) => [kind, capitalized(kind)] as const);
  const controls = select("Controls", kinds, (kind) => {
    choice.controls = kind as Choice["controls"];
    update();
  });
  controls.value = choice.controls;
  return field("Controls", controls);
}

export function linkPane(choice: Choice, report: Report): Pane {
  const [box, copyButton] = copyable("Link", 4, report);
  const code = h("div", { class: "qr" });
  const enlarge = button("Enlarge QR", () => {
    const large = h("dialog", { class: "qr", "aria-label": "QR code", onclose: () => large.remove() });
    large.append(
      qrCode(box.value),
      button("Close", () => large.close()),
    );
    code.after(large);
    large.showModal();
  });
  return {
    content: [h("div", { class: "beside" }, h("div", {}, box, row(copyButton, enlarge)), code)],
    needsHost: true,
    update() {
      box.value = pageUrlOf(choice) + choice.address;
      // No phone can open a file on this disk.
      code.hidden = enlarge.hidden = !choice.pageUrl;
      code.replaceChildren(qrCode(box.value));
    },
  };
}

export function scriptPane(choice: Choice, report: Report): Pane {
  const [box, copyButton] = copyable("Script snippet", 4, report);
  const needs = note();
  let isInline = false;
  const update = () => {
    const { pageUrl, settings, source, palette, isRecording } = choice;
    // The snippet plays the search, so its picture must not be of a recording.
    const search = isRecording ? Source.search(setupOf(settings)) : undefined;
    const place = pageUrl ? "beside this page. If only the page was uploaded," : "beside your post:";
    box.value = scriptSnippet(pageUrl, settings, search ?? source, palette, isInline);
    search?.free();
    needs.textContent = isInline
      ? "The snippet holds the whole script, so there is nothing to host."
      : `It needs queenstep.js ${place} save it and put it there, or include it.`;
  };
  const inline = checkbox("Include the script", (checked) => {
    isInline = checked;
    update();
  });
  const save = () => saved("queenstep.js", new Blob([elementScript()], { type: "text/javascript" }));
  const saveButton = button("Save queenstep.js", () => report(save));
  return {
    content: [box, row(copyButton, saveButton, inline), needs, row(controlsField(choice, update))],
    needsHost: true,
    update,
  };
}

export function iframePane(choice: Choice, report: Report): Pane {
  const [box, copyButton] = copyable("Iframe snippet", 4, report);
  const update = () => {
    box.value = iframeSnippet(pageUrlOf(choice), choice.settings);
  };
  return {
    content: [
      box,
      row(copyButton, controlsField(choice, update)),
      note("For Canvas, Moodle and other sites that take no scripts. It needs only this page."),
    ],
    needsHost: true,
    update,
  };
}

export function filePane(choice: Choice, report: Report): Pane {
  const save = () => saved(choice.fileName("html"), offlinePage(choice.address));
  return {
    content: [
      h("p", {}, "All of Queenstep in one file, which opens at these settings with no network."),
      row(primary("Save HTML", () => report(save))),
    ],
  };
}
