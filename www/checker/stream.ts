// Checks a log of any size without blocking a frame.

import { nextTask, SLICE, type TaskOptions } from "../engine/slices.js";
import { Check, type TraceOptions, type TraceReport } from "./check.js";

/** The share of the whole job that reading the text takes. */
const READING = 0.6;
/** Bytes of a file decoded at once. */
const CHUNK = 2 ** 19;

export interface CheckedLog {
  report: TraceReport;
  /** The steps to play, packed. */
  events: Uint16Array;
}

/** The text of a file, a piece at a time, each with the share of the file that has been read. */
export async function* textOf(file: Blob): AsyncGenerator<[string, number]> {
  // PowerShell's `>` writes UTF-16, which begins with this mark.
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const decoder = new TextDecoder(first === 0xff && second === 0xfe ? "utf-16le" : "utf-8");
  for (let start = 0; start < file.size; start += CHUNK) {
    const end = Math.min(start + CHUNK, file.size);
    const bytes = await file.slice(start, end).arrayBuffer();
    yield [decoder.decode(bytes, { stream: end < file.size }), end / file.size];
  }
}

export async function readLog(
  log: string | Blob,
  options: TraceOptions = {},
  { signal, onProgress }: TaskOptions = {},
): Promise<CheckedLog> {
  let deadline = performance.now() + SLICE;
  async function sliced<T>(turns: Generator<number, T>, share: (done: number) => number): Promise<T> {
    for (;;) {
      signal?.throwIfAborted();
      const turn = turns.next();
      if (turn.done) return turn.value;
      if (performance.now() < deadline) continue;
      onProgress?.(share(turn.value));
      await nextTask();
      deadline = performance.now() + SLICE;
    }
  }

  const check = new Check(options);
  try {
    if (typeof log === "string") await sliced(check.read(log), (read) => (READING * read) / log.length);
    else for await (const [text, share] of textOf(log)) await sliced(check.read(text), () => READING * share);
    const report = await sliced(check.judge(), (share) => READING + (1 - READING) * share);
    return { report, events: check.events() };
  } finally {
    check.free();
  }
}
