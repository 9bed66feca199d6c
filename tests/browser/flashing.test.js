import assert from "node:assert/strict";
import { test } from "node:test";
import { boardsReady, hostPage, newTab, serve } from "../support/browser.js";
import { flashingShare, takeOverFrames } from "../support/flashing.js";

const LIMIT = 0.25;
const [BOARD, TREE] = [".board canvas", ".tree canvas"];
const GROUNDS = { light: "background: #fff", dark: "background: #14171f; color: #eee" };

async function open(t, theme) {
  const markup = `<body style="margin: 0; ${GROUNDS[theme]}">
    <n-queens n="4" loop panels="tree" fill style="height: 100vh"></n-queens>`;
  const page = await newTab(t);
  await page.addInitScript(takeOverFrames);
  await page.goto(await serve({ "/": hostPage(markup) }));
  await boardsReady(page);
  return page;
}

/** The canvas, theme, board, algorithm and speeds that change the most. */
const PLAYS = [
  [BOARD, "light", 4, "bitmask", [3, 10, 30]],
  [BOARD, "light", 4, "brute-force", [10]],
  [BOARD, "light", 8, "arrays", [3, 1000]],
  [BOARD, "dark", 4, "bitmask", [3, 10]],
  [BOARD, "dark", 6, "min-conflicts", [10]],
  [TREE, "light", 6, "bitmask", [3, 10, 1000]],
];

test("playback does not flash, at any speed", async (t) => {
  const pages = { light: await open(t, "light"), dark: await open(t, "dark") };
  const shares = {};
  for (const [selector, theme, n, algorithm, speeds] of PLAYS) {
    const page = pages[theme];
    for (const speed of speeds) {
      await page.evaluate(
        async (settings) => {
          await Object.assign(board, settings).seek(3);
          window.steps = new Set();
          board.play();
        },
        { n, algorithm, speed },
      );
      const share = await page.evaluate(flashingShare, {
        selector,
        beforeFrame: "() => steps.add(board.step)",
      });
      assert.ok(await page.evaluate(() => steps.size > 2));
      assert.ok(
        share < LIMIT,
        `${selector}, ${theme}, ${algorithm} ${n} at ${speed} steps a second: ${share}`,
      );
      shares[speed] = Math.max(shares[speed] ?? 0, Math.round(share * 100));
    }
  }
  t.diagnostic(`largest flashing share in percent, by speed: ${JSON.stringify(shares)}`);
});

test("seeking at every frame, as a drag or a scrolled article does, does not flash", async (t) => {
  const page = await open(t, "light");
  for (const [selector, n, stride] of [
    [BOARD, 8, 170],
    [TREE, 6, 13],
  ]) {
    await page.evaluate((n) => Object.assign(board, { n }).seek(0), n);
    const share = await page.evaluate(flashingShare, {
      selector,
      beforeFrame: `(frame) => board.seek(frame * ${stride})`,
    });
    assert.ok(share < LIMIT, `${selector}: ${share}`);
    t.diagnostic(`largest flashing share of ${selector} in percent: ${Math.round(share * 100)}`);
  }
});

test("the measure does see flashing where there is some", async (t) => {
  const page = await open(t, "dark");
  const beforeFrame = `(frame) => {
    const context = board.shadowRoot.querySelector("${BOARD}").getContext("2d");
    Object.assign(context, { fillStyle: frame % 10 < 5 ? "#000" : "#fff" }).fillRect(0, 0, 999, 999);
  }`;
  assert.equal(await page.evaluate(flashingShare, { selector: BOARD, beforeFrame }), 1);
});
