import { onlyKeys, refuse, wholeNumber } from "../engine/check.js";
import type * as wasm from "./generated/queenstep.js";
import { LogReader } from "./generated/queenstep.js";
import { refusing } from "./refusal.js";
import { loadChecker } from "./wasm.js";

export const MAX_LOG_N = 14;
export const MAX_LOG_MEGABYTES = 50;

/** Characters read in one turn, which takes about a millisecond. */
const PIECE = 2 ** 16;

export interface TraceOptions {
  /** The board's width, 1 to 14; by default, what the log shows, or else 8. */
  n?: number;
  /** The number that the log gives its first row and column; by default, what the log shows. */
  base?: 0 | 1 | null;
}

/** The verdict on a log. Its facts count squares from 0, and its messages as the log does. */
export interface TraceReport extends Omit<wasm.Report, "fault" | "firstMissed" | "mistake"> {
  /** The first thing that a correct solver would not print. */
  fault: wasm.Fault | null;
  /** The first solution that the log lacks, and where the search passed it by. */
  firstMissed: wasm.Missed | null;
  /** The classic mistake whose search places exactly the same queens in the same order. */
  mistake: wasm.Mistake | null;
}

/** One log on its way to a report. Each method is a generator that yields after a millisecond or so. */
export class Check {
  #reader: LogReader | undefined;
  #review: wasm.LogReview | undefined;

  constructor(options: TraceOptions) {
    onlyKeys(options, ["n", "base"]);
    const { n, base = null } = options;
    if (n !== undefined) wholeNumber("n", n, 1, MAX_LOG_N);
    if (base !== null && base !== 0 && base !== 1) refuse("base", "0 or 1", base);
    loadChecker();
    this.#reader = new LogReader(n, base);
  }

  /** Reads more of the log, and yields how many of these characters it has read. */
  *read(text: string): Generator<number, void> {
    const encoder = new TextEncoder();
    const bytes = new Uint8Array(PIECE);
    for (let start = 0; start < text.length; ) {
      // The buffer fills before the slice ends, and only with whole characters, so no emoji is split.
      const { read, written } = encoder.encodeInto(text.slice(start, start + PIECE + 1), bytes);
      refusing(() => this.#reader?.feed(bytes.subarray(0, written)));
      start += read;
      yield start;
    }
  }

  /** Ends the log and judges it, yielding the share that is done. */
  *judge(): Generator<number, TraceReport> {
    const reader = this.#reader as LogReader;
    // Finishing frees the reader, even if it throws.
    this.#reader = undefined;
    const review = refusing(() => reader.finish());
    this.#review = review;
    for (;;) {
      const report = refusing(() => review.work());
      if (report) {
        const { fault = null, firstMissed = null, mistake = null } = report;
        return { ...report, fault, firstMissed, mistake };
      }
      yield review.progress();
    }
  }

  /** The steps to play, packed, once the log is judged. */
  events(): Uint16Array {
    return (this.#review as wasm.LogReview).events();
  }

  free(): void {
    this.#reader?.free();
    this.#review?.free();
  }
}
