import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, openHost, reaches, showsMessage, snapshot } from "../support/browser.js";
import { freshRun } from "../support/expected.js";
import { openProbedHost, picture, takeOverFrames } from "../support/probes.js";

const DEFAULTS = {
  n: 8,
  algorithm: "arrays",
  pins: [],
  mistake: null,
  step: 0,
  start: 0,
  end: null,
  speed: 3,
  autoplay: false,
  loop: false,
  controls: "full",
  theme: "auto",
  language: "python",
  panels: [],
  paused: true,
};
const PINS = [
  { row: 3, col: 3 },
  { row: 4, col: 1 },
];

const properties = (page) =>
  page.evaluate(
    (names) => Object.fromEntries(names.map((name) => [name, board[name]])),
    Object.keys(DEFAULTS),
  );
const assign = (page, changes) => page.evaluate((changes) => void Object.assign(board, changes), changes);

test("properties match the attributes, take values or text, and go back to their defaults", async (t) => {
  const page = await openHost(t, "<n-queens></n-queens>");
  const values = {
    n: 9,
    algorithm: "scan",
    pins: PINS,
    step: 1000,
    start: 4,
    end: 2000,
    speed: "max",
    loop: true,
    controls: "minimal",
    theme: "dark",
    language: "cpp",
    panels: ["code", "tree"],
  };
  const typed = {
    n: " 9 ",
    algorithm: "SCAN",
    pins: "(3, 3); (4, 1)",
    step: "1,000",
    start: "4",
    end: "2 000",
    speed: "Max",
    loop: "",
    controls: "Minimal",
    theme: " dark",
    language: "CPP",
    panels: "tree  Code",
  };
  assert.deepEqual(await properties(page), DEFAULTS);
  for (const given of [values, typed]) {
    await assign(page, given);
    assert.deepEqual(await properties(page), { ...DEFAULTS, ...values });
    assert.deepEqual(await snapshot(page), await freshRun({ n: 9, algorithm: "scan", pins: PINS }, 1000));
    await page.evaluate(() => board.getAttributeNames().map((name) => board.removeAttribute(name)));
    assert.deepEqual(await properties(page), DEFAULTS);
  }
});

test("controls, theme, language and panels change what is shown, live", async (t) => {
  const page = await openHost(
    t,
    `<style>::part(code) { outline-width: 7px; outline-style: solid }</style><n-queens n="4"></n-queens>`,
  );
  const light = await picture(page);
  const buttons = [];
  for (const controls of ["full", "minimal", "none"]) {
    await assign(page, { controls });
    buttons.push(await page.getByRole("button").count());
  }
  assert.ok(buttons[0] > buttons[1] && buttons[1] > 0 && buttons[2] === 0, String(buttons));
  await assign(page, { controls: "full", theme: "dark" });
  await frames(page);
  assert.notEqual(await picture(page), light);
  for (const name of ["stack", "arrays", "tree", "solutions", "code"]) {
    await assign(page, { panels: name, language: "rust" });
    await page.locator(`[part~=${name}]`).waitFor();
  }
  assert.equal(await page.locator("[part~=tree]").count(), 0);
  const code = page.locator("[part~=code]");
  assert.match(await code.textContent(), /\bfn /);
  assert.equal(await code.evaluate((part) => getComputedStyle(part).outlineWidth), "7px");
});

test("changes in one task are validated together, and a changed search goes to its start", async (t) => {
  const page = await openHost(t, `<n-queens n="4" start="2" step="9"></n-queens>`);
  await assign(page, { pins: "7,7", n: 8 });
  assert.deepEqual(await snapshot(page), await freshRun({ n: 8, pins: "7,7" }, 2));
  await assign(page, { step: 31, n: 4, pins: null });
  assert.deepEqual(await snapshot(page), await freshRun({ n: 4 }, 31));
  await assign(page, { n: "4", speed: 10 });
  assert.equal((await snapshot(page)).step, 31);
  assert.equal(await page.locator("[part=message]").textContent(), "");
  await assign(page, { n: 5, step: 99_999 });
  await showsMessage(page, /step must be from 0 to 283/);
  assert.deepEqual(await snapshot(page), await freshRun({ n: 4 }, 31));
  await assign(page, { n: 11, mistake: "no-undo" });
  await showsMessage(page, /mistake/);
  assert.deepEqual(await snapshot(page), await freshRun({ n: 4 }, 31));
});

