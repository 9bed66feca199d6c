// Puts the parts together, and decides which of them need drawing.

import { INKS, Painter } from "../engine/painter.js";
import type { Player } from "../player/player.js";
import { type Pace, paceOf } from "../player/speeds.js";
import { DEFAULTS, type Name, type Settings } from "./attributes.js";
import { Board } from "./board.js";
import { counters } from "./counters.js";
import { h, setText } from "./dom.js";
import { Flicker } from "./flicker.js";
import { helpDialog, listenToKeys } from "./keys.js";
import { narrate } from "./narration.js";
import { Panels } from "./panels/index.js";
import { progress } from "./progress.js";
import type { Part, Stage, State } from "./state.js";
import { transport } from "./transport.js";

/** Milliseconds between updates of the panels in a blur, when more would flicker. */
const BLUR_PANEL_INTERVAL = 400;
const BLUR_SENTENCE = "Too fast to follow: the larger a disc, the longer queens have been standing there.";

export interface Host {
  element: HTMLElement;
  requestFrame(): void;
}

export class View {
  readonly element: HTMLElement;
  readonly board: Board;
  readonly stage: Stage;
  settings: Settings = DEFAULTS;
  /** What is wrong with the attributes. */
  fault = "";
  /** Shown in place of the sentence. */
  caption = "";
  /** Leaves out the shading that would give a quiz's answer away. */
  plain = false;
  reducedMotion = false;
  /** The steps a second at which something other than the player is moving the source, or 0. */
  drivenAt = 0;
  state: State | undefined;
  #stale = true;
  #boardStale = true;
  #panelsAt = 0;
  #shownFor = "";
  #controlsFor = "";
  readonly #flicker = new Flicker();
  readonly #inks = INKS.map((name) => {
    const ink = h("i");
    ink.style.color = `var(--${name})`;
    return ink;
  });
  readonly #sentence = h("p", { class: "sentence", part: "sentence", "aria-hidden": "true" });
  readonly #spoken = h("p", { class: "unseen", role: "status" });
  readonly #message = h("p", { class: "message", part: "message", role: "alert" });
  readonly #bug = h("p", { class: "bug" });
  readonly #panels: Panels;
  readonly #counters = counters();
  readonly #controls: Part;
  readonly #progress: ReturnType<typeof progress>;

  constructor(
    private readonly host: Host,
    private readonly player: Player,
  ) {
    const palette: string[] = [];
    this.board = new Board(palette);
    this.stage = {
      player,
      palette,
      light: (squares) => {
        this.board.lit = squares;
        this.#boardStale = true;
        host.requestFrame();
      },
      set: (name: Name, text: string) => host.element.setAttribute(name, text),
      refresh: () => this.refresh(),
    };
    const help = helpDialog();
    const showHelp = () => help.showModal();
    const toggleFullScreen = () => {
      if (document.fullscreenElement) document.exitFullscreen();
      else if (document.fullscreenEnabled) player.attempt(host.element.requestFullscreen());
    };
    this.#controls = transport(this.stage, showHelp, toggleFullScreen);
    this.#progress = progress(player.tasks);
    const figure = h("div", { class: "figure" }, this.board.element);
    this.#panels = new Panels(this.stage, figure);
    const side = h(
      "div",
      { class: "side" },
      this.#message,
      this.#bug,
      this.#sentence,
      h("slot", { name: "aside" }),
      this.#counters.element,
      this.#panels.element,
    );
    this.element = h(
      "div",
      { class: "root", tabindex: -1 },
      h(
        "div",
        { class: "frame" },
        h("div", { class: "main" }, figure, side),
        this.#controls.element,
        this.#progress.element,
        this.#spoken,
        // Canvas cannot read CSS variables, so these carry the colours and report when they change.
        h("div", { class: "unseen inks", ontransitionend: this.stage.refresh }, ...this.#inks),
        help,
      ),
    );
    const [gutter, rim] = Painter.margins();
    this.element.style.cssText = `--gutter: ${gutter}; --rim: ${rim}`;
    listenToKeys(this.element, this.stage, showHelp, toggleFullScreen);
  }

  refresh(): void {
    this.#stale = true;
    this.host.requestFrame();
  }

  /** Brings the view up to date. Returns whether it wants another frame. */
  render(now: number): boolean {
    const { player, board, settings } = this;
    const { source, playing } = player;
    const speed = playing ? player.speed : this.drivenAt;
    const rolling = speed > 0;
    const isNewSource = source !== this.state?.source;
    const moved = isNewSource || source.step !== this.state?.moment.snapshot.step;
    if (moved && !rolling && !isNewSource) this.#flicker.note(now);
    const isHurried = this.#flicker.isUnsafe(now);
    let pace: Pace = isHurried && !rolling ? "hurried" : paceOf(speed);
    if (pace === "calm" && this.plain) pace = "brisk";
    const shownFor = [pace, rolling, source.whole?.steps].join();
    const controlsFor = [player.measuring, player.seeking].join();
    const changed = this.#stale || isNewSource || shownFor !== this.#shownFor;
    const moment = moved || !this.state ? source.moment() : this.state.moment;
    const state: State = { source, moment, settings, pace, rolling };
    if (moved || changed || controlsFor !== this.#controlsFor) this.#controls.update(state);
    [this.state, this.#shownFor, this.#controlsFor] = [state, shownFor, controlsFor];

    if (this.#stale || isNewSource) this.#arrange(state);
    this.#stale = false;
    if (moved) board.moved(state, isNewSource || this.reducedMotion || isHurried ? undefined : now);
    if (moved || changed) {
      const sentence = this.caption || (pace === "blur" ? BLUR_SENTENCE : narrate(moment, source.setup));
      setText(this.#sentence, sentence);
      setText(this.#spoken, rolling ? "" : sentence);
      board.update(state);
      this.#counters.update(state);
      if (changed || pace !== "blur" || now - this.#panelsAt >= BLUR_PANEL_INTERVAL) {
        this.#panelsAt = now;
        this.#panels.update(state);
      }
    }
    setText(this.#message, [this.fault, player.notice].filter(Boolean).join("; "));
    this.#progress.update();
    if (moved || changed || this.#boardStale) {
      // Measuring forces layout, so during playback it waits for a sign that the size has changed.
      if (changed || !speed) board.surface.fit();
      this.#boardStale = board.paint(state, now, 1000 / speed);
    }
    return this.#boardStale || isHurried || player.tasks.running.size > 0;
  }

  #arrange({ settings, source, moment }: State): void {
    const wanted = source.setup ? settings.panels : [];
    this.#panels.show(wanted);
    const isDark =
      settings.theme === "auto"
        ? matchMedia("(prefers-color-scheme: dark)").matches
        : settings.theme === "dark";
    const classes = {
      root: true,
      [`controls-${settings.controls}`]: true,
      dark: isDark,
      fill: settings.fill || this.host.element.matches(":fullscreen"),
      "by-columns": moment.byColumns,
      "with-stack": wanted.includes("stack"),
      "with-panels": wanted.length > 0,
    };
    this.element.className = Object.keys(classes)
      .filter((name) => classes[name])
      .join(" ");
    const mistake = source.setup?.mistake;
    setText(this.#bug, mistake ? `This search has a deliberate bug: ${mistake}` : "");
    this.#inks.forEach((ink, index) => {
      this.stage.palette[index] = getComputedStyle(ink).color;
    });
  }
}
