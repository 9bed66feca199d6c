/** An init script that lets a benchmark see the wasm's memory, the frames and the long tasks. */
export function installProbes() {
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      const memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
      window.wasmMegabytes = () => (memory.buffer.byteLength / 1e6).toFixed(2);
      return instance;
    },
  });

  /** The frame rate and the longest wait for a frame, while `eachFrame` returns true. */
  window.watchFrames = async (eachFrame) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    let [count, last, longest] = [0, start, 0];
    while (eachFrame(last - start, count)) {
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      [count, longest, last] = [count + 1, Math.max(longest, now - last), now];
    }
    return `${((count * 1000) / (last - start)).toFixed(1)} frames/s, longest gap ${Math.round(longest)} ms`;
  };

  window.longTasks = [];
  new PerformanceObserver((list) =>
    longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "longtask" });
}
