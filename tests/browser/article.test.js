// The example article: its boards run, its text drives one, and what it says is true.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { Search, solve } from "../../dist/lib/index.js";
import { boardsReady, dist, newTab } from "../support/browser.js";

async function openArticle(t, options) {
  const page = await newTab(t, options);
  await page.goto(pathToFileURL(join(dist, "article.html")).href);
  await boardsReady(page);
  return page;
}

const snapshotOf = (page, id) => page.locator(`#${id}`).evaluate((board) => board.snapshot());
const columnsOf = ({ queens }) => queens.map(({ col }) => col);

function firstSolution(n) {
  const search = new Search({ n });
  for (const { kind } of search) if (kind === "solution") break;
  return search.snapshot();
}

test("every figure in the article is the search's own", async (t) => {
  const page = await openArticle(t);
  const [six, eight, whole] = [firstSolution(6), firstSolution(8), new Search({ n: 8 })];
  await whole.seek(await whole.measure());
  const figures = {
    columns: columnsOf(eight).join(", "),
    "all-boards": 8 ** 8,
    "doomed-boards": 8 ** 6,
    "six-placed": six.placed,
    "six-removed": six.removed,
    "first-placed": eight.placed,
    solutions: whole.snapshot().solutions,
    "all-placed": whole.snapshot().placed,
  };
  let prose = await page.locator("main").textContent();
  for (const [id, figure] of Object.entries(figures)) {
    const written = figure.toLocaleString("en");
    assert.equal(await page.locator(`span#${id}`).textContent(), written);
    prose = prose.replace(written, "");
  }
  assert.doesNotMatch(prose, /\d/, "a figure is not checked");
  assert.deepEqual(await snapshotOf(page, "answer"), eight);
  assert.equal(await page.locator("#tree").evaluate((board) => board.end), six.step);
});

test("the text drives the board to what it describes", async (t) => {
  const page = await openArticle(t);
  const story = [
    ["Start in the corner", [0], { kind: "place", row: 0, col: 0 }],
    ["Take the first safe square", [0, 2], { kind: "place", row: 1, col: 2 }],
    ["Hit a wall", [0, 2], { kind: "reject", row: 2, col: 3 }],
    ["Take back the last queen", [0], { kind: "remove", row: 1, col: 2 }],
    ["Run out of choices", [], { kind: "remove", row: 0, col: 0 }],
    ["Move over and try again", [1, 3, 0, 2], { kind: "solution" }],
  ];
  assert.equal(await page.locator("#walk li").count(), story.length);
  for (const [name, columns, event] of story) {
    await page.getByRole("button", { name }).press("Enter");
    const shown = await snapshotOf(page, "walked");
    assert.deepEqual([columnsOf(shown), shown.event], [columns, event], name);
    assert.match(await page.locator("#walk [aria-current=step]").textContent(), new RegExp(name));
  }
  assert.ok(solve(4).every(([top]) => top[0] !== "Q"));
});

for (const colorScheme of ["light", "dark"]) {
  test(`it fits a phone and passes axe, in ${colorScheme}`, async (t) => {
    const viewport = { width: 320, height: 700 };
    const page = await openArticle(t, { viewport, colorScheme, reducedMotion: "reduce" });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => [id, nodes[0].html]),
      [],
    );
  });
}
