// One press of Run: from a program's text to its verdict and its picture. It runs in the worker.

import { judge } from "./answers/judge.js";
import { excerpt } from "./answers/value.js";
import { chooseAndExamine } from "./choose.js";
import { type Examination, examine, expectationOf } from "./examine.js";
import { LIMITS } from "./limits.js";
import { Follower } from "./picture/follow.js";
import type { Picture } from "./picture/picture.js";
import { type Entry, findEntries } from "./program/entries.js";
import { type Language, straighten, tidy } from "./program/text.js";
import { Program } from "./run/program.js";
import type { Runtime } from "./run/runtime.js";
import type { Verdict } from "./verdict.js";

export interface Report {
  verdict: Verdict;
  entries: Entry[];
  /** Which of the entries was used. */
  entry?: number;
  /** What each size returned, and the start of what it printed. */
  outputs: { n: number; returned?: string; printed: string }[];
}

export interface Drawing {
  picture?: Picture;
  /** The variables that can be followed. */
  variables: string[];
}

const OUTPUT_SHOWN = 4000;

export class Session {
  #examination?: Examination;
  #follower?: Follower;

  constructor(
    private readonly runtime: Runtime,
    private readonly language: Language,
    private readonly onRun: (n: number) => Promise<void> = async () => {},
  ) {}

  /** Judges a program through the entry at this index, or else through the likeliest. */
  async judge(text: string, index?: number): Promise<Report> {
    this.#examination = this.#follower = undefined;
    const { runtime, language, onRun } = this;
    const [source, outline] = this.#parse(tidy(text));
    if ("syntax" in outline)
      return { verdict: { kind: "syntax", ...outline.syntax }, entries: [], outputs: [] };
    const entries = findEntries(outline.parts, source, language);
    if (entries.length === 0)
      return { verdict: { kind: "unknown", reason: "no-entry" }, entries, outputs: [] };
    const programs = entries.map((entry) => new Program(runtime, source, entry, onRun));
    const chosen = programs[index ?? -1];
    const examination = await (chosen ? examine(chosen) : chooseAndExamine(programs));
    this.#examination = examination;
    await this.#checkLoneBoard(examination);
    const outputs = examination.runs.map(({ reply: { n, returned }, terminal: { output } }) => ({
      n,
      returned: returned === undefined ? undefined : excerpt(returned),
      printed: output.length > OUTPUT_SHOWN ? `${output.slice(0, OUTPUT_SHOWN)}…` : output,
    }));
    return { verdict: examination.verdict, entries, entry: programs.indexOf(examination.program), outputs };
  }

  /** Draws the search of the program last judged. */
  async draw(n?: number, variable?: string): Promise<Drawing> {
    if (!this.#examination) return { variables: [] };
    this.#follower ??= await Follower.survey(this.#examination);
    const picture = await (n ? this.#follower.draw(n, variable) : this.#follower.drawBest());
    return { picture, variables: this.#follower.variables };
  }

  #parse(source: string) {
    const outline = this.runtime.outline(source);
    const straight = "syntax" in outline ? straighten(source) : source;
    return straight === source
      ? ([source, outline] as const)
      : ([straight, this.runtime.outline(straight)] as const);
  }

  /** A script that prints one board may have meant to print all. If so, it searches on and finds no other. */
  async #checkLoneBoard(examination: Examination): Promise<void> {
    const { verdict, program, runs } = examination;
    const { entry } = program;
    if (
      verdict.kind !== "right" ||
      verdict.gives !== "one" ||
      entry.kind !== "constant" ||
      entry.n > LIMITS.n
    )
      return;
    const { picture } = await this.draw();
    if (picture?.solutions !== 1 || picture.isCut || picture.events.at(-1)?.kind === "solution") return;
    examination.verdict = judge(
      runs.map(({ reply }) => reply),
      { ...expectationOf(program), wantsAll: true },
    );
  }
}
