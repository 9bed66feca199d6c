// What is being shared: the page's settings, as narrowed down in the dialog and shown by its preview.

import { h, type NQueensElement, type Settings, type Source, setupOf } from "../../toolkit.js";
import { readAddress, writeAddress } from "../address.js";
import type { App } from "../app.js";

export class Choice {
  /** It has a fork of its own, so the page's board never moves. */
  readonly preview: NQueensElement = h("n-queens", { controls: "minimal" });
  /** Hand-placed queens or a log, which no address can describe. */
  readonly isRecording: boolean;
  /** Where others can open this page; unknown when it came from disk. */
  pageUrl = location.protocol.startsWith("http") ? location.href.split("#")[0] : undefined;
  autoplay: boolean;
  controls: Settings["controls"];

  constructor(private readonly app: App) {
    const { settings, player } = app;
    const { loop, speed, theme } = settings;
    this.isRecording = !player.source.setup;
    this.autoplay = player.playing;
    this.controls = settings.controls;
    Object.assign(this.preview, setupOf(settings), { loop, speed, theme });
    this.preview.controller.show(player.source.fork());
    if (!this.isRecording) Object.assign(this.preview, { start: settings.start, end: settings.end });
  }

  get source(): Source {
    return this.preview.controller.player.source;
  }

  get palette(): string[] {
    return this.preview.controller.view.stage.palette;
  }

  get settings(): Settings {
    const { autoplay, controls } = this;
    const { start, end, loop, theme } = this.preview.controller.settings;
    const place = this.isRecording
      ? { start: 0, end: null, step: 0 }
      : { start, end, step: this.source.step };
    return {
      ...this.app.settings,
      ...place,
      ...(autoplay && { step: null }),
      autoplay,
      controls,
      loop,
      theme,
    };
  }

  /** For the whole page, with its open activity. */
  get address(): string {
    const { view = "watch" } = document.documentElement.dataset;
    const { embed: _, ...place } = readAddress(location.hash).page;
    const page = view === "watch" ? {} : { ...place, view };
    return writeAddress({ ...this.settings, controls: this.app.settings.controls }, page);
  }

  fileName(extension: string, detail = ""): string {
    return `queenstep-${this.source.moment().n}${detail}.${extension}`;
  }
}
