const INIT: ShadowRootInit = { mode: "open", slotAssignment: "manual" };

/** Preact passes a root's registry on to each child, and Chromium refuses it after a move to another document. */
export function shadowFor(element: HTMLElement): ShadowRoot {
  try {
    return element.attachShadow(Object.assign({ customElementRegistry: null }, INIT));
  } catch {
    // Some versions of WebKit take a registry, but not null.
    return element.attachShadow(INIT);
  }
}
