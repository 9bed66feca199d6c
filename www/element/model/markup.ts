// The element's own markup: its attributes, and the children that are stops, asides or a fallback.

import { computed, signal } from "@preact/signals";
import type { Recording } from "../../engine/recording.js";
import { readAttribute } from "../settings/attributes.js";
import { attempt } from "../settings/problems.js";
import { type Changes, formatAttribute, NAMES, type Name, type Settings } from "../settings/settings.js";
import { readEach } from "../settings/settle.js";
import type { Markup } from "./figure.js";

const isElement = (node: Node): node is HTMLElement => node.nodeType === Node.ELEMENT_NODE;
const isStop = (node: Node) => isElement(node) && node.matches("[data-step]:not(a, button)");

export function writeAttribute(element: Element, name: Name, value: unknown): void {
  const text = formatAttribute(name, value);
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

export class ElementMarkup implements Markup {
  recording: Recording | null = null;
  readonly children = signal<ChildNode[]>([]);
  readonly stops = computed(() => this.children.value.filter(isElement).filter(isStop));
  readonly asides = computed(() =>
    this.children.value.filter(isElement).filter(({ slot }) => slot === "aside"),
  );
  /** What shows until the element is ready. */
  readonly fallback = computed(() =>
    this.children.value.filter((node) =>
      isElement(node)
        ? !isStop(node) && !node.slot
        : node.nodeType === Node.TEXT_NODE && node.textContent?.trim(),
    ),
  );
  /** What has been changed since this stop opened. */
  #amended: Partial<Record<Name, string | null>> = {};
  #stopText = "";

  constructor(
    private readonly element: HTMLElement,
    private readonly onChange: (name?: Name) => void,
  ) {
    const attributeFilter = ["slot", ...NAMES.map((name) => `data-${name}`)];
    const onMutation = () => {
      // A new list, even of the same children, has everything that rests on their attributes read again.
      this.children.value = [...element.childNodes];
      onChange();
    };
    new MutationObserver(onMutation).observe(element, { childList: true, subtree: true, attributeFilter });
  }

  get stop(): HTMLElement | undefined {
    const [stops, number] = [
      this.stops.peek(),
      attempt(() => readAttribute("stop", this.element.getAttribute("stop"), 0)),
    ];
    return stops[Math.min(typeof number === "number" ? number : 1, stops.length) - 1];
  }

  readonly read = (name: Name): string | null => {
    if (name === "n" && this.recording) return String(this.recording.n);
    const amended = this.#amended[name];
    return amended !== undefined ? amended : this.#readAt(this.stop, name);
  };

  #readAt(stop: HTMLElement | undefined, name: Name): string | null {
    const { element } = this;
    // In a column of text, Back and Next are all that a walk needs unless the author asks for more.
    const unsaid = stop && name === "controls" && !element.hasAttribute("fill") ? "none" : null;
    return stop?.dataset[name] ?? element.getAttribute(name) ?? unsaid;
  }

  /** What each stop asks for, as far as that can be read. */
  settingsAtStops(): Settings[] {
    return this.stops.value.map((stop) => readEach((name) => this.#readAt(stop, name)).settings);
  }

  /** An attribute that is set while a stop is open outranks the stop's own. */
  noteAttribute(name: Name): void {
    if (this.#stopText) this.#amended[name] = this.element.getAttribute(name);
    this.onChange(name);
  }

  /** Looks at the children again, and says whether another stop is open or this one has changed. */
  refresh(): boolean {
    const [children, known] = [[...this.element.childNodes], this.children.peek()];
    if (children.length !== known.length || children.some((node, index) => node !== known[index]))
      this.children.value = children;
    const { stop } = this;
    const text = stop ? JSON.stringify([this.stops.peek().indexOf(stop), stop.dataset]) : "";
    if (text === this.#stopText) return false;
    this.#stopText = text;
    this.#amended = {};
    return true;
  }

  /** Makes the reader's changes. At a stop they last only while it is open. */
  set(changes: Changes): void {
    for (const name of NAMES.filter((name) => name in changes)) {
      const text = formatAttribute(name, changes[name]);
      if (name !== "stop" && this.stop) {
        this.#amended[name] = text;
        this.onChange(name);
      } else {
        writeAttribute(this.element, name, changes[name]);
      }
    }
  }
}
