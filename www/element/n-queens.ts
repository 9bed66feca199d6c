import type { Square } from "../engine/events.js";
import type { Algorithm, Mistake } from "../engine/options.js";
import type { Snapshot } from "../engine/source.js";
import { loadWasm } from "../engine/wasm.js";
import {
  DEFAULTS,
  formatAttribute,
  NAMES,
  type Name,
  parseAttribute,
  parseWhole,
  type Settings,
} from "./attributes.js";
import { Controller } from "./controller.js";
import { h } from "./dom.js";
import { styleSheet } from "./styles.js";

/** Lets a server import this file. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

/** `<n-queens>`: a board that plays a search. Each attribute has a property of the same name. */
export class NQueensElement extends Base {
  static readonly observedAttributes: readonly string[] = NAMES;

  declare n: number;
  declare algorithm: Algorithm;
  declare pins: readonly Square[] | string;
  declare mistake: Mistake | null;
  /** The present position. */
  declare step: number;
  declare start: number;
  declare end: number | null;
  declare speed: number | "max";
  declare autoplay: boolean;
  declare loop: boolean;
  declare fill: boolean;
  declare controls: Settings["controls"];
  declare theme: Settings["theme"];
  declare language: Settings["language"];
  declare panels: Settings["panels"] | string;

  /** Resolves once it shows its starting step; rejects where WebAssembly cannot run. */
  readonly ready: Promise<void>;
  #settleReady: (outcome: Promise<void>) => void = () => {};
  #controller: Controller | undefined;
  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #fallback = h("slot");
  readonly #changed = new Set<Name>();

  constructor() {
    super();
    this.ready = new Promise((resolve) => {
      this.#settleReady = resolve;
    });
    // The fallback and the `error` event already say so; a page that does not wait has done no wrong.
    this.ready.catch(() => {});
    this.#shadow.append(this.#fallback);
  }

  get paused(): boolean {
    return !this.#controller?.player.playing;
  }

  play(): void {
    this.controller.player.play();
  }

  pause(): void {
    this.controller.player.pause();
  }

  /** Goes to a step and draws it. A newer seek replaces it, and it then rejects with an AbortError. */
  seek(step: number | string): Promise<void> {
    const seeking = (async () => {
      const { controller } = this;
      await controller.player.seek(typeof step === "string" ? parseWhole("step", step) : step);
      controller.draw();
    })();
    // A caller who does not wait sees a failure on the board instead of in the console.
    this.#controller?.player.attempt(seeking);
    return seeking;
  }

  snapshot(): Snapshot {
    return this.controller.player.source.snapshot();
  }

  override focus(options?: FocusOptions): void {
    this.#controller?.view.board.grid.focus(options);
  }

  /** @internal */
  get controller(): Controller {
    const changed = new Set(this.#changed);
    this.#changed.clear();
    if (this.#controller) {
      if (changed.size) this.#controller.change(changed);
      return this.#controller;
    }
    loadWasm();
    // Not sooner: a browser that is too old for the wasm cannot construct a sheet either.
    this.#shadow.adoptedStyleSheets = [styleSheet()];
    const controller = new Controller(this);
    this.#controller = controller;
    this.#shadow.append(controller.view.element);
    if (this.isConnected) controller.attach();
    this.#settleReady(controller.begin().then(() => this.#fallback.remove()));
    return controller;
  }

  /** @internal */
  connectedCallback(): void {
    // A property set before the element was defined hides its accessor.
    for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
    if (this.#controller) this.#controller.attach();
    // Waiting lets the properties that are set just after insertion count from the start.
    else queueMicrotask(() => this.#wake());
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#controller?.detach();
  }

  /** @internal */
  attributeChangedCallback(name: Name): void {
    if (this.#controller && !this.#changed.size) queueMicrotask(() => this.#wake());
    if (this.#controller) this.#changed.add(name);
  }

  #wake(): void {
    try {
      void this.controller;
    } catch (error) {
      this.#shadow.replaceChildren(this.#fallback, h("p", { role: "status" }, (error as Error).message));
      const failure = Promise.reject(error);
      failure.catch(() => this.dispatchEvent(new CustomEvent("error", { detail: error })));
      this.#settleReady(failure);
    }
  }

  /** @internal */
  readSetting(name: Name): unknown {
    const controller = this.#controller;
    if (!controller || this.#changed.has(name)) {
      try {
        const value = parseAttribute(name, this.getAttribute(name));
        return name === "step" ? (value ?? this.start) : value;
      } catch {
        // The last good value stands.
      }
    }
    if (name === "step") return controller?.player.source.step ?? 0;
    return (controller?.settings ?? DEFAULTS)[name];
  }
}

for (const name of NAMES) {
  Object.defineProperty(NQueensElement.prototype, name, {
    configurable: true,
    get(this: NQueensElement) {
      return structuredClone(this.readSetting(name));
    },
    set(this: NQueensElement, value: unknown) {
      const text = formatAttribute(name, value);
      if (text === null) this.removeAttribute(name);
      else this.setAttribute(name, text);
    },
  });
}
