// What can only be seen from a process of its own: memory, workers and the exit.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";
import { root } from "../../scripts/run.js";
import { published } from "../support/expected.js";

/** Runs a function in a new Node, with the package and a view of its wasm memory. Gives its result. */
async function inProcess(main, ...args) {
  const code = `
    const memories = [];
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) { super(...args); memories.push(Object.values(this.exports).find((item) => item instanceof WebAssembly.Memory)); }
    };
    const wasmBytes = () => memories[0]?.buffer.byteLength ?? 0;
    const result = await (${main})({ ...(await import("queenstep")), wasmBytes }, ...${JSON.stringify(args)});
    console.log(JSON.stringify(result));`;
  const flags = ["--expose-gc", "--input-type=module", "--eval", code];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, flags, {
    cwd: root,
    timeout: 60_000,
  });
  assert.equal(stderr, "");
  return JSON.parse(stdout);
}

test("importing the package and the element on a server starts nothing", async () => {
  const seen = await inProcess(async ({ wasmBytes }) => [
    typeof (await import("queenstep/element")).NQueensElement,
    wasmBytes(),
  ]);
  assert.deepEqual(seen, ["function", 0]);
});

test("returned arrays are unchanged after wasm memory grows", async () => {
  const [before, after] = await inProcess(({ Search, wasmBytes }) => {
    const search = new Search();
    const [events, snapshot, bytes] = [search.take(100), search.snapshot(), wasmBytes()];
    const read = () => JSON.stringify([[...events], snapshot]);
    const first = read();
    const crowd = [];
    while (wasmBytes() === bytes) crowd.push(new Search({ n: 32 }));
    search.take(100);
    return [first, read()];
  });
  assert.equal(after, before);
});

test("memory levels off for a caller who never frees", async () => {
  const sizes = await inProcess(async ({ Search, solutions, count, wasmBytes }) => {
    const sizes = [];
    for (let round = 0; round < 20; round++) {
      for (let made = 0; made < 200; made++) {
        await new Search({ n: 12 }).seek(500);
        solutions({ n: 6 }).next();
        await count({ n: 5 });
      }
      gc();
      await new Promise((resolve) => setTimeout(resolve, 10));
      sizes.push(wasmBytes());
    }
    return sizes;
  });
  assert.ok(sizes.at(-1) <= sizes[4] * 1.5, String(sizes));
});

test("nothing keeps the process alive after a count, finished or aborted", async () => {
  const holding = await inProcess(async ({ count }) => {
    const controller = new AbortController();
    await count({ n: 17 }, { signal: controller.signal, onProgress: () => controller.abort() }).catch(
      () => {},
    );
    await count({ n: 16 });
    return process.getActiveResourcesInfo().filter((kind) => /Timeout|MessagePort|Worker/.test(kind));
  });
  assert.deepEqual(holding, []);
});

for (const fate of ["is killed", "throws", "cannot start"]) {
  test(`a count is still right when a worker ${fate}`, async () => {
    const [total, started] = await inProcess(async ({ count }, fate) => {
      const threads = process.getBuiltinModule("worker_threads");
      let started = 0;
      threads.Worker = class extends threads.Worker {
        constructor(code, options) {
          started++;
          if (fate === "cannot start") throw new Error("no threads");
          super(fate === "throws" ? "throw new Error('broken')" : code, options);
          if (started === 1) this.once("message", () => this.terminate());
        }
      };
      return [(await count({ n: 16 })).total, started];
    }, fate);
    assert.ok(started > 0);
    assert.equal(total, published.solutions.byN[16]);
  });
}
