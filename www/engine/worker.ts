// The script that each worker runs. The pool provides `port`, in a way that suits the platform.

import { openCursor } from "./cursor.js";
import { initSync, Work } from "./generated/core/queenstep.js";
import type { Batch, Reply } from "./pool.js";

declare const port: {
  onmessage(event: { data: Batch & { module?: WebAssembly.Module } }): void;
  postMessage(reply: Reply): void;
};

const HEARTBEAT = 200;

let current: { key: string; work: Work } | undefined;

port.onmessage = ({ data: { module, setup, counting, parts } }) => {
  if (module) initSync({ module });
  const key = JSON.stringify([setup, counting]);
  if (current?.key !== key) {
    current?.work.free();
    const cursor = openCursor(setup);
    current = { key, work: Work.on(cursor, counting) as Work };
    cursor.free();
  }
  const { work } = current;
  let heard = performance.now();
  const finish = (part: number) => {
    for (;;) {
      const figures = work.work(part);
      if (performance.now() - heard > HEARTBEAT) {
        heard = performance.now();
        port.postMessage(null);
      }
      if (figures) return figures;
    }
  };
  port.postMessage(parts.map(finish));
};