test("several searches in one task leave only the last", async (t) => {
  const page = await openHost(t, "<n-queens></n-queens>");
  await page.evaluate(() => [5, 6, 14, 7].map((n) => Object.assign(board, { n }).snapshot()));
  await frames(page);
  assert.deepEqual(await snapshot(page), await freshRun({ n: 7 }, 0));
  assert.equal(await page.locator("[part=message]").textContent(), "");
});

test("a step past the end is reported, even while it plays", async (t) => {
  const page = await openHost(t, `<n-queens n="4" step="79" speed="30" autoplay></n-queens>`);
  await page.waitForFunction(() => board.step > 2);
  await showsMessage(page, /78, not 79/);
});

test("properties set before the script loads count from the start", async (t) => {
  const page = await openHost(t, "");
  const seen = await page.evaluate(async () => {
    const template = Object.assign(document.createElement("template"), {
      innerHTML: "<n-queens></n-queens>",
    });
    const early = Object.assign(template.content.firstChild, { n: 4, step: 31 });
    document.body.append(early);
    await early.ready;
    return early.snapshot();
  });
  assert.deepEqual(seen, await freshRun({ n: 4 }, 31));
});

test("seek resolves at its step, and rejects what is wrong or replaced", async (t) => {
  const page = await openHost(t, `<n-queens n="32"></n-queens>`);
  const outcomes = await page.evaluate(() =>
    Promise.all(
      [1e12, "1,000", -1, 8.5, 1e12 + 1].map((step) =>
        board.seek(step).then(
          () => board.step,
          ({ name }) => name,
        ),
      ),
    ),
  );
  assert.deepEqual(outcomes, ["AbortError", 1000, "RangeError", "RangeError", "RangeError"]);
});

test("a long seek shows progress and can be cancelled", async (t) => {
  const page = await openHost(t, `<n-queens n="32" step="5"></n-queens>`);
  await assign(page, { step: 1e12 });
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("progressbar").waitFor({ state: "hidden" });
  assert.equal((await snapshot(page)).step, 5);
});

test("events carry a snapshot or an error, come once a frame at most, and do not bubble", async (t) => {
  const page = await openHost(t, `<n-queens n="6" speed="2000"></n-queens>`);
  await takeOverFrames(page);
  const heard = await page.evaluate(async () => {
    const heard = [];
    let frame = 0;
    for (const type of ["play", "pause", "stepchange", "solution", "ended", "error"]) {
      board.addEventListener(type, ({ detail, bubbles }) =>
        heard.push({ type, frame, bubbles, detail: detail.message ?? detail }),
      );
    }
    board.play();
    for (; !board.paused; frame++) await runFrames(1, 100);
    board.n = 0;
    await runFrames(1, 100);
    return heard;
  });
  const ofType = (wanted) => heard.filter(({ type }) => type === wanted);
  assert.deepEqual(
    heard.map(({ type }) => type).filter((type) => !/stepchange|solution/.test(type)),
    ["play", "pause", "ended", "error"],
  );
  assert.equal(new Set(heard.map(({ type, frame }) => type + frame)).size, heard.length);
  assert.ok(heard.every(({ bubbles }) => !bubbles));
  for (const { detail } of ofType("stepchange"))
    assert.deepEqual(detail, await freshRun({ n: 6 }, detail.step));
  assert.equal(ofType("solution").at(-1).detail.solutions, 4);
  assert.equal(ofType("ended")[0].detail.done, true);
  assert.match(ofType("error")[0].detail, /n must/);
});

test("it announces no solution that was never drawn, and no want of a height given with fill", async (t) => {
  const page = await openHost(t, `<n-queens n="4"></n-queens>`);
  await frames(page);
  await takeOverFrames(page);
  await page.evaluate(async () => {
    window.heard = [];
    for (const type of ["solution", "error"])
      board.addEventListener(type, ({ detail }) => heard.push(detail.message ?? detail.step));
    board.fill = true;
    board.style.height = "400px";
    await board.seek("solution 1");
    await board.seek(0);
    await runFrames(2, 16);
    await board.seek("solution 1");
    await runFrames(2, 16);
  });
  assert.deepEqual(await page.evaluate(() => heard), [31]);
  await page.evaluate(() => board.style.removeProperty("height"));
  await page.waitForFunction(() => /fill needs/.test(heard[1]), null, { polling: 20 });
});

