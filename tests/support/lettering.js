// Finds a page's text, through shadow roots, and says which of it does not fit. These run in the browser.

/** Everything that a reader can see or hear, apart from code. */
export function readAllText() {
  const SPOKEN = ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt"];
  const textsOf = (node) => {
    if (node instanceof Text) return [node.data];
    if (node.matches("script, style, noscript")) return [];
    const isCode = node.matches("code, pre, kbd, textarea, [translate=no]");
    const inside = isCode ? [] : [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])];
    const spoken = SPOKEN.map((name) => node.getAttribute(name) ?? "");
    return [...spoken, ...inside.filter((child) => !(child instanceof Comment)).flatMap(textsOf)];
  };
  return textsOf(document.documentElement).filter((text) => text.trim());
}

/** Text that is cut off, or that spills out of its box or the window. What can be scrolled to is neither, nor is code. */
export function findMisfits() {
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode.host;
  const nodesOf = (node) => [
    node,
    ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(nodesOf),
  ];
  const nameOf = (element) => [element.localName, ...element.classList].join(".");
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

  function offender(node) {
    const range = document.createRange();
    range.selectNode(node);
    // A range takes no account of text that an SVG has narrowed.
    const text = (node.parentNode instanceof SVGElement ? node.parentNode : range).getBoundingClientRect();
    let [across, down, isOwnBox] = [text.width > 0, text.width > 0, true];
    for (let box = parentOf(node); box && (across || down); box = parentOf(box)) {
      const { display, overflowX, overflowY, position } = getComputedStyle(box);
      if (
        display === "contents" ||
        display === "inline" ||
        (box instanceof SVGElement && box.ownerSVGElement)
      )
        continue;
      const { left, right, top, bottom, width, height } = box.getBoundingClientRect();
      // Text for screen readers alone is shut in a box of one pixel.
      if ((isOwnBox && !isShown(box)) || Math.min(width, height) <= 1) return;
      across &&= !/auto|scroll/.test(overflowX);
      down &&= !/auto|scroll/.test(overflowY) && box !== document.body;
      const holds = (overflow) => isOwnBox || overflow !== "visible" || box.matches("n-queens, html");
      if (across && holds(overflowX) && Math.max(left - text.left, text.right - right) > 1.5) return box;
      // A font's box stands a little proud of its letters.
      if (down && holds(overflowY) && Math.max(top - text.top, text.bottom - bottom) > 5) return box;
      if (position === "fixed") return text.left < -1 || text.right > innerWidth + 1 ? box : undefined;
      isOwnBox = false;
    }
  }

  function isCutShort(select) {
    const { font, paddingLeft, paddingRight, whiteSpace } = getComputedStyle(select);
    if (whiteSpace === "normal") return false;
    const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    const room = select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    return ruler.measureText(select.selectedOptions[0]?.text ?? "").width > room + 1.5;
  }

  return nodesOf(document.body).flatMap((node) => {
    if (node instanceof HTMLSelectElement)
      return isShown(node) && isCutShort(node) ? [`select: ${node.selectedOptions[0].text}`] : [];
    const box =
      node instanceof Text && node.data.trim() && !node.parentElement?.closest("code") && offender(node);
    return box ? [`${nameOf(box)}: ${node.data}`] : [];
  });
}
