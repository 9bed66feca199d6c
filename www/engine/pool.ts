// The workers that every search shares. They start when needed and end when idle.

import type { Setup } from "./options.js";
import { cores, startThread, type Thread } from "./threads.js";
import { loadWasm } from "./wasm.js";

export interface Batch {
  setup: Setup;
  counting: boolean;
  parts: number[];
}

/** The figures of each part, or null to say that the worker is still at it. */
export type Reply = Float64Array[] | null;

interface Request {
  batch: Batch;
  signal: AbortSignal | undefined;
  settle(reply: Reply): void;
}

const IDLE_LIFE = 1500;
/** A killed worker gives no sign, so one that is silent this long is taken for dead. */
const SILENCE = 3000;

const waiting: Request[] = [];
const hands = new Set<Hand>();

let size: number | undefined;

export function poolSize(): number {
  size ??= Math.min(cores(), 16);
  return size;
}

/** Resolves to null if the batch was aborted or no worker could finish it. */
export function runOnWorker(batch: Batch, signal: AbortSignal | undefined): Promise<Reply> {
  return new Promise((settle) => {
    waiting.push({ batch, signal, settle });
    dispatch();
  });
}

function dispatch(): void {
  for (let request = waiting[0]; request; request = waiting[0]) {
    const idle = [...hands].find((hand) => !hand.request);
    if (!idle && hands.size >= poolSize()) return;
    waiting.shift();
    try {
      request.signal?.throwIfAborted();
      (idle ?? new Hand()).start(request);
    } catch {
      request.settle(null);
    }
  }
}

class Hand {
  request: Request | undefined;
  #thread: Thread = startThread<Reply>(
    (reply) => this.#hear(reply),
    () => this.#retire(),
  );
  #module: WebAssembly.Module | undefined = loadWasm();
  #timer: ReturnType<typeof setTimeout> | undefined;

  start(request: Request): void {
    this.#retireAfter(SILENCE);
    this.#thread.postMessage({ ...request.batch, module: this.#module });
    this.#module = undefined;
    this.request = request;
    hands.add(this);
  }

  #hear(reply: Reply): void {
    if (reply) {
      this.request?.settle(reply);
      this.request = undefined;
      this.#retireAfter(IDLE_LIFE);
      (this.#timer as { unref?(): void }).unref?.();
      dispatch();
    } else {
      this.#retireAfter(this.request?.signal?.aborted ? 0 : SILENCE);
    }
  }

  #retireAfter(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retire(), delay);
  }

  #retire(): void {
    clearTimeout(this.#timer);
    this.#thread.terminate();
    hands.delete(this);
    this.request?.settle(null);
    dispatch();
  }
}