test("children stay until a far starting step is shown, even if the element is put away meanwhile", async (t) => {
  const page = await openHost(t, "<n-queens></n-queens>");
  const shownWhileSeeking = await page.evaluate(async () => {
    document.body.innerHTML = '<n-queens n="20" step="4000000000"><p>Fallback</p></n-queens>';
    window.board = document.body.firstChild;
    await new Promise(requestAnimationFrame);
    const isShown = board.firstChild.checkVisibility();
    board.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    document.body.append(board);
    return isShown;
  });
  assert.ok(shownWhileSeeking);
  await page.waitForFunction(() => board.step === 4e9);
});

test("children give way to the board", async (t) => {
  const page = await openHost(t, "<n-queens><p>Fallback</p></n-queens>");
  assert.equal(await page.getByText("Fallback").isVisible(), false);
  assert.equal(await page.getByRole("grid").isVisible(), true);
});

test("out of view it seeks and draws in full, and only playing and measuring wait", async (t) => {
  const page = await openProbedHost(
    t,
    `<n-queens id="near" n="12" step="1" controls="minimal"></n-queens><div style="height: 4000px"></div>
    <n-queens id="far" n="12" controls="minimal" autoplay></n-queens>`,
  );
  await page.evaluate(() => far.seek(1));
  await frames(page, 30);
  assert.equal(await picture(page, "#far"), await picture(page, "#near"));
  const state = () =>
    page.evaluate(() => [far.step, / of /.test(far.shadowRoot.querySelector("[type=range]").ariaValueText)]);
  assert.deepEqual(await state(), [1, false]);
  await page.locator("#far").scrollIntoViewIfNeeded();
  await page.waitForFunction(() => far.step > 1);
  await page.locator("#far .marks").waitFor({ state: "attached" });
  assert.equal((await state())[1], true);
});

test("under reduced motion nothing autoplays or glides, and Play still works", async (t) => {
  const page = await openHost(t, `<n-queens n="4" autoplay></n-queens>`, { reducedMotion: "reduce" });
  const early = await page.evaluate(() => {
    const detached = Object.assign(document.createElement("n-queens"), { autoplay: true });
    detached.snapshot();
    return [board.paused, detached.paused];
  });
  assert.deepEqual(early, [true, true]);
  await frames(page);
  const atOnce = await page.evaluate(async () => {
    await board.seek(1);
    return board.shadowRoot.querySelector(".board canvas").toDataURL();
  });
  await frames(page, 20);
  assert.equal(await picture(page), atOnce);
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForFunction(() => board.step > 1);
});

test("with no controls, a board that moves can be paused by pointer and by key", async (t) => {
  const page = await openHost(t, `<n-queens controls="none" autoplay loop></n-queens>`);
  const paused = () => page.evaluate(() => board.paused);
  await page.getByRole("button", { name: "Pause" }).click();
  assert.equal(await paused(), true);
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByRole("grid").press("Space");
  assert.equal(await paused(), true);
});

test("typing in the step field while it plays goes to just what was typed", async (t) => {
  const page = await openHost(t, `<n-queens speed="30" autoplay></n-queens>`);
  await page.waitForFunction(() => board.step > 2);
  await page.getByRole("textbox", { name: "Step" }).click();
  await page.keyboard.type("982\n", { delay: 40 });
  await reaches(page, 982);
});

test("the step field takes typed numbers, and keeps the step when it cannot", async (t) => {
  const page = await openHost(t, "<n-queens></n-queens>");
  const field = page.getByRole("textbox", { name: "Step" });
  await field.fill(" 1 000 ");
  await field.press("Enter");
  await reaches(page, 1000);
  for (const typed of ["", "-1", "8.5", "abc", "<b>1</b>", "99999"]) {
    await field.fill(typed);
    await field.press("Enter");
    await showsMessage(page, RegExp(`step must.*not "?${typed.replace("99999", "99,999")}"?\\.$`));
    assert.equal((await snapshot(page)).step, 1000);
  }
});
