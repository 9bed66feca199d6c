import assert from "node:assert/strict";
import { test } from "node:test";
import { button, findBoard, openServed, openView, picker, reload, says } from "../support/app.js";
import { frames, openApp, openHost, snapshot } from "../support/browser.js";
import { freshRun } from "../support/expected.js";

const openStop = (page) => page.locator("[data-step]:visible");

test("the lesson is walked by Page Down alone, and its figures are those of the board", async (t) => {
  const page = await openApp(t, "#view=lesson");
  await findBoard(page);
  const slides = await page.locator("[data-step]").count();
  const texts = [];
  for (let slide = 1; slide <= slides; slide++) {
    await page.waitForFunction((slide) => {
      const stop = board.querySelectorAll("[data-step]")[slide - 1];
      return board.stop === slide && board.destination === board.step && !stop.querySelector("output:empty");
    }, slide);
    const [state, counts] = await openStop(page).evaluate((stop) => [
      board.snapshot(),
      [...stop.querySelectorAll("output")].map((it) => [it.dataset.count, it.value]),
    ]);
    for (const [name, text] of counts)
      assert.equal(text, (state[name] ?? state.solutions + state.invalid).toLocaleString("en"));
    assert.equal(await page.locator(".lesson [part=message]").textContent(), "");
    // A sentence with a counter in it is found only as that counter, so the stop is read whole as well.
    const pieces = page.locator("n-queens:visible").getByText(/./).filter({ visible: true });
    texts.push([await openStop(page).innerText(), ...(await pieces.allInnerTexts())]);
    await page.keyboard.press("PageDown");
  }
  const said = texts.map((pieces) => pieces.join(" "));
  for (const figure of [
    "256: each of the 4 rows",
    "only 16 placements",
    "take 2,056 placements for 92",
    "1,141,190,302.",
  ])
    assert.ok(
      said.some((text) => text.includes(figure)),
      figure,
    );
  const question = said.find((text) => text.includes("Which is better"));
  assert.doesNotMatch(question.replaceAll("or the fewest?", ""), /few|MRV/);
});

test("a link from version 0.1 opens its stop, and the address follows", async (t) => {
  const page = await openApp(t, "#n=4&step=21&panels=code+stack&view=lesson&stop=5&slide=2");
  await findBoard(page);
  assert.deepEqual(await snapshot(page), await freshRun({ n: 4 }, 21));
  await button(page, "Next").click();
  await page.waitForFunction(() => location.hash.endsWith("view=lesson&stop=5&slide=3"));
  await picker(page, "Lesson stop").selectOption("2");
  await says(page, "The simplest plan");
  assert.equal(await picker(page, "Size").count(), 0);
});

test("the lesson leaves the settings and the step as it found them, even across a reload", async (t) => {
  const page = await openServed(t, "#n=6&algorithm=scan&step=31&start=5&end=90&loop&panels=tree");
  const settings = () => page.evaluate(() => ({ ...board.settings, step: board.step }));
  const before = await settings();
  await openView(page, "Learn");
  await button(page, "Next").click();
  await button(page, "Step back").click();
  const stepped = await snapshot(page);
  await reload(page);
  await says(page, "The puzzle is to place");
  assert.deepEqual(await snapshot(page), stepped);
  await openView(page, "Watch");
  assert.deepEqual(await settings(), before);
});

test("the copied lesson runs in a teacher's own page, reworded and reordered", async (t) => {
  const page = await openApp(t, "#view=lesson");
  await page.evaluate(() => {
    navigator.clipboard.write = async ([item]) => {
      window.text = await (await item.getType("text/plain")).text();
    };
  });
  await button(page, "Copy as HTML").click();
  await says(page, "Copied.");
  const [, opening, ...stops] = (await page.evaluate(() => text)).trim().split("\n");
  // Its counts read without the script, at stops that were never opened too.
  assert.match(stops[6], />114<\/output>/);
  assert.doesNotMatch(stops.join(""), /><\/output>/);
  const own = await openHost(
    t,
    `${opening}${stops[6].replace("comes after", "takes")}${stops[0]}</n-queens>`,
  );
  await frames(own);
  assert.equal(await openStop(own).innerText(), "The first solution takes 114 invalid boards.");
  await button(own, "Next").click();
  assert.deepEqual(await snapshot(own), await freshRun({ n: 8, pins: "3,3" }, 0));
});
