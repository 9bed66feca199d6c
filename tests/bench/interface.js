// Times the element and the page in Chromium.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as api from "../../dist/lib/index.js";
import { root } from "../../scripts/run.js";
import { logOf } from "./grid.js";
import { installProbes } from "./probes.js";
import { responding } from "./responding.js";
import { ALL_PANELS, median, SCRIPT, yardstick } from "./setting.js";

const FRAME_RATE = "60 frames/s";

/** Opens a fresh tab for `use`. A target that starts with `#` is the app's address, and any other is markup. */
function tabs(browser, origin) {
  return async (target, use, { slowdown = 1, viewport = { width: 1280, height: 720 } } = {}) => {
    const page = await browser.newPage({ viewport });
    await page.addInitScript(installProbes);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
      rate: slowdown,
    });
    if (!target.startsWith("#")) {
      await page.route("**/host", (route) =>
        route.fulfill({ contentType: "text/html", body: `<!doctype html>${target}` }),
      );
    }
    await page.goto(target.startsWith("#") ? `${origin}/dist/index.html${target}` : `${origin}/host`);
    await page.evaluate(() => {
      window.board = document.querySelector("n-queens");
      return board.ready;
    });
    const result = await use(page);
    await page.close();
    return result;
  };
}

async function* starting(inTab) {
  const markup = `<link rel="preload" as="script" href="/dist/queenstep.js"><n-queens></n-queens>
    <script>onload = () => setTimeout(() => {
      const start = performance.now();
      document.head.append(Object.assign(document.createElement("script"), { src: "/dist/queenstep.js" }));
      window.took = customElements.whenDefined("n-queens").then(() => document.querySelector("n-queens").ready)
        .then(() => new Promise(requestAnimationFrame)).then(() => performance.now() - start);
    }, 200)</script>`;
  for (const slowdown of [1, 4]) {
    const times = [];
    const took = (page) => page.waitForFunction(() => window.took).then(() => page.evaluate(() => took));
    for (let run = 0; run < 5; run++) times.push(await inTab(markup, took, { slowdown }));
    yield [
      `script start to first board, CPU ÷ ${slowdown}`,
      `${median(times)} ms`,
      slowdown === 1 ? "100 ms" : "250 ms, toward 150 ms",
    ];
  }
}

async function* playing(inTab) {
  const watch = (page) => page.evaluate(() => watchFrames((elapsed) => elapsed < 3000));
  const board = '<n-queens autoplay loop controls="minimal" style="width: 280px; float: left"></n-queens>';
  yield [
    "20 playing elements",
    await inTab(SCRIPT + board.repeat(20), watch, { viewport: { width: 1440, height: 1800 } }),
    FRAME_RATE,
  ];

  yield* await inTab("#n=32&speed=max", async (page) => {
    await page.waitForFunction(() => board.step > 1e9);
    const before = await page.evaluate(() => [board.step, wasmMegabytes(), longTasks.splice(0)]);
    const rate = await watch(page);
    const [step, memory, longTasks] = await page.evaluate(() => [
      board.step,
      wasmMegabytes(),
      window.longTasks,
    ]);
    const billions = ((step - before[0]) / 1e9).toFixed(1);
    return [
      ["top speed, n=32", `${rate}; ${longTasks.length} tasks over 50 ms`, "none over 50 ms"],
      [`its wasm memory over ${billions} × 10^9 steps`, `${before[1]} MB, then ${memory} MB`, "flat"],
    ];
  });

  for (const n of [8, 16]) {
    yield* await inTab(`#n=${n}&step=0&loop&panels=${ALL_PANELS}`, async (page) => {
      await page.locator(".marks").waitFor({ state: "attached" });
      const rows = [];
      for (const speed of [3, 10, 1000]) {
        await page.evaluate((speed) => Object.assign(board, { speed }).play(), speed);
        rows.push([`all panels, n=${n}, playing at ${speed}`, await watch(page), FRAME_RATE]);
      }
      const scrubbing = await page.evaluate(() => {
        const slider = board.shadowRoot.querySelector("[type=range]");
        slider.dispatchEvent(new PointerEvent("pointerdown"));
        return watchFrames((elapsed) => {
          slider.value = Math.floor((slider.max * elapsed) / 3100);
          slider.dispatchEvent(new Event(elapsed < 3000 ? "input" : "pointerup"));
          return elapsed < 3000;
        });
      });
      const zooming = await page.evaluate(() => {
        const tree = board.shadowRoot.querySelector(".tree-view");
        tree.focus();
        return watchFrames((elapsed, frame) => {
          tree.dispatchEvent(
            new WheelEvent("wheel", frame % 2 ? { deltaX: 40 } : { deltaY: elapsed < 1500 ? 90 : -90 }),
          );
          return elapsed < 3000;
        });
      });
      rows.push(
        [`all panels, n=${n}, scrubbing`, scrubbing, FRAME_RATE],
        [`tree, n=${n}, panning and zooming`, zooming, FRAME_RATE],
      );
      if (n === 16)
        rows.push([
          "wasm memory after that",
          `${await page.evaluate(() => wasmMegabytes())} MB`,
          "16 MB, toward 4 MB",
        ]);
      return rows;
    });
  }
}

async function timed(page, action) {
  await page.evaluate(() => longTasks.splice(0));
  const start = performance.now();
  await action();
  const time = Math.round(performance.now() - start);
  return `${time} ms; ${await page.evaluate(() => longTasks.length)} tasks over 50 ms`;
}

async function* files(inTab) {
  const gif = await inTab("#n=8&step=0&end=199", async (page) => {
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    await press("Share");
    await press("GIF");
    await page.getByLabel("Width").selectOption("480");
    return timed(page, () => Promise.all([page.waitForEvent("download"), press("Save GIF")]));
  });
  yield ["GIF, 200 frames at 480 px", gif, "3,000 ms"];
  for (const megabytes of [5, 50]) {
    const path = join(root, "target/bench-log.txt");
    await writeFile(path, logOf(api, megabytes));
    const check = async (page) => {
      await page.getByRole("button", { name: "Other languages" }).click();
      return timed(page, () =>
        page
          .locator("[type=file]")
          .setInputFiles(path)
          .then(() => page.locator(".verdict").waitFor()),
      );
    };
    yield [
      `checking a ${megabytes} MB file in the page`,
      await inTab("#n=12&view=check", check),
      "responsive",
    ];
  }
}

export async function* interfaceRows(browser, origin) {
  const inTab = tabs(browser, origin);
  for (const rows of [starting, responding, playing, files]) {
    yield yardstick(inTab);
    yield* rows(inTab);
  }
}
