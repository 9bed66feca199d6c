// The scripts that a figure needs in somebody else's page.

import { language } from "../../state/words.js";
import { hostedUrl } from "./host.js";

/** The element's own, which speaks English, and then that of the page's language. */
export function scriptFiles(): string[] {
  return ["queenstep.js", ...(language.value === "en" ? [] : [`queenstep-${language.value}.js`])];
}

/** With no host it is sought beside the post. */
export function scriptUrl(file: string): string {
  return hostedUrl.value ? new URL(file, hostedUrl.value).href : file;
}

/** The page holds each of them byte for byte, so it can give one with no request. */
export function scriptText(file: string): string {
  return document.getElementById(file.replace(".", "-"))?.textContent ?? "";
}
