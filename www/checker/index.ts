import { grouped, onlyKeys, refuse, wholeNumber } from "../engine/check.js";
import { replay } from "../engine/recording.js";
import { checkTask, inSlices, type TaskOptions } from "../engine/slices.js";
import type { Source } from "../engine/source.js";
import type * as wasm from "./generated/queenstep.js";
import { LogReader } from "./generated/queenstep.js";
import { loadChecker } from "./wasm.js";

/** The longest log that is read: 50 MB. */
export const MAX_LOG_BYTES = 50 * 2 ** 20;
export const MAX_LOG_N = 14;

/** Characters read in one turn, which takes about a millisecond. */
const PIECE = 2 ** 16;
/** The share of the whole job that reading the text takes. */
const READING = 0.6;

export interface TraceOptions {
  /** The board's width, 1 to 14; by default 8. */
  n?: number;
  /** The number that the log gives its first row and column; by default, what the log shows. */
  base?: 0 | 1 | null;
}

/** The verdict on a log. Its messages number squares as the log does. */
export interface TraceReport extends Omit<wasm.Report, "fault" | "firstMissed"> {
  /** The first thing that a correct solver would not print. */
  fault: wasm.Fault | null;
  /** The first solution that the log lacks, and where the search passed it by. */
  firstMissed: wasm.Missed | null;
}

/** One log on its way to a report. */
class Check {
  readonly #text: string;
  readonly #n: number;
  #read = 0;
  #stage: LogReader | wasm.LogReview | undefined;
  #report: wasm.Report | undefined;

  constructor(text: string, options: TraceOptions) {
    if (typeof text !== "string") refuse("text", "a string", text);
    onlyKeys(options, ["n", "base"]);
    const { n = 8, base = null } = options;
    wholeNumber("n", n, 1, MAX_LOG_N);
    if (base !== null && base !== 0 && base !== 1) refuse("base", "0 or 1", base);
    // Every character is at least a byte. The reader counts the bytes themselves as it goes.
    if (text.length > MAX_LOG_BYTES) {
      throw new RangeError(`text must be at most 50 MB, not ${grouped(text.length)} characters`);
    }
    loadChecker();
    this.#text = text;
    this.#n = n;
    this.#stage = new LogReader(n, base);
  }

  /** Works for a millisecond or so, and returns whether the report is ready. */
  turn(): boolean {
    const stage = this.#stage;
    if (!(stage instanceof LogReader)) {
      this.#report = stage?.work();
    } else if (this.#read < this.#text.length) {
      stage.feed(new TextEncoder().encode(this.#text.slice(this.#read, this.#read + PIECE)));
      this.#read += PIECE;
    } else {
      // The reader is freed even if this throws.
      this.#stage = undefined;
      this.#stage = stage.finish();
    }
    return this.#report !== undefined;
  }

  get progress(): number {
    if (this.#stage instanceof LogReader) return READING * Math.min(1, this.#read / this.#text.length || 0);
    return READING + (1 - READING) * (this.#stage?.progress() ?? 0);
  }

  get report(): TraceReport {
    const report = this.#report as wasm.Report;
    return { ...report, fault: report.fault ?? null, firstMissed: report.firstMissed ?? null };
  }

  replay(): Source {
    return replay(this.#n, (this.#stage as wasm.LogReview).events());
  }

  free(): void {
    this.#stage?.free();
  }
}

/** Checks the `place ROW COL`, `remove ROW COL` and `solution` lines that a solver printed. */
export function checkTrace(text: string, options: TraceOptions = {}): TraceReport {
  const check = new Check(text, options);
  try {
    while (!check.turn());
    return check.report;
  } finally {
    check.free();
  }
}

/** Does the same in slices, and also gives the log's events to play. The caller frees `source`. */
export async function readLog(
  text: string,
  options: TraceOptions = {},
  task: TaskOptions = {},
): Promise<{ report: TraceReport; source: Source }> {
  checkTask(task);
  const check = new Check(text, options);
  try {
    await inSlices(
      () => check.turn(),
      task,
      () => check.progress,
    );
    return { report: check.report, source: check.replay() };
  } finally {
    check.free();
  }
}
