// What the element knows of the page around it.

import { type Signal, signal } from "@preact/signals";
import { isSame } from "../settings/settle.js";
import { type HostColours, hostColours, parentOf } from "./host-colours.js";

export function languageOf(element: Element | null): string {
  return element ? (element.getAttribute("lang") ?? languageOf(parentOf(element))) : "en";
}

function lineOf(element: Element | null): Element[] {
  return element ? [element, ...lineOf(parentOf(element))] : [];
}

function update<T>(target: Signal<T>, value: T): void {
  if (!isSame(value, target.peek())) target.value = value;
}

export class Surroundings {
  /** Whether it is in or near the viewport, or being printed. Only then does it play or do slow work. */
  readonly near = signal(false);
  readonly language = signal("en");
  readonly colours = signal<HostColours>({ dark: false });
  /** The page's own text: its font, size and line height, and how many times web fonts have arrived. */
  readonly lettering = signal({ font: "", size: "", leading: "", loads: 0 });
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

  readStyles(): void {
    const { fontFamily: font, fontSize: size, lineHeight: leading } = getComputedStyle(this.element);
    update(this.colours, hostColours(this.element));
    update(this.lettering, { ...this.lettering.peek(), font, size, leading });
  }

  /** Keeps up with the page until `signal` aborts. */
  watch(signal: AbortSignal): void {
    const { element } = this;
    const onFullScreen = () => {
      this.fullScreen.value = element.matches(":fullscreen");
    };
    element.addEventListener("fullscreenchange", onFullScreen, { signal });
    signal.addEventListener("abort", () => {
      this.near.value = this.fullScreen.value = false;
    });
    this.#watchNearness(signal);
    this.#watchScale(signal);
    this.#watchAncestors(signal);
    this.language.value = languageOf(element);
    this.readStyles();
  }

  #watchNearness(signal: AbortSignal): void {
    let isInSight = false;
    const note = (isNear: boolean) => {
      this.near.value = isNear;
      if (!isNear) return;
      // A hidden element hears of no change in colour or scale.
      this.readStyles();
      this.zooms.value++;
    };
    const onSighting = (entries: IntersectionObserverEntry[]) => {
      isInSight = Boolean(entries.at(-1)?.isIntersecting);
      note(isInSight);
    };
    this.view.addEventListener("beforeprint", () => isInSight || note(true), { signal });
    this.view.addEventListener("afterprint", () => isInSight || note(false), { signal });
    const nearness = new this.view.IntersectionObserver(onSighting, { rootMargin: "200px" });
    nearness.observe(this.element);
    signal.addEventListener("abort", () => nearness.disconnect());
  }

  #watchScale(signal: AbortSignal): void {
    const { view } = this;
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
    view.addEventListener("resize", rezoom, { signal });
    watchPixelRatio();
  }

  /** A site changes its language or theme by an attribute further up, and its ground may fade in after its text. */
  #watchAncestors(signal: AbortSignal): void {
    const { element, lettering } = this;
    const attributes = new this.view.MutationObserver(() => {
      this.language.value = languageOf(element);
      if (this.near.peek()) this.readStyles();
    });
    for (const ancestor of lineOf(element)) {
      const onFaded = ({ target }: Event) => target === ancestor && this.readStyles();
      attributes.observe(
        ancestor,
        ancestor === element ? { attributeFilter: ["lang"] } : { attributes: true },
      );
      ancestor.addEventListener("transitionend", onFaded, { signal });
    }
    const onFonts = () => update(lettering, { ...lettering.peek(), loads: lettering.peek().loads + 1 });
    element.ownerDocument.fonts.addEventListener("loadingdone", onFonts, { signal });
    signal.addEventListener("abort", () => attributes.disconnect());
  }
}
