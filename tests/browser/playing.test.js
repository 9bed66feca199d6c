import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, openHost, showsMessage, snapshot } from "../support/browser.js";
import { arraysStates, freshRun } from "../support/expected.js";
import { memoryOf, openProbedHost, takeOverFrames } from "../support/probes.js";

test("one loop plays at one rate, whatever the screen and however often Play is pressed", async (t) => {
  const page = await openHost(t, `<n-queens speed="10" controls="minimal"></n-queens>`);
  await takeOverFrames(page);
  for (const hertz of [60, 144]) {
    const { loops, step, afterHiding } = await page.evaluate(async (hertz) => {
      await board.seek(0);
      for (let press = 0; press < 20; press++) board.play();
      const loops = await runFrames(2 * hertz + 1, 1000 / hertz);
      const { step } = board;
      await runFrames(1, 600_000);
      board.pause();
      return { loops, step, afterHiding: board.step };
    }, hertz);
    // One plays, and one may be settling a queen.
    assert.ok(loops <= 2);
    assert.ok(Math.abs(step - 20) <= 1 && afterHiding - step <= 3, `${step}, then ${afterHiding}`);
  }
});

test("after changes in mid-animation the state is that of a fresh run, whatever workers were doing", async (t) => {
  const page = await openProbedHost(t, `<n-queens n="16" speed="1000" autoplay></n-queens>`);
  await page.waitForFunction(() => probe.started);
  for (const change of [{ n: 15 }, { algorithm: "scan" }, { step: 77_777 }, { n: 8, algorithm: "arrays" }]) {
    await page.evaluate((change) => void Object.assign(board, change), change);
    await frames(page, 3);
    const [options, seen] = await page.evaluate(() => [
      { n: board.n, algorithm: board.algorithm },
      board.snapshot(),
    ]);
    assert.deepEqual(seen, await freshRun(options, seen.step));
  }
  await page.waitForFunction(() => !probe.workers);
  await page.getByText("/ 17,868").waitFor();
  assert.equal(await page.locator("[part=message]").textContent(), "");
});

test("tiny and hopeless searches end with a sentence that says what was found", async (t) => {
  const page = await openHost(t, `<n-queens speed="max"></n-queens>`);
  for (const [n, pins, hasText] of [
    [1, "", /found 1 solution/],
    [2, "", /no solution: 2/],
    [3, "", /no solution: 3/],
    [4, "0,0", /no solution: these pins/],
    [1, "0,0", /Solution 1/],
  ]) {
    await page.evaluate(
      (search) => {
        Object.assign(board, search).play();
        return new Promise((resolve) => board.addEventListener("ended", () => resolve()));
      },
      { n, pins },
    );
    await page.locator("[part=sentence]").filter({ hasText }).waitFor();
  }
});

test("a bad n gets a message, and the last good state stays", async (t) => {
  const page = await openHost(t, `<n-queens n="4" step="31"></n-queens>`);
  for (const typed of ["", "0", "-1", "8.5", "abc", "33"]) {
    await page.evaluate((typed) => board.setAttribute("n", typed), typed);
    await showsMessage(page, RegExp(`1 to 32, not "?${typed}"?\\.$`));
    assert.deepEqual(await snapshot(page), await freshRun({ n: 4 }, 31));
  }
  await page.evaluate(() => board.setAttribute("n", "5"));
  await page.locator("[part=message]").waitFor({ state: "hidden" });
});

test("at top speed on the largest board, frames stay short, memory flat, and Pause works", async (t) => {
  const page = await openProbedHost(t, `<n-queens n="32" speed="max" autoplay></n-queens>`);
  await frames(page, 30);
  const before = await memoryOf(page);
  await frames(page, 60);
  const after = await memoryOf(page);
  assert.ok(
    after.wasm - before.wasm <= 2 ** 18 && after.heap - before.heap < 2 ** 20,
    JSON.stringify([before, after]),
  );
  // A clock that leaps makes the first turn use up the frame, so a frame that ignored it would never end.
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 50);
  });
  await page.getByRole("button", { name: "Pause" }).click();
  const { step } = await snapshot(page);
  await frames(page);
  assert.ok(step > 1e5);
  assert.equal((await snapshot(page)).step, step);
});

test("counters past 2^32 are shown exactly, and survive JSON", async (t) => {
  const { n, cols, ...counters } = arraysStates.at(-1);
  const page = await openHost(t, `<n-queens n="${n}" step="${counters.step}"></n-queens>`);
  const seen = JSON.parse(await page.evaluate(() => JSON.stringify(board.snapshot())));
  assert.deepEqual(seen, { ...seen, ...counters });
  await page.getByText(counters.rejected.toLocaleString("en")).waitFor();
});

test("playback goes on when listeners seek, throw, change the search or move the element", async (t) => {
  const page = await openHost(t, `<n-queens n="4" speed="200"></n-queens>`);
  const last = await page.evaluate(() => {
    const deeds = [
      () => board.seek(20),
      () => {
        throw new Error("a listener's own");
      },
      () => Object.assign(board, { n: 5, step: 200 }).snapshot(),
      () => document.body.append(board),
      () => {
        board.remove();
        setTimeout(() => document.body.append(board));
      },
    ];
    board.addEventListener("stepchange", () => deeds.shift()?.());
    board.play();
    return new Promise((resolve) => board.addEventListener("ended", ({ detail }) => resolve(detail)));
  });
  assert.deepEqual([last.done, last.solutions], [true, 10]);
  assert.match(page.errors.shift(), /a listener's own/);
});
