// Runs programs for the page, each in its language's sandbox.

import { LIMITS } from "./limits.js";
import { detectLanguage, type Language } from "./program/text.js";
import { Ended, Sandbox } from "./sandbox/frame.js";
import type { Drawing, Report } from "./session.js";
import { loadSibling, MissingFile } from "./sibling.js";
import type { Doubt } from "./verdict.js";

export type Progress = { stage: "preparing" | "loading" | "starting" } | { stage: "running"; n: number };

const unknown = (reason: Doubt, facts: { n?: number; detail?: string } = {}): Report => ({
  verdict: { kind: "unknown", reason, ...facts },
  entries: [],
  outputs: [],
});

export class Runner {
  /** Python is slow to start, so its sandbox is kept between runs. */
  #python?: { sandbox: Sandbox; started: Promise<unknown> };
  /** Where the latest program ran. */
  #latest?: Sandbox;
  #runs = 0;

  /** The report on a program. Nothing, if the run is stopped. */
  async judge(
    text: string,
    entry: number | undefined,
    onProgress: (progress: Progress) => void,
  ): Promise<Report | undefined> {
    this.abandon();
    const run = this.#runs;
    const language = detectLanguage(text);
    if (text.trim() === "") return unknown("empty");
    if (text.length > LIMITS.programCharacters) return unknown("long");
    if (language === "other") return unknown("language");
    let n: number | undefined;
    onProgress({ stage: "preparing" });
    try {
      const sandbox = await this.#open(language, (progress) => run === this.#runs && onProgress(progress));
      if (run !== this.#runs) return undefined;
      this.#latest = sandbox;
      return await sandbox.ask({ kind: "judge", text, entry }, (size) => {
        n = size;
        onProgress({ stage: "running", n });
      });
    } catch (error) {
      if (run !== this.#runs) return undefined;
      if (error instanceof MissingFile) return unknown("missing", { detail: error.file });
      if (!(error instanceof Ended)) throw error;
      const detail = error.reason === "failed" ? error.message : undefined;
      return unknown(
        n === undefined ? "start" : /call stack|recursion/i.test(error.message) ? "depth" : "died",
        { n, detail },
      );
    }
  }

  /** The search of the program last judged. Nothing, if its sandbox has gone. */
  async draw(n?: number, variable?: string): Promise<Drawing | undefined> {
    return this.#latest?.ask({ kind: "draw", n, variable }).catch(() => undefined);
  }

  /** Lets go of the latest run, sparing Python unless a program has hold of it. */
  abandon(): void {
    if (this.#latest !== this.#python?.sandbox || this.#latest?.isJudging) this.#latest?.close();
    this.#latest = undefined;
    this.#runs++;
  }

  /** Ends whatever is running, at once. */
  stop(): void {
    this.abandon();
    this.#python?.sandbox.close();
  }

  async #open(language: Language, onProgress: (progress: Progress) => void): Promise<Sandbox> {
    if (language === "javascript") {
      this.#latest = new Sandbox();
      const sandbox = this.#latest;
      return sandbox.ask({ kind: "start" }).then(() => sandbox);
    }
    if (!this.#python?.sandbox.isOpen) {
      const sandbox = new Sandbox();
      onProgress({ stage: "loading" });
      const started = loadSibling("queenstep-python.js").then((python) => {
        onProgress({ stage: "starting" });
        return sandbox.ask({ kind: "start", python });
      });
      started.catch(() => sandbox.close());
      this.#python = { sandbox, started };
    }
    const { sandbox, started } = this.#python;
    await started;
    return sandbox;
  }
}
