import assert from "node:assert/strict";
import { test } from "node:test";
import { boardsReady, newTab, pageUrl } from "../support/browser.js";
import { flashingShare, takeOverFrames } from "../support/flashing.js";

const LIMIT = 0.25;
const BOARD = ".board canvas";

async function open(t, colorScheme) {
  const page = await newTab(t, { colorScheme });
  await page.addInitScript(takeOverFrames);
  await page.goto(`${pageUrl}#n=4&step=0&loop&panels=tree`);
  await boardsReady(page);
  return page;
}

test("playback does not flash, at any speed", async (t) => {
  const page = await open(t, "light");
  const searches = [
    [4, "bitmask"],
    [4, "brute-force"],
    [8, "arrays"],
  ];
  const shares = {};
  for (const speed of [3, 10, 30, 1000]) {
    for (const [n, algorithm] of searches) {
      const from = await page.evaluate(
        async (settings) => {
          Object.assign(board, settings);
          await board.seek(3);
          board.play();
          return board.step;
        },
        { n, algorithm, speed },
      );
      const selector = n === 8 && speed === 10 ? ".view canvas" : BOARD;
      const share = await page.evaluate(flashingShare, { selector });
      assert.notEqual(await page.evaluate(() => board.step), from);
      assert.ok(share < LIMIT, `${algorithm} ${n} at ${speed} steps a second: ${share}`);
      shares[speed] = Math.max(shares[speed] ?? 0, Math.round(share * 100));
    }
  }
  t.diagnostic(`largest flashing share in percent, by speed: ${JSON.stringify(shares)}`);
});

test("seeking at every frame, as a drag or a scrolled article does, does not flash", async (t) => {
  const page = await open(t, "light");
  await page.evaluate(() => Object.assign(board, { n: 8, panels: "" }).seek(0));
  const beforeFrame = "(frame) => board.seek(frame * 170)";
  const share = await page.evaluate(flashingShare, { selector: BOARD, beforeFrame });
  assert.ok(share < LIMIT, `${share}`);
  t.diagnostic(`largest flashing share in percent: ${Math.round(share * 100)}`);
});

test("the measure does see flashing where there is some", async (t) => {
  const page = await open(t, "dark");
  const beforeFrame = `(frame) => {
    const context = board.shadowRoot.querySelector("${BOARD}").getContext("2d");
    Object.assign(context, { globalAlpha: 1, fillStyle: frame % 10 < 5 ? "#000" : "#fff" }).fillRect(0, 0, 999, 999);
  }`;
  assert.equal(await page.evaluate(flashingShare, { selector: BOARD, beforeFrame }), 1);
});
