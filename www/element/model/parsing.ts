const isLast = (node: Node | null): boolean => !node || (!node.nextSibling && isLast(node.parentNode));

/**
 * Calls back once the parser has got past the element, and before the next paint. Until then more stops
 * may come, and a figure that was drawn without them would jump.
 */
export function whenParsed(element: Element, then: () => void): void {
  const page = element.ownerDocument;
  const isParsed = () => page.readyState !== "loading" || !isLast(element);
  if (isParsed()) return void queueMicrotask(then);
  const check = () => {
    if (!isParsed()) return;
    additions.disconnect();
    page.removeEventListener("readystatechange", check);
    then();
  };
  const additions = new MutationObserver(check);
  additions.observe(page, { childList: true, subtree: true });
  page.addEventListener("readystatechange", check);
}
