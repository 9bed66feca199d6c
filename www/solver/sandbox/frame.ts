// A worker inside a frame that has no origin, no network and no reach into the page.

import workerText from "solver-worker";
import { LIMITS } from "../limits.js";
import type { Message, Request, Results } from "./messages.js";

/** The worker inherits this policy. The `sandbox` attribute alone would leave it the network. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const DOCUMENT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  addEventListener("message", ({ data, ports }) => {
    window.worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.postMessage(null, ports);
  }, { once: true });
</script>`;

/** A program is stopped from within. Silence for this long means that it could not be, or that the worker has died. */
const SILENCE = { start: 60_000, run: (LIMITS.secondsPerSize + 4) * 1000 };

/** Why a request got no result. */
export class Ended extends Error {
  constructor(
    readonly reason: "stopped" | "silent" | "failed",
    message: string = reason,
  ) {
    super(message);
  }
}

interface Waiter {
  kind: Request["kind"];
  resolve(result: never): void;
  reject(error: Ended): void;
  onRun?(n: number): void;
}

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #port: MessagePort;
  readonly #waiters: Waiter[] = [];
  #timer?: ReturnType<typeof setTimeout>;
  #ended?: Ended;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => this.#hear(data);
    const frame = Object.assign(this.#frame, { hidden: true, srcdoc: DOCUMENT });
    frame.setAttribute("sandbox", "allow-scripts");
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(workerText, "*", [port2]), {
      once: true,
    });
    document.body.append(frame);
  }

  get isOpen(): boolean {
    return !this.#ended;
  }

  get isJudging(): boolean {
    return this.#waiters.some(({ kind }) => kind === "judge");
  }

  ask<Kind extends Request["kind"]>(
    request: Request & { kind: Kind },
    onRun?: Waiter["onRun"],
  ): Promise<Results[Kind]> {
    return new Promise((resolve, reject) => {
      if (this.#ended) return reject(this.#ended);
      if (this.#waiters.push({ kind: request.kind, resolve, reject, onRun }) === 1) this.#wait();
      this.#port.postMessage(request);
    });
  }

  /** Taking the frame away ends its worker, whatever that is doing. */
  close(ended = new Ended("stopped")): void {
    this.#ended ??= ended;
    clearTimeout(this.#timer);
    this.#port.close();
    this.#frame.remove();
    for (const { reject } of this.#waiters.splice(0)) reject(ended);
  }

  #wait(): void {
    clearTimeout(this.#timer);
    const [waiter] = this.#waiters;
    const patience = waiter?.kind === "start" ? SILENCE.start : SILENCE.run;
    if (waiter) this.#timer = setTimeout(() => this.close(new Ended("silent")), patience);
  }

  #hear(message: Message): void {
    if (message.kind === "running") this.#waiters[0]?.onRun?.(message.n);
    else if (message.kind === "done") this.#waiters.shift()?.resolve(message.result as never);
    else this.close(new Ended("failed", message.message));
    this.#wait();
  }
}
