// Ways to see what a page is doing behind its picture.

import { boardsReady, hostPage, newTab, serve } from "./browser.js";

/** Before any script runs, starts counting in `window.probe`: frames, workers, wasm and history. */
function installProbe(page) {
  return page.addInitScript(() => {
    const probe = { frames: 0, workers: 0, started: 0, replies: 0, memories: [], addresses: 0 };
    const requestFrame = requestAnimationFrame;
    window.probe = probe;
    /** Waits for frames without counting them. */
    probe.idle = async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestFrame);
    };
    window.requestAnimationFrame = (callback) => {
      probe.frames++;
      return requestFrame(callback);
    };
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        probe.workers++;
        probe.started++;
        this.addEventListener("message", () => probe.replies++);
      }
      terminate() {
        probe.workers--;
        super.terminate();
      }
    };
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) {
        super(...args);
        probe.memories.push(Object.values(this.exports).find((item) => item instanceof WebAssembly.Memory));
      }
    };
    history.replaceState = (...args) => {
      probe.addresses++;
      History.prototype.replaceState.apply(history, args);
    };
  });
}

/** Waits until ten frames go by in which the page asks for none. */
export function comesToRest(page) {
  return page.evaluate(async () => {
    for (let tries = 0; tries < 60; tries++) {
      const before = probe.frames;
      await probe.idle(10);
      if (probe.frames === before) return;
    }
    throw new Error("the page keeps asking for frames");
  });
}

/** Bytes, nodes and listeners that outlive garbage collection. */
export async function memoryOf(page) {
  const devtools = await page.context().newCDPSession(page);
  // Finalizers run in tasks of their own, and what they let go of needs another collection.
  for (let round = 0; round < 3; round++) {
    await devtools.send("HeapProfiler.collectGarbage");
    await page.evaluate(() => probe.idle(2));
  }
  const { usedSize: heap } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  await devtools.detach();
  return { heap, nodes, listeners, wasm: await page.evaluate(() => probe.memories[0].buffer.byteLength) };
}

/** Gives the page frames only when it calls `runFrames(count, milliseconds)`. */
export function takeOverFrames(page) {
  return page.evaluate(async () => {
    let [now, id] = [performance.now(), 0];
    const waiting = new Map();
    const requestFrame = requestAnimationFrame.bind(window);
    const cancelFrame = cancelAnimationFrame.bind(window);
    // These ids are negative, to tell them from those of real frames.
    window.requestAnimationFrame = (callback) => {
      waiting.set(--id, callback);
      return id;
    };
    window.cancelAnimationFrame = (id) => (id < 0 ? waiting.delete(id) : cancelFrame(id));
    // Real frames that are already asked for hand over to these, and bring news of the viewport.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestFrame);
    window.runFrames = async (count, milliseconds) => {
      for (let frame = 0; frame < count; frame++) {
        now += milliseconds;
        for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
        for (let hop = 0; hop < 20; hop++) await undefined;
      }
      return waiting.size;
    };
  });
}

/** The board's pixels, as text to compare. */
export const picture = (page, selector = "n-queens") =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => element.shadowRoot.querySelector(".board canvas").toDataURL());

/** A tab with the probe in it, at an address, with its elements ready. */
export async function openProbed(t, url, options = {}) {
  const page = await newTab(t, options);
  await installProbe(page);
  await page.goto(url);
  await boardsReady(page);
  return page;
}

export const openProbedHost = async (t, markup, options = {}) =>
  openProbed(t, await serve({ "/": hostPage(markup) }), options);
