import assert from "node:assert/strict";
import { test } from "node:test";
import { button, follow, jump, part, picker, queensOn, says, setting, type } from "../support/app.js";
import {
  boardsReady,
  frames,
  newTab,
  openApp,
  pageUrl,
  reaches,
  serve,
  snapshot,
} from "../support/browser.js";
import { freshRun } from "../support/expected.js";
import { picture, takeOverFrames } from "../support/probes.js";

const timeline = (page) => page.getByRole("slider", { name: "Timeline" });

test("the bare page states the puzzle, solves 4 queens within 15 seconds, and then offers 8", async (t) => {
  const page = await newTab(t);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pageUrl);
  await boardsReady(page);
  await page.getByRole("heading", { name: /^Place .*queens so that none attacks another/ }).waitFor();
  await part(page, "tree").waitFor();
  assert.equal(await button(page, "Now try 8 queens").count(), 0);
  await takeOverFrames(page);
  await page.evaluate(() => runFrames(150, 100));
  assert.deepEqual([await snapshot(page), requests], [await freshRun({ n: 4 }, 31), [pageUrl]]);
  await button(page, "Now try 8 queens").dispatchEvent("click");
  assert.deepEqual(await page.evaluate(() => [board.n, board.paused]), [8, false]);
});

test("a queen drops in over several frames", async (t) => {
  const page = await openApp(t, "#n=4&step=0");
  await frames(page, 3);
  const early = await page.evaluate(async () => {
    await board.seek(1);
    return board.shadowRoot.querySelector(".board canvas").toDataURL();
  });
  await page.waitForFunction(
    (early) => board.shadowRoot.querySelector(".board canvas").toDataURL() !== early,
    early,
  );
});

test("the pointer gets an answer, which goes when it leaves", async (t) => {
  const page = await openApp(t, "#n=6&step=8", { reducedMotion: "reduce" });
  await frames(page, 3);
  const plain = await picture(page);
  await page.locator("#square-4-4").hover();
  assert.notEqual(await picture(page), plain);
  await page.mouse.move(0, 0);
  assert.equal(await picture(page), plain);
});

test("the transport's buttons and jumps go where they say", async (t) => {
  const page = await openApp(t, "#n=4&step=0");
  for (const [to, step] of [
    ["Next dead end", 4],
    ["Next solution", 31],
    ["End", 78],
    ["Previous solution", 48],
    ["Start", 0],
  ]) {
    await jump(page, to);
    await reaches(page, step);
  }
  await button(page, "Step forward").dblclick();
  await button(page, "Step back").click();
  await reaches(page, 1);
  await page.getByRole("slider", { name: "Speed" }).press("End");
  assert.equal(await page.evaluate(() => board.speed), "max");
});

test("the timeline and the list tell a bug's false claims from true solutions", async (t) => {
  const page = await openApp(t, "#n=6&mistake=one-diagonal&step=solution+40&panels=solutions");
  const dots = async (kind) =>
    (await page.locator(`.marks .${kind}`).getAttribute("d")).split("M").length - 1;
  assert.deepEqual([await dots("true"), await dots("false")], [4, 79]);
  assert.equal(await page.locator(".tile.false[aria-current=true]").textContent(), "Claim 40, false");
});

test("the timeline marks each solution, follows a drag, and has coarse keys", async (t) => {
  const page = await openApp(t, "#n=8&step=0");
  const places = (await page.locator(".marks .true").getAttribute("d")).match(/(?<=M)\S+/g).map(Number);
  assert.deepEqual([places.length, Math.round(places[0] * 17_868)], [92, 982]);
  await timeline(page).press("ArrowUp");
  await reaches(page, 179);
  await timeline(page).click();
  assert.ok(Math.abs((await snapshot(page)).step - 17_868 / 2) < 100);
});

