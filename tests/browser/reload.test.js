// After any use of the real controls, at any moment, a reload shows the same board and activity.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, openServed, picker, reload } from "../support/app.js";
import { ALGORITHMS, seeded } from "../support/expected.js";

const ROUNDS = Number(process.env.RELOAD_ROUNDS ?? 14);
const VIEWS = [
  ["Watch"],
  ["Watch"],
  ["Watch"],
  ["Learn"],
  ["Practise", "Try it yourself"],
  ["Practise", "Predict"],
  ["Practise", "Worksheet"],
  ["Compare", "Race"],
  ["Compare", "Growth"],
];

/** Runs in the page: all that a reload must bring back. A board on the move is where it is bound for. */
function stateOfPage() {
  const boards = [...document.querySelectorAll("main n-queens")].map((board) => {
    const { step, autoplay, ...settings } = board.settings;
    return { settings, at: board.destination, paused: board.paused };
  });
  const texts = (selector) =>
    [...document.querySelectorAll(selector)].map(
      (it) => `${it.ariaLabel ?? it.textContent} ${it.type === "checkbox" ? it.checked : it.value}`,
    );
  return {
    boards,
    open: texts(":is(nav, main) [aria-current=page]:not(dialog *)"),
    chosen: texts("main :is(select, [type=checkbox])"),
  };
}

/** Playback is held still, so that what was on show can be known. */
function holdFrames() {
  const requestFrame = requestAnimationFrame;
  window.isHeld = sessionStorage.held;
  window.requestAnimationFrame = (callback) =>
    requestFrame(function wait(now) {
      if (isHeld) requestFrame(wait);
      else callback(now);
    });
  window.print = () => {};
}

function actionsOn(page, random) {
  const pick = (list) => list[random(list.length)];
  const ifShown = async (locator, act) =>
    (await locator.filter({ visible: true }).count()) && act(locator.filter({ visible: true }).first());
  const press = (name) => ifShown(button(page, name), (it) => it.click({ force: true }));
  const choose = (name, values) =>
    ifShown(picker(page, name), async (it) => (await it.isEnabled()) && it.selectOption(pick(values)));
  const keys = () =>
    page.keyboard.press(pick(["ArrowRight", "PageDown", "]", "[", "d", "End", "Space", "Space", "+"]));
  const openView = async () => {
    const [tab, view] = pick(VIEWS);
    await page.getByRole("navigation").getByRole("button", { name: tab }).click();
    if (view) await press(view);
  };
  const useBoard = () =>
    ifShown(page.getByRole("grid"), (grid) =>
      grid.click({ force: true, position: { x: 10 + random(200), y: 10 + random(200) } }),
    );
  return [
    ...[keys, keys, keys, openView, openView, openView, useBoard, useBoard],
    () => choose("Size", ["4", "6", "8", "15", "32"]),
    () => choose("Method", ALGORITHMS),
    () =>
      press(
        pick([
          "Tree",
          "Code",
          "Stack",
          "Arrays",
          "Solutions",
          "Next",
          "Hint",
          "It backtracks",
          "Print",
          "Solve from here",
        ]),
      ),
    () => ifShown(page.getByRole("slider", { name: "Speed" }), (it) => it.press(pick(["End", "Home"]))),
    () =>
      ifShown(page.getByRole("textbox", { name: "Step", exact: true }), (it) =>
        it.fill(pick(["31", "900000000000", "x"])).then(() => it.press("Enter")),
      ),
    // The drag is left unfinished.
    () =>
      ifShown(page.getByRole("slider", { name: "Timeline" }), async (it) => {
        await it.hover({ force: true });
        await page.mouse.down();
        await page.mouse.move(300 + random(500), 690);
      }),
    async () => {
      await press("Settings");
      await choose(
        ...pick([
          ["Number squares", ["1", "chess"]],
          ["Fill the board", ["rows", "columns"]],
          ["Look for", ["all", "first"]],
          ["Theme", ["dark", "auto"]],
          ["Deliberate bug", ["no-undo"]],
        ]),
      );
      await press("Settings");
    },
    () => press("Share").then(() => page.keyboard.press("Escape")),
  ];
}

test("a reload shows the same board and activity, and no message that has lost its cause", async (t) => {
  const [page, random] = [await openServed(t, "#n=6&step=0"), seeded(Number(process.env.RELOAD_SEED ?? 25))];
  await page.addInitScript(holdFrames);
  await reload(page);
  const actions = actionsOn(page, random);
  for (let round = 0; round < ROUNDS; round++) {
    for (let action = 0; action < 4; action++) {
      await page.mouse.up();
      // Space on a focused Share button opens it again.
      await page.keyboard.press("Escape");
      await actions[random(actions.length)]();
    }
    await page.evaluate((source) => {
      sessionStorage.held = isHeld = "yes";
      addEventListener("pagehide", () =>
        Object.assign(sessionStorage, { before: JSON.stringify(new Function(`return ${source}`)()()) }),
      );
    }, String(stateOfPage));
    await page.reload();
    const [before, after] = [
      await page.evaluate(() => JSON.parse(sessionStorage.before)),
      await page.evaluate(stateOfPage),
    ];
    // A step that was asked for by name, or that the search turns out to lack, may be found by now.
    for (const [index, { at }] of before.boards.entries())
      if (typeof at === "string" || at === 9e11) after.boards[index].at = at;
    assert.deepEqual(after, before, `round ${round}`);
    if (!before.boards.some(({ at }) => typeof at === "string" || at === 9e11))
      assert.deepEqual((await page.getByRole("alert").allTextContents()).filter(Boolean), []);
    await page.evaluate(() => {
      sessionStorage.held = isHeld = "";
    });
  }
});
