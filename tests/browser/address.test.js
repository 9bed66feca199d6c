import assert from "node:assert/strict";
import { test } from "node:test";
import { follow, openServed, picker, reload, says } from "../support/app.js";
import { frames, openApp, pageUrl, reaches, showsMessage, snapshot } from "../support/browser.js";
import { freshRun } from "../support/expected.js";
import { openProbed } from "../support/probes.js";

const addressBecomes = (page, hash) => page.waitForFunction((hash) => location.hash === hash, hash);
const isPaused = (page) => page.evaluate(() => board.paused);

test("a link with a step opens paused there, and any other plays with the released defaults", async (t) => {
  const page = await openApp(t, "#n=6&algorithm=scan&step=31");
  assert.deepEqual(await snapshot(page), await freshRun({ n: 6, algorithm: "scan" }, 31));
  assert.equal(await isPaused(page), true);
  await follow(page, "#N=6&step=1,000&autoplay");
  assert.equal(await isPaused(page), false);
  await follow(page, "#theme=dark");
  assert.deepEqual(await page.evaluate(() => [board.n, board.panels, board.speed, board.paused]), [
    8,
    [],
    3,
    false,
  ]);
});

test("the page is ready only once it shows its link's step", async (t) => {
  const page = await openApp(t, "#n=20&step=300,000,000");
  assert.equal((await snapshot(page)).step, 3e8);
});

test("an address that is due to be written does not replace a link just followed", async (t) => {
  const page = await openApp(t, "#n=6&step=0");
  await page.evaluate(async () => {
    location.hash = "#n=4&step=31";
    await board.seek(5);
  });
  await page.waitForFunction(() => document.querySelector("n-queens").step === 31);
});

test("the address is written on pause and after a seek, not at each step", async (t) => {
  const page = await openProbed(t, `${pageUrl}#n=10&speed=100`);
  await page.waitForFunction(() => board.step > 60);
  assert.equal(await page.evaluate(() => probe.addresses), 0);
  await page.evaluate(() => board.seek(5000));
  await page.waitForFunction(() => /step=5\d{3}&.*autoplay/.test(location.hash));
  await page.keyboard.press("Space");
  await addressBecomes(page, `#n=10&step=${(await snapshot(page)).step}&speed=100`);
});

test("a reload straight after quick moves loses none of them", async (t) => {
  const page = await openServed(t, "#n=10&step=0");
  await page.evaluate(async () => {
    for (const step of [5, 6, 77]) await board.seek(step);
  });
  await reload(page);
  assert.deepEqual(await snapshot(page), await freshRun({ n: 10 }, 77));
  await addressBecomes(page, "#n=10&step=77");
});

test("a change during a long seek reaches the address", async (t) => {
  const page = await openApp(t, "#n=4&step=0");
  await page.evaluate(() => location.assign("#n=32&step=999999999999"));
  await says(page, /Seeking/);
  await picker(page, "Size").selectOption("8");
  await addressBecomes(page, "#n=8&step=0");
});

test("a write that the browser refuses or drops is tried again", async (t) => {
  const page = await openApp(t, "#n=4&step=0");
  await page.evaluate(() => {
    const fates = [
      () => {},
      () => History.prototype.replaceState.call(history, null, "", "https://example.org/"),
    ];
    history.replaceState = (...args) =>
      (fates.shift() ?? History.prototype.replaceState).apply(history, args);
    return board.seek(9);
  });
  await addressBecomes(page, "#n=4&step=9");
});

test("a link with a bad value gives the same board in an open tab as on a reload, and names the value", async (t) => {
  const page = await openApp(t, "#n=4&step=31");
  for (const typed of ["", "0", "8.5", "33", "<img>"]) {
    await follow(page, `#n=${typed}&step=2`);
    await showsMessage(page, RegExp(`1 to 32, not "?${typed}"?\\.$`));
    assert.deepEqual(await snapshot(page), await freshRun({ n: 8 }, 2));
  }
  await reload(page);
  assert.deepEqual(await snapshot(page), await freshRun({ n: 8 }, 2));
});

test("a link that opens with bad settings keeps its good ones, and says so until something is changed", async (t) => {
  const page = await openApp(t, "#n=5&step=abc&size=6&view=quiz");
  await showsMessage(page, /step must/);
  await says(page, /"size".*view must be one of/s);
  assert.equal(await page.evaluate(() => board.n), 5);
  await picker(page, "Size").selectOption("6");
  await frames(page);
  assert.deepEqual((await page.getByRole("alert").allTextContents()).filter(Boolean), []);
});

test("embed leaves only the element", async (t) => {
  const page = await openApp(t, "#n=4&step=3&embed");
  assert.equal(await page.getByRole("combobox").or(page.getByRole("navigation")).count(), 0);
  await page.keyboard.press("ArrowRight");
  await reaches(page, 4);
  await addressBecomes(page, "#n=4&step=4&embed");
});
