// Hosts that serve, forbid or repeat things.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dist, hostPage, newTab, pageUrl, serve } from "../support/browser.js";
import { published } from "../support/expected.js";
import { comesToRest, memoryOf, openProbed, openProbedHost } from "../support/probes.js";

/** A search too long to measure in one slice, and its length. */
const LARGE = `<n-queens n="15" algorithm="bitmask" speed="30" autoplay></n-queens>`;
const LARGE_LINK = "#n=15&algorithm=bitmask&speed=30";
const LARGE_TOTAL = (2 * (published.treeNodes.byN[15] - 1) + published.solutions.byN[15]).toLocaleString(
  "en",
);

/** Waits for the large search to play and be measured, and gives the number of replies from workers. */
async function playsAndMeasures(frame) {
  await frame.locator(".position").getByText(LARGE_TOTAL).waitFor();
  await frame.locator("[part=counters]").filter({ hasText: /[1-9]/ }).waitFor();
  return frame.evaluate(() => probe.replies);
}

function forgive(page, pattern) {
  page.errors = page.errors.filter((error) => !pattern.test(error));
}

test("the page is one file, from disk or from a server that has nothing else", async (t) => {
  const page = await openProbed(t, "about:blank");
  const origin = await serve({ "/course/lone": readFileSync(join(dist, "index.html")) });
  for (const url of [pageUrl, `${origin}/course/lone`]) {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(url + LARGE_LINK);
    assert.ok(await playsAndMeasures(page));
    assert.deepEqual(
      requests.filter((request) => !/^(blob|data):/.test(request)),
      [url],
    );
  }
});

test("a script from another origin, with the wrong type, still starts its workers", async (t) => {
  const elsewhere = await serve({}, { "content-type": "text/plain" });
  const page = await openProbed(t, await serve({ "/": hostPage(LARGE, `${elsewhere}/queenstep.js`) }));
  assert.ok(await playsAndMeasures(page));
});

test("under a policy with no workers or styles it plays, fully styled, and measures on the main thread", async (t) => {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'";
  const markup = LARGE.replace("autoplay", `autoplay panels="code stack arrays tree solutions"`);
  const page = await openProbed(
    t,
    await serve({ "/": hostPage(markup) }, { "content-security-policy": policy }),
  );
  assert.equal(await playsAndMeasures(page), 0);
  const [board, grid] = [
    await page.locator(".board").boundingBox(),
    await page.getByRole("grid", { name: "Chessboard" }).boundingBox(),
  ];
  assert.ok(board.width === board.height && grid.width < board.width && grid.width > board.width * 0.8);
  forgive(page, /worker/);
});

const WITHOUT_WASM = {
  blocked: { headers: { "content-security-policy": "script-src 'self'" } },
  absent: { prepare: () => delete window.WebAssembly },
  "without SIMD or constructed sheets": {
    prepare: () => {
      WebAssembly.Module = window.CSSStyleSheet = class {
        constructor() {
          throw new TypeError("not supported");
        }
      };
    },
  },
};

for (const [how, { headers, prepare = () => {} }] of Object.entries(WITHOUT_WASM)) {
  test(`with WebAssembly ${how}, the children stay, with a reason`, async (t) => {
    const page = await newTab(t);
    await page.addInitScript(prepare);
    await page.goto(
      await serve({ "/": hostPage("<n-queens autoplay><p>A picture</p></n-queens>") }, headers),
    );
    await page.getByText("needs WebAssembly").waitFor();
    assert.equal(await page.getByText("A picture").isVisible(), true);
    await assert.rejects(
      page.locator("n-queens").evaluate((board) => board.ready),
      /WebAssembly/,
    );
    await page.goto(pageUrl);
    if (!headers) await page.getByText("blocked or missing").waitFor();
  });
}

test("in a sandboxed frame with storage and history denied, it plays and leaves the focus alone", async (t) => {
  const frameTag = `<iframe sandbox="allow-scripts" width="900" height="600" src="/index.html${LARGE_LINK}&embed"></iframe>`;
  const page = await openProbed(t, await serve({ "/": frameTag }));
  const [, frame] = page.frames();
  assert.ok(await playsAndMeasures(frame));
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  await frame.evaluate(() => {
    History.prototype.replaceState = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await frame.getByRole("button", { name: "Pause" }).click();
  await frame.waitForFunction(() => probe.addresses);
  await frame.getByRole("button", { name: "Play" }).click();
});

test("a script included twice and 20 elements share one wasm and one pool, and nothing else", async (t) => {
  const boards = Array.from(
    { length: 20 },
    (_, step) => `<n-queens n="14" step="${step}" style="position: absolute; width: 280px"></n-queens>`,
  );
  const page = await openProbedHost(t, `<script src="/queenstep.js"></script>${boards.join("")}`);
  await page.evaluate(() => board.seek(99));
  await page.waitForFunction(() =>
    [...document.querySelectorAll("n-queens")].every(({ shadowRoot }) =>
      /\d,\d/.test(shadowRoot.querySelector(".position").textContent),
    ),
  );
  const seen = await page.evaluate(() => ({
    steps: [...document.querySelectorAll("n-queens")].map(({ step }) => step),
    instances: probe.memories.length,
    isOnePool: probe.workers <= navigator.hardwareConcurrency,
  }));
  assert.deepEqual(seen, { steps: boards.map((_, step) => step || 99), instances: 1, isOnePool: true });
});

test("paused, out of view or hidden, it asks for no frames", async (t) => {
  const page = await openProbedHost(
    t,
    `<n-queens panels="code stack arrays tree solutions" step="900"></n-queens><div style="height: 5000px"></div>`,
  );
  await comesToRest(page);
  await page.evaluate(() => {
    Object.assign(board, { n: 20, speed: "max" }).play();
    scrollTo(0, 4000);
  });
  await comesToRest(page);
  const step = await page.evaluate(() => board.step);
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForFunction((step) => board.step > step, step);
  await page.evaluate(() => board.toggleAttribute("hidden"));
  await comesToRest(page);
});

test("a wide search that ends at its first solution does not go on to measure the rest", async (t) => {
  const page = await openProbedHost(t, `<n-queens n="16" until="first" step="solution 1"></n-queens>`);
  await comesToRest(page);
  assert.equal(await page.evaluate(() => probe.replies), 0);
  assert.equal(await page.getByText("Measuring").count(), 0);
});

test("added and removed 500 times, it leaves no memory, loops, listeners or workers", async (t) => {
  const page = await openProbedHost(t, "");
  const churn = async (times) => {
    await page.evaluate(async (times) => {
      for (let time = 0; time < times; time++) {
        const isFull = time % 25 === 0;
        const settings = isFull
          ? { n: 16, panels: "code stack arrays tree solutions" }
          : { n: 4, controls: "none" };
        const board = Object.assign(document.createElement("n-queens"), settings, { autoplay: true });
        document.body.append(board);
        await board.ready;
        if (isFull) await probe.idle(3);
        board.remove();
        // Wasm memory never shrinks, so its size would otherwise depend on when the collector ran.
        if (time % 50 === 0) gc();
      }
    }, times);
    await comesToRest(page);
    return memoryOf(page);
  };
  const [before, after] = [await churn(100), await churn(400)];
  const figures = JSON.stringify([before, after]);
  await page.waitForFunction(() => !probe.workers);
  assert.ok(after.nodes <= before.nodes + 2000 && after.listeners <= before.listeners + 200, figures);
  assert.ok(after.heap - before.heap < 2 ** 20 && after.wasm - before.wasm <= 2 ** 20, figures);
});
