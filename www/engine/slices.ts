import { onlyKeys, refuse } from "./check.js";

/** Milliseconds of work that still leave a frame time to be drawn. */
export const SLICE = 6;

/** How to follow and stop something slow. */
export interface TaskOptions {
  /** Aborting it rejects the promise with the signal's reason. */
  signal?: AbortSignal;
  /** Called now and then with the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export function checkTask(task: TaskOptions, ...otherKeys: string[]): void {
  onlyKeys(task, ["signal", "onProgress", ...otherKeys]);
  const { signal, onProgress } = task;
  if (signal !== undefined && !signal?.throwIfAborted) refuse("signal", "an AbortSignal", signal);
  if (onProgress !== undefined && typeof onProgress !== "function")
    refuse("onProgress", "a function", onProgress);
}

let lastPause = Promise.resolve();

/** A timer would be held back 4 ms, or a second in a hidden tab. */
function message(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Lets other tasks run. Jobs queue here, so that a frame waits for one slice however many there are. */
export function nextTask(): Promise<void> {
  lastPause = lastPause.then(message);
  return lastPause;
}

/** Calls `turn` until it returns true, for one slice at most. Returns whether it did. */
export function oneSlice(turn: () => boolean): boolean {
  const deadline = performance.now() + SLICE;
  while (!turn()) if (performance.now() > deadline) return false;
  return true;
}

/**
 * Calls `turn` until it returns true, pausing between slices; `share` says how far it has got.
 * Work that fits in one slice is done before this returns.
 */
export async function inSlices(turn: () => boolean, task: TaskOptions, share: () => number): Promise<void> {
  task.signal?.throwIfAborted();
  while (!oneSlice(turn)) {
    task.onProgress?.(share());
    await nextTask();
    task.signal?.throwIfAborted();
  }
}

/** Runs one task at a time: starting another aborts the last. */
export class Latest {
  #running: { controller: AbortController; result?: Promise<unknown> } | undefined;

  get busy(): boolean {
    return this.#running !== undefined;
  }

  run<T>(task: (signal: AbortSignal) => Promise<T>, outer?: AbortSignal): Promise<T> {
    this.abort();
    const controller = new AbortController();
    const running: { controller: AbortController; result?: Promise<T> } = { controller };
    const relay = () => controller.abort(outer?.reason);
    this.#running = running;
    if (outer?.aborted) relay();
    outer?.addEventListener("abort", relay);
    running.result = task(controller.signal).finally(() => {
      outer?.removeEventListener("abort", relay);
      if (this.#running === running) this.#running = undefined;
    });
    return running.result;
  }

  abort(): void {
    // Being replaced is no fault of a caller who is not waiting for the result.
    this.#running?.result?.catch(() => {});
    this.#running?.controller.abort();
    this.#running = undefined;
  }
}

export function isAbort(error: unknown): boolean {
  return (error as Error | undefined)?.name === "AbortError";
}
