// What people paste into their own pages.

import { boardSvg, plural, type Settings, type Source } from "../../toolkit.js";
import { attributesOf, writeAddress } from "../address.js";
import { tag } from "./markup.js";
import { elementScript } from "./offline.js";
import { altText } from "./pictures.js";

const FALLBACK_SIZE = 320;
/** Pixels, enough for a narrow column, where the panels come one under another. */
const IFRAME_HEIGHT = 560;
const PANEL_HEIGHT = 330;

export function iframeSnippet(pageUrl: string, settings: Settings): string {
  return `${tag("iframe", {
    src: pageUrl + writeAddress(settings, { embed: "" }),
    title: `Backtracking search for ${plural(settings.n, "queen")}`,
    width: "100%",
    height: IFRAME_HEIGHT + PANEL_HEIGHT * settings.panels.filter((name) => name !== "stack").length,
    style: "border: 0",
    loading: "lazy",
    allowfullscreen: "",
  })}</iframe>`;
}

/** Shown where the script cannot run. It is held in the snippet, so that there is no file to lose. */
function fallbackPicture(source: Source, palette: string[]): string {
  const drawing = boardSvg(source, palette, FALLBACK_SIZE, true).replaceAll('"', "'").replaceAll("\n", "");
  const src = `data:image/svg+xml,${drawing.replace(/[%#<>]/g, encodeURIComponent)}`;
  return tag("img", { alt: altText(source), width: FALLBACK_SIZE, height: FALLBACK_SIZE, src });
}

/** With no `pageUrl` nothing is known to be hosted: the script is sought beside the post, and there is no link. */
export function scriptSnippet(
  pageUrl: string | undefined,
  settings: Settings,
  shown: Source,
  palette: string[],
  isInline: boolean,
): string {
  const picture = fallbackPicture(shown, palette);
  const link = pageUrl && tag("a", { href: pageUrl + writeAddress(settings) });
  const element = [
    tag("n-queens", Object.fromEntries(attributesOf(settings))),
    link ? `  ${link}${picture}<br>Open this board in Queenstep</a>` : `  ${picture}`,
    "</n-queens>",
  ].join("\n");
  const src = pageUrl ? new URL("queenstep.js", pageUrl).href : "queenstep.js";
  return isInline
    ? `${element}\n<script>${elementScript()}</script>`
    : `${tag("script", { src })}</script>\n${element}`;
}
