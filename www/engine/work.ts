// Sharing out the parts of a count or a measurement.

import { wholeNumber } from "./check.js";
import type { Work } from "./generated/core/queenstep.js";
import { type Batch, poolSize, runOnWorker } from "./pool.js";
import { checkTask, inSlices, oneSlice, type TaskOptions } from "./slices.js";

export interface WorkOptions extends TaskOptions {
  /** The most workers to use; 0 stays on the calling thread. By default, one for each core. */
  workers?: number;
}

export function checkWorkOptions(options: WorkOptions): void {
  checkTask(options, "workers");
  if (options.workers !== undefined) wholeNumber("workers", options.workers, 0, 1024);
}

/** Milliseconds: long enough to hide a message's delay, short enough to cancel and to share fairly. */
const BATCH_TIME = 25;

/** Does every part of `work`, which was made from `job`, and records the results in it. */
export async function finish(work: Work, job: Omit<Batch, "parts">, options: WorkOptions): Promise<void> {
  const { signal, onProgress, workers = poolSize() } = options;
  const total = work.parts();
  const todo = Array.from({ length: total }, (_, part) => part);
  let recorded = 0;
  const record = (part: number, figures: Float64Array) => {
    work.record(part, figures);
    recorded++;
  };

  const turn = () => {
    const part = todo.at(-1);
    if (part === undefined) return true;
    const figures = work.work(part);
    if (figures) record(todo.pop() as number, figures);
    return false;
  };

  let stopped = false;
  const lanes = Math.min(workers, poolSize());
  const lane = async () => {
    for (let size = 1; todo.length && !stopped; ) {
      const parts = todo.splice(-Math.min(size, Math.ceil(todo.length / (2 * lanes))));
      const sent = performance.now();
      const reply = await runOnWorker({ ...job, parts }, signal);
      if (stopped || !reply) return void todo.push(...parts);
      for (const [index, part] of parts.entries()) record(part, reply[index] as Float64Array);
      onProgress?.(recorded / total);
      size = performance.now() - sent < BATCH_TIME ? size * 2 : Math.ceil(size * 0.75);
    }
  };

  signal?.throwIfAborted();
  // Small jobs are over before a worker could start.
  if (!oneSlice(turn)) {
    try {
      await untilAborted(Promise.all(Array.from({ length: lanes }, lane)), signal);
    } finally {
      stopped = true;
    }
    // Whatever the workers left is done here.
    await inSlices(turn, options, () => recorded / total);
  }
  onProgress?.(1);
}

function untilAborted(promise: Promise<unknown>, signal: AbortSignal | undefined): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
