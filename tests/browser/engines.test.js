// The main flows in Firefox and WebKit. Every other browser test runs in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import omggif from "omggif";
import { PNG } from "pngjs";
import streams from "../expected/streams.json" with { type: "json" };
import { pageUrl, serve } from "../support/browser.js";
import { ENGINES } from "../support/engines.js";

/** Runs in each page first. */
async function prepare() {
  window.board = document.querySelector("n-queens");
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  window.until = async (condition) => {
    for (let tries = 0; tries < 500 && !condition(); tries++)
      await new Promise((resolve) => setTimeout(resolve, 40));
    return condition();
  };
  window.find = (name, within = document) =>
    [...within.querySelectorAll("button:not([aria-disabled])")].find(
      (button) => button.textContent === name && button.offsetParent,
    );
  window.press = (name, within) => find(name, within).click();
  await board.ready;
}

async function countInWorkers() {
  let replies = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (batch) {
    if (batch.counting) this.addEventListener("message", () => replies++, { once: true });
    postMessage.call(this, batch);
  };
  Object.assign(board, { n: 15, panels: "solutions" });
  await board.seek(0);
  await until(() => board.shadowRoot.querySelector(".outcome"));
  press("Count all", board.shadowRoot);
  const text = await until(() => board.shadowRoot.querySelector(".outcome").textContent);
  return [text, replies > 0];
}

/** The bytes that a button of the Share dialog saves. */
async function exported([tab, button]) {
  let saved;
  HTMLAnchorElement.prototype.click = function () {
    saved = this.href;
  };
  if (!document.querySelector("dialog[open]")) press("Share");
  for (const name of [tab, button]) {
    await until(() => find(name));
    press(name);
  }
  return [...new Uint8Array(await (await fetch(await until(() => saved))).arrayBuffer())];
}

for (const { name, start, missing } of ENGINES) {
  const skip = missing && !process.env.CI && `install ${missing} to run it`;
  test(`${name} loads from disk, plays, seeks, counts in workers, exports and embeds`, {
    skip,
  }, async (t) => {
    const browser = await start();
    t.after(browser.close);
    const open = (url) => browser.open(url).then(() => browser.run(prepare));

    await open(`${pageUrl}#n=14&speed=30`);
    assert.ok(await browser.run(() => until(() => board.step > 5)));
    const [expected] = streams.arraysStates;
    const { queens, solutions } = await browser.run(async (step) => {
      board.pause();
      await board.seek(step);
      return board.snapshot();
    }, expected.step);
    assert.deepEqual([queens.map(({ col }) => col), solutions], [expected.cols, expected.solutions]);
    assert.deepEqual(await browser.run(countInWorkers), [
      "2,279,184 solutions in all, 285,053 unique.",
      true,
    ]);

    await browser.run(() => Object.assign(board, { n: 4, end: 9, panels: "", theme: "light" }).seek(1));
    const picture = PNG.sync.read(Buffer.from(await browser.run(exported, ["Picture", "Save PNG"])));
    const queenAt = 4 * (Math.round(picture.width * 0.19) * picture.width + Math.round(picture.width * 0.17));
    assert.deepEqual([...picture.data.subarray(queenAt, queenAt + 3)], [0x17, 0x1c, 0x2b]);
    assert.equal(
      new omggif.GifReader(Buffer.from(await browser.run(exported, ["GIF", "Save GIF"]))).numFrames(),
      10,
    );
    assert.deepEqual(await browser.run(() => errors), []);

    const scripts = await serve();
    await open(
      await serve({
        "/": `<!doctype html><script src="${scripts}/queenstep.js"></script><n-queens n="6" autoplay speed="max"></n-queens>`,
      }),
    );
    assert.ok(
      await browser.run(() =>
        until(
          () =>
            board.snapshot().done &&
            board.paused &&
            !board.shadowRoot.querySelector(".sentence").textContent.includes("Too fast"),
        ),
      ),
    );
    assert.match(
      await browser.run(() => board.shadowRoot.querySelector(".sentence").textContent),
      /found 4 solutions/,
    );
  });
}
