// A seeded monkey. SOAK_ACTIONS sets the length of each run, and SOAK_SEED its course.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pageUrl } from "../support/browser.js";
import { ALGORITHMS, freshRun, seeded } from "../support/expected.js";
import { comesToRest, memoryOf, openProbed, openProbedHost } from "../support/probes.js";

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 300);
const SEED = Number(process.env.SOAK_SEED ?? 8);
const ROUND = 50;

const SETTINGS = {
  n: [1, 2, 4, 5, 6, 8, 8, 10, 12, 32, "", 0, 8.5, "abc"],
  algorithm: [...ALGORITHMS, "quick"],
  pins: [null, null, null, "0,1", "(3, 3); (4, 1)", "0,0 1,1", "x"],
  mistake: [null, null, null, null, "no-undo", "early-base-case", "typo"],
  step: [null, 0, 3, 31, "1,000", 100_000, -1, "solution 1", "end"],
  by: [null, null, "rows", "columns"],
  until: [null, null, "first"],
  queens: [null, null, null, null, "0,1 1,1", "z9"],
  activity: [null, null, null, "try", "predict"],
  labels: ["0", "1", "chess", "none"],
  start: [null, null, 2, 40, "soon"],
  end: [null, null, 30, 5000],
  speed: [0.5, 10, 1000, "max", 0],
  autoplay: [true, false],
  loop: [true, false],
  controls: ["full", "full", "full", "minimal", "none", "some"],
  theme: ["auto", "light", "dark", "blue"],
  language: ["python", "java", "rust", "cobol"],
  panels: [null, "code", "stack arrays", "tree", "solutions", "code stack arrays tree solutions", "all"],
};

/** Runs in the page: one action for each list of dice. */
async function monkey([rolls, settings]) {
  const isPage = document.querySelector("nav");
  const views = ["watch", "lesson", "predict", "try", "race", "growth", "check", "worksheet"];
  window.print = () => dispatchEvent(new Event("beforeprint"));
  for (const dice of rolls) {
    const pick = (list) => list[dice.pop() % list.length];
    // On the page, the first is the one whose settings are the reader's.
    window.boards = [...document.querySelectorAll("n-queens")].slice(0, isPage ? 1 : 2);
    const board = pick(boards);
    const all = (selector) =>
      [document, board.shadowRoot].flatMap((root) => [...root.querySelectorAll(selector)]);
    const choose = (select) => {
      if (!select) return;
      select.value = pick(select.options).value;
      select.dispatchEvent(new Event("change"));
    };
    const set = () => {
      const name = pick(Object.keys(settings));
      board[name] = pick(settings[name]);
    };
    const press = () => {
      const key = pick([" ", "ArrowRight", "ArrowLeft", "Home", "End", "]", "[", "d", "-"]);
      board.shadowRoot
        .querySelector(".grid")
        ?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
    };
    const click = () => {
      // These leave the page, or need a real gesture.
      const leaves = /present|full screen|download|save|copy|file|^run/i;
      pick(
        all("button").filter(
          (button) => button.checkVisibility() && !leaves.test(button.textContent + button.ariaLabel),
        ),
      )?.click();
    };
    const reattach = async () => {
      const parent = board.parentNode;
      board.remove();
      if (pick([true, false])) await probe.idle(1);
      parent.prepend(board);
    };
    const resize = () => {
      board.style.maxWidth = pick(["280px", "700px", ""]);
    };
    const follow = () => {
      location.hash = `n=${pick(settings.n)}&step=${pick(settings.step) ?? 0}&view=${pick(views)}`;
    };
    await pick([
      ...[set, set, set, press, press, click, click, reattach, resize],
      () => [set(), set()],
      () => board.play(),
      () => board.pause(),
      () => void board.seek(pick(settings.step)).catch(() => {}),
      () => pick(all("[role=gridcell]"))?.click(),
      ...(isPage ? [() => choose(pick(all("select"))), follow] : []),
    ])();
    if (pick([true, false, false, false, false, false])) await probe.idle(1);
  }
}

/** Runs in the page: stops the monkey's work, and gives each board's search and state. */
async function standstill() {
  await probe.idle(2);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.querySelector("nav button")?.click();
  await probe.idle(2);
  window.boards = [...document.querySelectorAll("n-queens")];
  return boards.map((board) => {
    Object.assign(board, { queens: null, activity: null }).pause();
    const { n, algorithm, by, until, seed, pins, mistake } = board.settings;
    const message = board.shadowRoot.querySelector("[part=message]").textContent;
    return {
      options: { n, algorithm, by, until, seed, pins, mistake },
      state: board.snapshot(),
      message,
      isSearch: !board.settings.queens,
    };
  });
}

/** Memory is compared with the same things on show. */
async function memoryAtRest(page) {
  await page.evaluate((names) => {
    for (const board of boards) for (const name of names) board[name] = name === "n" ? 3 : null;
  }, Object.keys(SETTINGS));
  await comesToRest(page);
  return memoryOf(page);
}

for (const [subject, open] of Object.entries({
  "the page": (t) => openProbed(t, pageUrl),
  "bare elements": (t) => openProbedHost(t, "<n-queens></n-queens><n-queens autoplay></n-queens>"),
})) {
  test(`random use of ${subject} leaves the state of a fresh run, no errors and level memory`, async (t) => {
    const page = await open(t);
    const random = seeded(SEED);
    const rounds = Math.ceil(ACTIONS / ROUND);
    let halfway;
    for (let round = 1; round <= rounds; round++) {
      const rolls = Array.from({ length: ROUND }, () => Array.from({ length: 8 }, () => random(2 ** 20)));
      await page.setViewportSize({ width: 320 + random(1000), height: 400 + random(500) });
      await page.evaluate(monkey, [rolls, SETTINGS]);
      for (const { options, state, message, isSearch } of await page.evaluate(standstill)) {
        assert.doesNotMatch(message, /null pointer|recursive use|unreachable|Cannot read/);
        if (isSearch) assert.deepEqual(state, await freshRun(options, state.step), `round ${round}`);
      }
      assert.deepEqual(page.errors, [], `round ${round}`);
      if (round === Math.ceil(rounds / 2)) halfway = await memoryAtRest(page);
    }
    const end = await memoryAtRest(page);
    t.diagnostic(`${ACTIONS} actions: ${JSON.stringify({ halfway, end })}`);
    assert.ok(end.heap - halfway.heap < 2 ** 21 && end.wasm - halfway.wasm <= 2 ** 22);
    assert.ok(end.nodes - halfway.nodes < 5000);
  });
}
