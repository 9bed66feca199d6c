// The settings that a link, a snippet or a file will carry.

import type { Settings } from "../../../toolkit.js";
import { writeLink } from "../../state/link.js";
import type { Draft } from "../draft.js";
import { isBoardView } from "../subject.js";

export function published({ subject, choices, range }: Draft): Settings {
  const { linked, isPosition, view } = subject;
  const { way, step, autoplay, loop, theme } = choices;
  const isEmbedded = way === "script" || way === "iframe";
  const look = {
    ...linked,
    ...choices.tuned,
    theme,
    ...(isEmbedded && { controls: choices.controls, ui: null }),
  };
  if (!isBoardView(view)) return { ...look, autoplay: false };
  if (isPosition) return { ...look, step: null, autoplay: false };
  return { ...look, start: range.start, end: range.end, loop, autoplay, step: autoplay ? null : step };
}

/** The part of a link after the page's own address. */
export function addressOf(draft: Draft): string {
  const embed = draft.choices.way === "iframe" ? "" : undefined;
  return writeLink(published(draft), { ...draft.subject.place, embed });
}
