// The copy that the page can give of itself, with no request.

/** Taken as this module loads, before the page has changed anything. */
const UNTOUCHED = document.documentElement.outerHTML;

/** The whole app as one file that opens at an address. */
export function offlinePage(address: string): Blob {
  const { documentElement } = new DOMParser().parseFromString(UNTOUCHED, "text/html");
  documentElement.dataset.address = address;
  return new Blob(["<!doctype html>\n", documentElement.outerHTML], { type: "text/html" });
}
