import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { follow } from "../support/app.js";
import { frames, openApp } from "../support/browser.js";
import { names, readBoard } from "../support/canvas.js";

const ALL_PANELS = "panels=code+stack+arrays+tree+solutions";
const click = (name) => (page) => page.getByRole("button", { name }).first().click();

/** Each view's address, and what to do there before looking. */
const VIEWS = [
  ["n=6&step=31", click("Settings")],
  [`n=6&step=31&${ALL_PANELS}`],
  ["n=5&step=40&mistake=no-undo&panels=code+arrays&speed=fast"],
  ["n=5&step=4&algorithm=scan&panels=stack+arrays&embed"],
  ["n=4&step=9&view=lesson&stop=6"],
  ["n=4&view=predict", click("It backtracks")],
  ["n=4&view=try", click("Hint")],
  ["n=4&view=race"],
  ["n=4&view=growth"],
  ["n=4&view=check"],
  ["n=4&view=worksheet"],
  ["n=4&step=3&labels=chess&until=first&algorithm=arc-consistency&panels=arrays", click("Jump to")],
  ["n=4&step=1", click("Help")],
  ["n=4&step=2", (page) => page.keyboard.press("Escape").then(() => click("Share")(page))],
];

async function violations(page) {
  await page.evaluate(`window.axe || (() => {${axe.source}})()`);
  const { violations } = await page.evaluate(() => axe.run({ rules: { "target-size": { enabled: true } } }));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`),
  );
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any view, ${colorScheme}`, async (t) => {
    const page = await openApp(t, "#step=0", { colorScheme });
    const found = [];
    for (const [hash, prepare] of VIEWS) {
      await follow(page, `#${hash}`);
      await prepare?.(page);
      await frames(page);
      found.push(...(await violations(page)).map((violation) => `${hash}: ${violation}`));
    }
    assert.deepEqual(found, []);
  });
}

test("Tab reaches every control, each with a visible focus, and comes round again", async (t) => {
  const page = await openApp(t, `#n=4&step=31&${ALL_PANELS}`);
  const reached = [];
  for (let presses = 0; presses < 100 && new Set(reached).size === reached.length; presses++) {
    await page.keyboard.press("Tab");
    const focused = await page.evaluate(() => {
      const control = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      window.order ??= [];
      if (!order.includes(control)) order.push(control);
      const isVisible = control === document.body || getComputedStyle(control).outlineStyle !== "none";
      return { index: order.indexOf(control), isVisible, html: control.outerHTML.slice(0, 80) };
    });
    assert.ok(focused.isVisible, focused.html);
    reached.push(focused.index);
  }
  const missed = await page
    .locator(":is(button, select, input, summary, [tabindex='0']):visible:not(:disabled)")
    .evaluateAll((controls) =>
      controls.filter((control) => !order.includes(control)).map((control) => control.outerHTML),
    );
  assert.deepEqual(missed, []);
});

test("a screen reader gets the board as a grid, and silence during playback", async (t) => {
  const page = await openApp(t, "#n=4&step=4&speed=10&loop");
  const grid = page.getByRole("grid", { name: "Chessboard, 4 by 4" });
  const row = await grid
    .getByRole("row")
    .nth(1)
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  assert.deepEqual(
    row,
    ["attacked", "attacked", "queen", "attacked"].map((state, col) => `Row 1, column ${col}: ${state}`),
  );
  await page.evaluate(() => {
    window.spoken = [];
    for (const region of board.shadowRoot.querySelectorAll("[role=status], [role=alert]")) {
      new MutationObserver(() => region.textContent && spoken.push(region.textContent)).observe(region, {
        childList: true,
        characterData: true,
        subtree: true,
      });
    }
    board.play();
  });
  await page.waitForFunction(() => board.step > 10);
  await page.evaluate(() => board.pause());
  await frames(page);
  assert.deepEqual(await page.evaluate(() => spoken), [await page.locator(".sentence").textContent()]);
});

test("the board is whole in forced colours, and at 200% zoom nothing scrolls sideways", async (t) => {
  const zoomed = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };
  const page = await openApp(t, `#n=6&step=31&${ALL_PANELS}`, {
    ...zoomed,
    forcedColors: "active",
    reducedMotion: "reduce",
  });
  assert.deepEqual((await readBoard(page)).queens, names(await page.evaluate(() => board.snapshot().queens)));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 640);
});
