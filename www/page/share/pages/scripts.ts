// The scripts that a figure needs in somebody else's page.

import { language } from "../../state/words.js";

/** The element's own, which speaks English, and then that of the page's language. */
export function scriptFiles(): string[] {
  return ["queenstep.js", ...(language.value === "en" ? [] : [`queenstep-${language.value}.js`])];
}

/** The page holds each of them byte for byte, so it can give one with no request. */
export function scriptText(file: string): string {
  return document.getElementById(file.replace(".", "-"))?.textContent ?? "";
}
