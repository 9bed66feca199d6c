// What the element knows of the page around it.

import { signal } from "@preact/signals";
import { isSame } from "../settings/settle.js";
import { type HostColours, hostColours, parentOf } from "./host-colours.js";

export function languageOf(element: Element | null): string {
  return element ? (element.getAttribute("lang") ?? languageOf(parentOf(element))) : "en";
}

export class Surroundings {
  /** Whether it is in or near the viewport. Only then does it play or do slow work. */
  readonly near = signal(false);
  readonly language = signal("en");
  readonly colours = signal<HostColours>({ dark: false });
  readonly fullScreen = signal(false);
  /** Whether the element has a height of its own for `fill` to fit. */
  readonly hasHeight = signal(true);
  /** Counts the changes that may alter how many pixels a canvas covers, though not its CSS size. */
  readonly zooms = signal(0);

  constructor(private readonly element: HTMLElement) {}

  get view(): Window & typeof globalThis {
    return this.element.ownerDocument.defaultView ?? window;
  }

  get prefersStillness(): boolean {
    return this.view.matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  readColours(): void {
    const colours = hostColours(this.element);
    if (!isSame(colours, this.colours.peek())) this.colours.value = colours;
  }

  /** Keeps up with the page until `signal` aborts. */
  watch(signal: AbortSignal): void {
    const { element, view } = this;
    const readLanguage = () => {
      this.language.value = languageOf(element);
    };
    const rezoom = () => view.requestAnimationFrame(() => this.zooms.value++);
    const watchPixelRatio = () => {
      const changed = () => {
        rezoom();
        watchPixelRatio();
      };
      view
        .matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`)
        .addEventListener("change", changed, { signal, once: true });
    };
    const onSighting = (entries: IntersectionObserverEntry[]) => {
      this.near.value = Boolean(entries.at(-1)?.isIntersecting);
      if (!this.near.peek()) return;
      // A hidden element hears of no change in colour or scale.
      this.readColours();
      this.zooms.value++;
    };
    const onFullScreen = () => {
      this.fullScreen.value = element.matches(":fullscreen");
    };
    const nearness = new view.IntersectionObserver(onSighting, { rootMargin: "200px" });
    const languages = new view.MutationObserver(readLanguage);
    nearness.observe(element);
    for (const root of [element.ownerDocument, element.getRootNode()])
      languages.observe(root, { subtree: true, attributeFilter: ["lang"] });
    view.addEventListener("resize", rezoom, { signal });
    element.addEventListener("fullscreenchange", onFullScreen, { signal });
    signal.addEventListener("abort", () => {
      nearness.disconnect();
      languages.disconnect();
      this.near.value = this.fullScreen.value = false;
    });
    watchPixelRatio();
    readLanguage();
    this.readColours();
  }
}