test("a thumb that is held while measuring ends gets the whole timeline", async (t) => {
  const page = await openApp(t, "#n=4&step=0");
  await picker(page, "Size").selectOption("16");
  await timeline(page).hover({ position: { x: 8, y: 15 } });
  await page.mouse.down();
  await says(page, "/ 19,178,647,470");
  await page.mouse.up();
  assert.equal(await timeline(page).getAttribute("max"), "19178647470");
  await type(page, "Step", "12,345,678,901");
  await reaches(page, 12_345_678_901);
});

test("a scroll that starts on the timeline does not seek, and a tap does", async (t) => {
  const page = await openApp(t, "#n=4&step=0", {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 844 },
  });
  const box = await timeline(page).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const up of [10, 40, 90]) await touch("touchMove", { x, y: y - up });
  await touch("touchEnd");
  await frames(page);
  assert.deepEqual([(await snapshot(page)).step, await timeline(page).inputValue()], [0, "0"]);
  await page.touchscreen.tap(x, y);
  await reaches(page, 39);
});

test("settings change the search, and what no longer fits is dropped with a word", async (t) => {
  const page = await openApp(t, "#n=8&step=9&start=5");
  await setting(page, "Number squares", "1");
  assert.equal((await snapshot(page)).step, 9);
  await setting(page, "Pinned queens", "1,2 8,5");
  assert.equal(await queensOn(page), "0,1 7,4");
  await picker(page, "Size").selectOption("5");
  await says(page, "1 pinned queen did not fit");
  assert.equal(await queensOn(page), "0,1");
  await button(page, "Switch off: 1 pinned queen").click();
  await setting(page, "Deliberate bug", "no-undo");
  await setting(page, "Fill the board", "columns");
  await says(page, "The deliberate bug does not go with that");
  await setting(page, "Look for", "first");
  await jump(page, "End");
  assert.deepEqual(await snapshot(page), await freshRun({ n: 5, by: "columns", until: "first" }, 16));
});

test("refused pins stay in their field, with the reason in the board's own numbers", async (t) => {
  const page = await openApp(t, "#n=8&step=9&labels=chess&view=worksheet");
  await button(page, "Settings").click();
  await type(page, "Pinned queens", "a1 c3");
  await says(page, /pins must not attack each other, but (a1 and c3|c3 and a1) do/);
  assert.equal(await page.getByRole("textbox", { name: "Pinned queens" }).inputValue(), "a1 c3");
  await type(page, "Pinned queens", "a1 c2");
  await page.getByText("must not attack").waitFor({ state: "detached" });
});

test("a bug is labelled, and its first wrong step says what is wrong", async (t) => {
  const page = await openApp(t, "#n=4&step=0");
  for (const [mistake, name, sentence] of [
    ["one-diagonal", "Tests one diagonal", /though the queen on .* attacks her/],
    ["abs-index", "Indexes with abs()", /is safe, but is refused: abs/],
    ["no-undo", "Forgets to undo", /is safe, but is refused: the arrays/],
    ["early-base-case", "Stops a row early", /Claim 1 is false: row 3 has no queen/],
  ]) {
    await follow(page, `#n=4&step=0&mistake=${mistake}`);
    await says(page, `Deliberate bug: ${name}`);
    await button(page, "Go to the first wrong step").click();
    await part(page, "sentence").filter({ hasText: sentence }).waitFor();
  }
});

test("presenting fills the screen with larger type, and the clicker still steps", async (t) => {
  const page = await openApp(t, "#n=4&step=0");
  const typeSize = () =>
    part(page, "sentence").evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  const before = await typeSize();
  await button(page, "Present").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press("PageDown");
  await reaches(page, 1);
  assert.ok((await typeSize()) >= Math.max(before * 1.3, 22));
  // The pointer is still where Present was.
  await page.waitForFunction(() => {
    const header = document.querySelector("header");
    return !header.getAnimations().length && getComputedStyle(header).opacity === "0";
  });
});

test("minimal.html animates the events without the element", async (t) => {
  const page = await newTab(t);
  await page.goto(`${await serve()}/minimal.html`);
  // Each event shows too briefly to wait for a particular one.
  await says(page, /^(place|remove) [1-5] \d$/);
});
