import type { Examination } from "../examine.js";
import { LIMITS } from "../limits.js";
import { type Fit, fitVariables } from "./fit.js";
import { type Picture, pictureOf } from "./picture.js";

/** Large enough to tell the board from other variables, and small enough to trace them all. */
const SURVEY = { n: 6, lines: 15_000 };
/** The smallest size with a search worth watching. */
const SMALLEST_SHOWN = 4;
const MOST_TRIED = 3;

/** Draws an examined program's search, by running it again under a tracer. */
export class Follower {
  private constructor(
    private readonly examination: Examination,
    private readonly fits: Fit[],
  ) {}

  static async survey(examination: Examination): Promise<Follower> {
    const { program, verdict } = examination;
    const n = program.entry.kind === "constant" ? program.entry.n : SURVEY.n;
    const { notes = [] } = await program.start()(n, { only: null, idle: [], lines: SURVEY.lines });
    return new Follower(examination, fitVariables(notes, n, verdict.kind !== "right"));
  }

  get variables(): string[] {
    return this.fits.map(({ name }) => name);
  }

  /** The picture of one variable, or of the first that gives one. */
  async draw(n: number, name?: string): Promise<Picture | undefined> {
    const fits = this.fits.filter((fit) => fit.name === (name ?? fit.name));
    for (const fit of fits.slice(0, MOST_TRIED)) {
      const { program, verdict } = this.examination;
      const lines = verdict.kind === "endless" && n < SURVEY.n ? SURVEY.lines : LIMITS.tracedLines;
      const run = await program.start()(n, { only: fit.name, idle: fit.idle, lines });
      const picture = pictureOf(run, fit, this.examination);
      if (picture) return picture;
    }
    return undefined;
  }

  /** The picture at the size that shows most: the one that fails, unless there is nothing to see there. */
  async drawBest(): Promise<Picture | undefined> {
    const { program, verdict } = this.examination;
    if (program.entry.kind === "constant") return this.draw(program.entry.n);
    const n = verdict.kind === "right" || verdict.kind === "syntax" ? SURVEY.n : (verdict.n ?? SURVEY.n);
    const picture = await this.draw(n);
    if (n >= SMALLEST_SHOWN || picture?.misstep || (picture && verdict.kind === "crash")) return picture;
    return (await this.draw(SMALLEST_SHOWN)) ?? picture;
  }
}
