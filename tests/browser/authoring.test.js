// What an author can do with attributes alone: positions, activities, named steps, and mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "../../dist/lib/index.js";
import { boardsReady, hostPage, newTab, openHost, reaches, serve, snapshot } from "../support/browser.js";
import { queensOf } from "../support/host.js";

const message = (page) => page.locator("[part=message]").textContent();

/** The step of each solution, and the last step. */
function landmarksOf(n) {
  const events = [...new Search({ n })];
  return {
    solutions: events.flatMap(({ kind }, index) => (kind === "solution" ? [index + 1] : [])),
    end: events.length,
  };
}

async function middleOf(page, row, col) {
  const { x, y, width, height } = await page.locator(`#square-${row}-${col}`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function openTry(t, options) {
  const page = await openHost(
    t,
    `<n-queens n="4" activity="try" queens="0,0 1,3"></n-queens><div style="height: 3000px"></div>`,
    options,
  );
  await page.evaluate(() => {
    window.changes = [];
    board.addEventListener("change", ({ detail }) =>
      changes.push(
        detail.queens
          .map(({ row, col }) => `${row},${col}`)
          .sort()
          .join(" "),
      ),
    );
  });
  return page;
}

const changesOf = (page) => page.evaluate(() => changes);

test("`queens` shows any position and says who attacks whom, and gives way to the search again", async (t) => {
  const page = await openHost(t, `<n-queens n="4" queens="a4 c2" labels="chess"></n-queens>`);
  assert.equal(await queensOf(page), "0,0 2,2");
  assert.match(await page.locator("[part=sentence]").textContent(), /a4.*c2.*attack|c2.*a4.*attack/);
  assert.equal(await page.getByRole("button").count(), 0);
  await page.evaluate(() => board.setAttribute("queens", "(1, 1); (1, 2)"));
  assert.equal(await queensOf(page), "1,1 1,2");
  await page.evaluate(() => board.removeAttribute("queens"));
  await page.getByRole("button", { name: "Play" }).waitFor();
  assert.equal(await queensOf(page), "");
});

test("a mouse places, drags and removes queens, and each move fires `change`", async (t) => {
  const page = await openTry(t);
  const drag = async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  };
  await drag(await middleOf(page, 0, 0), await middleOf(page, 0, 1));
  await page.locator("#square-2-0").click();
  await drag(await middleOf(page, 2, 0), await middleOf(page, 1, 3));
  await drag(await middleOf(page, 1, 3), { x: 20, y: 20 });
  await page.locator("#square-2-0").click();
  assert.deepEqual(await changesOf(page), ["0,1 1,3", "0,1 1,3 2,0", "0,1 2,0", "0,1"]);
  assert.equal(await page.locator("n-queens").getAttribute("queens"), "0,1");
});

test("a finger drags a queen without scrolling, taps to place, and scrolls from an empty square", async (t) => {
  const page = await openTry(t, { hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const swipe = async (col, rows) => {
    for (const [index, row] of rows.entries())
      await touch(index ? "touchMove" : "touchStart", await middleOf(page, row, col));
    await touch("touchEnd");
  };
  await page.locator("#square-3-1").tap();
  await swipe(1, [3, 2, 1]);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipe(2, [3, 2, 1]);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await changesOf(page), ["0,0 1,3 3,1", "0,0 1,1 1,3"]);
});

test("the keyboard places a queen with Enter, and carries her with Shift and the arrows", async (t) => {
  const page = await openTry(t);
  await page.keyboard.press("Tab");
  for (const key of "Shift+ArrowRight ArrowDown ArrowDown ArrowLeft Enter ArrowDown ArrowRight ArrowRight Space".split(
    " ",
  ))
    await page.keyboard.press(key);
  assert.deepEqual(await changesOf(page), ["0,1 1,3", "0,1 1,3 2,0", "0,1 1,3 2,0 3,2"]);
  assert.match(await page.locator("[part=sentence]").textContent(), /sol/i);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("`predict` asks from the step that the author names", async (t) => {
  const page = await openHost(t, `<n-queens n="4" activity="predict" start="4"></n-queens>`);
  await page.getByRole("button", { name: "Backtrack" }).click();
  await page.locator("[data-right=true]").waitFor();
  assert.equal(await queensOf(page), "0,0");
});

test("steps have names, however they are typed", async (t) => {
  const { solutions, end } = landmarksOf(6);
  const page = await openHost(
    t,
    `<n-queens n="6" start="solution 1" step="Solution  2" end="solution-3" speed="max"></n-queens>`,
  );
  assert.equal((await snapshot(page)).step, solutions[1]);
  await page.getByRole("button", { name: "Play" }).click();
  await reaches(page, solutions[2]);
  await page.getByRole("grid").press("Home");
  await reaches(page, solutions[0]);
  await page.evaluate(() => Object.assign(board, { end: null, step: "end" }));
  await reaches(page, end);
});

/** Markup, the attributes that it must blame, and settings of the figure that the reader then gets. */
const MISTAKES = [
  [`n="4" start="999"`, ["start"], { n: 4 }],
  [`n="4" end="999"`, ["end"], { n: 4 }],
  [`n="4" step="solution 3"`, ["step"], { n: 4 }],
  [`n="4" end="solution 3"`, ["end"], { n: 4 }],
  [`n="4" start="solution 2" end="solution 1"`, ["end"], { n: 4 }],
  [`n="5" fill`, ["fill"], { n: 5 }],
  [`algorithm="fewest-first" panels="code" language="rust"`, ["language"], { algorithm: "fewest-first" }],
  [
    `n="six" algorithm="scan" speed="fast" theme="sepia"`,
    ["n", "speed", "theme"],
    { n: 8, algorithm: "scan" },
  ],
  [
    `n="4" pins="0,0 1,1" seed="3" labels="roman"`,
    ["pins", "seed", "labels"],
    { pins: [{ row: 0, col: 0 }] },
  ],
  [`n="4" queens="9,9" activity="play"`, ["queens", "activity"], { n: 4 }],
  [`n="4" panels="tree, stak"`, ["panels"], { panels: ["tree"] }],
  [`controls`, [], { controls: "full" }],
  [`controls ui="none"`, [], { ui: "none" }],
];

test("each mistake in the markup is named on the board, in the console and to a later script", async (t) => {
  const page = await newTab(t);
  const warnings = [];
  page.on("console", (line) => line.type() === "warning" && warnings.push(line.text()));
  const listener = `<script>for (const board of document.querySelectorAll("n-queens"))
    board.addEventListener("error", ({ detail }) => board.heard = [...(board.heard ?? []), detail.message])</script>`;
  const figures = MISTAKES.map(([attributes]) => `<n-queens ${attributes}></n-queens>`);
  await page.goto(await serve({ "/": hostPage(figures.join("") + listener) }));
  await boardsReady(page);
  const seen = await page.locator("n-queens").evaluateAll((boards) =>
    boards.map(({ shadowRoot, heard = [], settings }) => ({
      shown: shadowRoot.querySelector("[part=message]").textContent.split("\n").filter(Boolean),
      width: shadowRoot.querySelector("[part=board]").offsetWidth,
      heard,
      settings,
    })),
  );
  for (const [index, [attributes, blamed, nearest]] of MISTAKES.entries()) {
    const { shown, width, heard, settings } = seen[index];
    assert.deepEqual(shown.map((line) => line.split(" ")[0]).sort(), blamed.toSorted(), attributes);
    assert.deepEqual(heard.toSorted(), shown.toSorted(), attributes);
    for (const line of shown) assert.ok(warnings.includes(`<n-queens>: ${line}`), line);
    assert.deepEqual(settings, { ...settings, ...nearest }, attributes);
    assert.ok(width > 200, attributes);
  }
});

test("a message goes when its cause does, and a bad change of the board counts whole or not at all", async (t) => {
  const page = await openHost(t, `<n-queens n="4" start="999"></n-queens>`);
  await page.evaluate(() => Object.assign(board, { start: 3 }));
  await reaches(page, 3);
  assert.equal(await message(page), "");
  await page.evaluate(() => Object.assign(board, { n: 5, step: 99999 }));
  assert.match(await message(page), /^step must be/);
  assert.deepEqual(await page.evaluate(() => [board.n, board.step]), [4, 3]);
  await page.evaluate(() => Object.assign(board, { step: 7 }));
  assert.deepEqual(await page.evaluate(() => [board.n, board.step]), [5, 7]);
  assert.equal(await message(page), "");
});
