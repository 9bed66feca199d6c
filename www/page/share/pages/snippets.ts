// What people paste into their own pages.

import {
  attributesOf,
  byWidth,
  CARD_PADDING,
  controlsOf,
  heightOf,
  panelsOf,
  positionOf,
  type Settings,
} from "../../../toolkit.js";
import { language, words } from "../../state/words.js";
import type { Draft } from "../draft.js";
import { escapeMarkup, tag } from "../markup.js";
import { dataUrlOf, type Still } from "../pictures/stills.js";
import { hostedUrl, pageUrl } from "./host.js";
import { addressOf, published } from "./published.js";
import { scriptFiles, scriptText, scriptUrl } from "./scripts.js";

/** It makes `cqw` mean the width of the figure. */
const CONTAINER = "container-type: inline-size";
/** Pixels, for a site that strips styles. */
const PLAIN_HEIGHT = 560;
/** Pixels under the board for its caption and controls, in a narrow frame and a wide one. */
const UNDER_BOARD = { full: [180, 140], minimal: [110, 100], none: [0, 0] } as const;
/** Pixels that a question or a stop needs beyond a caption. */
const GUIDE = 100;
/** Pixels for each panel after the first. */
const PANEL = 140;

/** The page in a frame fills it. This is the height, for each width, at which it has no room to spare. */
export function frameHeight(settings: Settings, isLesson = false): string {
  const controls = controlsOf(settings);
  const [narrow, wide] = UNDER_BOARD[positionOf(settings) && controls === "full" ? "minimal" : controls];
  const upright = (under: number) => `calc(min(100cqw, 480px) + ${under}px)`;
  const more = isLesson ? 0 : Math.max(panelsOf(settings).length - 1, 0) * PANEL;
  // Panels stay beside the board only while the frame is a tenth wider than it is tall.
  const beside = `clamp(min(${440 + more}px, 89cqw), 46cqw + 120px, ${640 + more}px)`;
  if (isLesson || panelsOf(settings).length)
    return byWidth([`calc(min(100cqw, 400px) + ${340 + more}px)`, beside]);
  return settings.activity === "watch"
    ? byWidth([upright(narrow), upright(wide)])
    : byWidth([upright(narrow + GUIDE), beside]);
}

export function iframeSnippet(draft: Draft): string {
  const [settings, { share }, { view, isPosition }] = [published(draft), words.value, draft.subject];
  const isLesson = view === "lesson";
  const frame = tag("iframe", {
    src: pageUrl.value + addressOf(draft),
    title: isLesson ? share.lessonTitle : (isPosition ? share.positionTitle : share.searchTitle)(settings),
    width: "100%",
    height: PLAIN_HEIGHT,
    style: `display: block; border: 0; height: ${frameHeight(settings, isLesson)}; max-height: max(95vh, 320px)`,
    loading: "lazy",
    allow: "clipboard-write",
    allowfullscreen: "",
  });
  return `${tag("div", { style: CONTAINER })}\n  ${frame}</iframe>\n</div>`;
}

function scriptTags(isIncluded: boolean): string {
  const opened = (file: string) =>
    isIncluded ? `<script>${scriptText(file)}` : tag("script", { src: scriptUrl(file), defer: "" });
  return scriptFiles()
    .map((file) => `${opened(file)}</script>`)
    .join("\n");
}

/** The picture is held in the snippet, so that there is no file to lose. */
function fallback(draft: Draft, still: Still | undefined): string {
  const style = "max-width: 100%; max-height: calc(100% - 2em); object-fit: contain";
  const picture = still
    ? tag("img", { alt: still.alt, width: still.width, height: still.height, style, src: dataUrlOf(still) })
    : "";
  if (!hostedUrl.value) return picture;
  const link = tag("a", { href: hostedUrl.value + addressOf(draft) });
  return `${link}${picture}<br>${escapeMarkup(words.value.share.openInQueenstep)}</a>`;
}

/** Until the script has loaded, the fallback takes just the room that the element will. */
export function scriptSnippet(draft: Draft, still: Still | undefined): string {
  const settings = published(draft);
  const isSpoken = draft.subject.place.lang !== undefined || language.value !== "en";
  const padding = settings.theme === "auto" ? "" : `; padding: ${CARD_PADDING}px`;
  const element = [
    tag("n-queens", {
      ...Object.fromEntries(attributesOf(settings)),
      ...(isSpoken && { lang: language.value }),
    }),
    `  ${tag("div", { style: CONTAINER + padding })}`,
    `    ${tag("div", { style: `height: ${heightOf(settings)}; overflow: hidden; text-align: center` })}${fallback(draft, still)}</div>`,
    "  </div>",
    "</n-queens>",
  ].join("\n");
  const { includesScript } = draft.choices;
  // The long part goes last, so that the settings are easy to find.
  return includesScript ? `${element}\n${scriptTags(true)}` : `${scriptTags(false)}\n${element}`;
}
