import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardsReady,
  frames,
  openApp,
  pageUrl,
  reaches,
  showsMessage,
  snapshot,
} from "../support/browser.js";
import { freshRun } from "../support/expected.js";
import { openProbed } from "../support/probes.js";

const follow = (page, hash) =>
  page.evaluate((hash) => {
    location.hash = hash;
    return new Promise((resolve) => addEventListener("hashchange", () => resolve()));
  }, hash);
const addressBecomes = (page, hash) => page.waitForFunction((hash) => location.hash === hash, hash);
const isPaused = (page) => page.evaluate(() => board.paused);

test("a link with a step opens paused there, unless it has autoplay", async (t) => {
  const page = await openApp(t, "#n=6&algorithm=scan&step=31");
  assert.deepEqual(await snapshot(page), await freshRun({ n: 6, algorithm: "scan" }, 31));
  assert.equal(await isPaused(page), true);
  await follow(page, "#N=6&step=1,000&autoplay");
  assert.equal(await isPaused(page), false);
});

test("the page is ready only once it shows its link's step", async (t) => {
  const page = await openApp(t, "#n=20&step=300,000,000");
  assert.equal((await snapshot(page)).step, 3e8);
});

test("a link with no step goes to the start of the same search", async (t) => {
  const page = await openApp(t, "#n=6&speed=0.001");
  await page.keyboard.press("End");
  await page.waitForFunction(() => board.snapshot().done);
  await follow(page, "#n=6&speed=0.001&view=watch");
  await reaches(page, 0);
});

test("an address that is due to be written does not replace a link just followed", async (t) => {
  const page = await openApp(t, "#n=6&step=0");
  await page.evaluate(async () => {
    let write;
    const { setTimeout } = window;
    window.setTimeout = (callback) => {
      write = callback;
    };
    await board.seek(5);
    window.setTimeout = setTimeout;
    location.hash = "#n=4&step=31";
    write();
  });
  await reaches(page, 31);
});

test("the address is written on pause and after a seek, not at each step, and survives a reload", async (t) => {
  const page = await openProbed(t, `${pageUrl}#n=10&speed=100`);
  await page.waitForFunction(() => board.step > 60);
  assert.equal(await page.evaluate(() => probe.addresses), 0);
  await page.evaluate(() => board.seek(5000));
  await page.waitForFunction(() => /step=5\d{3}&.*autoplay/.test(location.hash));
  await page.keyboard.press("Space");
  await addressBecomes(page, `#n=10&step=${(await snapshot(page)).step}&speed=100`);
  await page.evaluate(() => board.seek(77));
  await addressBecomes(page, "#n=10&step=77&speed=100");
  await page.reload();
  await boardsReady(page);
  assert.deepEqual(await snapshot(page), await freshRun({ n: 10 }, 77));
});

test("a bad link gets a message, and the last good state stays", async (t) => {
  const page = await openApp(t, "#n=4&step=31");
  for (const typed of ["", "0", "-1", "8.5", "abc", "33", "<img>"]) {
    await follow(page, `#n=${typed}&step=2`);
    await showsMessage(page, RegExp(`1 to 32, not "?${typed}"?$`));
    assert.deepEqual(await snapshot(page), await freshRun({ n: 4 }, 31));
  }
});

test("a link that opens with a bad setting keeps its good ones, and says so until something is changed", async (t) => {
  const page = await openApp(t, "#n=5&step=abc");
  await showsMessage(page, /step must/);
  assert.equal(await page.evaluate(() => board.n), 5);
  await page.getByRole("combobox", { name: "Size" }).selectOption("6");
  await page.locator("[part=message]").waitFor({ state: "hidden" });
});

test("an unknown name in a link is pointed out while it plays", async (t) => {
  const page = await openApp(t, "#size=6&speed=30");
  await page.waitForFunction(() => board.step > 2);
  await showsMessage(page, /"size"/);
});

test("embed leaves only the element", async (t) => {
  const page = await openApp(t, "#n=4&step=3&embed");
  await frames(page);
  assert.equal(await page.locator("#toolbar").getByRole("combobox").count(), 0);
  await page.keyboard.press("ArrowRight");
  await addressBecomes(page, "#n=4&step=4&embed");
});
