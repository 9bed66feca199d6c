// Starting a worker, in a browser or in Node.

import workerText from "worker-text";

export interface Thread {
  postMessage(message: unknown): void;
  terminate(): void;
  /** Node only: lets the process end while this thread waits for work. */
  unref?(): void;
}

interface NodeThread extends Thread {
  on(event: string, listener: (message: never) => void): void;
}

interface NodeProcess {
  getBuiltinModule?(name: "os"): { availableParallelism(): number };
  getBuiltinModule?(name: "worker_threads"): { Worker: new (code: string, options: object) => NodeThread };
}

// Asked for at run time, so that bundlers see no import of Node's modules.
const node = (globalThis as { process?: NodeProcess }).process;
let blobUrl: string | undefined;

export function cores(): number {
  return (
    node?.getBuiltinModule?.("os").availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1
  );
}

/** Throws where there are no workers. One that is forbidden to start calls `onError` instead. */
export function startThread<T>(onMessage: (message: T) => void, onError: () => void): Thread {
  const threads = typeof Worker === "undefined" && node?.getBuiltinModule?.("worker_threads");
  if (threads) {
    const code = `const port = process.getBuiltinModule("worker_threads").parentPort;${workerText}`;
    const thread = new threads.Worker(code, { eval: true, execArgv: [] });
    thread.on("message", onMessage);
    thread.on("error", onError);
    thread.unref?.();
    return thread;
  }
  // A classic worker from a blob starts on file://, in a sandbox and from another origin's script.
  blobUrl ??= URL.createObjectURL(new Blob(["const port = self;", workerText], { type: "text/javascript" }));
  const worker = new Worker(blobUrl);
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    onError();
  };
  return worker;
}
