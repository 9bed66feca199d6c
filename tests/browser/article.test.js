// The article: what it says is true, its words drive its boards, and nothing in it moves unasked.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { Search, solve } from "../../dist/lib/index.js";
import { boardsReady, dist, frames, newTab } from "../support/browser.js";
import { published } from "../support/expected.js";
import { layoutShift, queensOf } from "../support/host.js";

async function openArticle(t, options) {
  const page = await newTab(t, options);
  await page.goto(pathToFileURL(join(dist, "article.html")).href);
  await boardsReady(page);
  return page;
}

async function endOf(options) {
  const search = new Search(options);
  await search.seek(await search.measure());
  return search.snapshot();
}

const written = (figure) => figure.toLocaleString("en");
const pairsOf = (board) => board.map((line, row) => `${row},${line.indexOf("Q")}`);

/** The columns of a board's queens and its last event, once it has stopped seeking. */
async function stateOf(page, id) {
  await page.waitForFunction((id) => window[id].destination === window[id].step, id);
  const { queens, event, done } = await page.locator(`#${id}`).evaluate((board) => board.snapshot());
  const last = done ? "done" : Object.values(event).join(" ");
  return `${queens.map(({ col }) => col).join("")}: ${last}`;
}

async function facts() {
  const blind = new Search({ n: 4, algorithm: "brute-force" });
  for (const { kind, row } of blind) if (kind === "remove" && row === 1) break;
  const placedBy = async (options) => (await endOf({ ...options, until: "first" })).placed;
  const eight = await endOf({ n: 8 });
  return {
    doomed4: blind.snapshot().invalid,
    doomed8: 8 ** 6,
    boards8: 8 ** 8,
    first8: await placedBy({ n: 8 }),
    solutions8: eight.solutions,
    placed8: eight.placed,
    years: Math.round(16 ** 16 / 1e9 / (365.25 * 86400)),
    first16: await placedBy({ n: 16 }),
    fewest16: await placedBy({ n: 16, algorithm: "fewest-first" }),
  };
}

test("every figure in the article is the search's own", async (t) => {
  const page = await openArticle(t);
  const attacked = await page.locator("#one").getByRole("gridcell", { name: "attacked" }).count();
  const known = { ...(await facts()), attacked };
  const stated = await page
    .locator("[data-fact]")
    .evaluateAll((all) => all.map(({ dataset, textContent }) => [dataset.fact, textContent]));
  assert.deepEqual(
    stated,
    stated.map(([name]) => [name, written(known[name])]),
  );
  for (const row of await page.locator("tbody tr").all()) {
    const [n, boards, placed] = await row.locator("th, td").allTextContents();
    // Measuring 16 queens takes seconds, and the engine's own tests hold it to the published figure.
    const placements = n < 16 ? (await endOf({ n: +n })).placed : published.treeNodes.byN[n] - 1;
    assert.deepEqual([boards, placed], [written(BigInt(n) ** BigInt(n)), written(placements)]);
  }
  const unchecked = await page.locator("main").evaluate((main) => {
    const copy = new DOMParser().parseFromString(main.innerHTML, "text/html").body;
    for (const checked of copy.querySelectorAll("[data-fact], [data-count], tbody, pre")) checked.remove();
    return copy.textContent.match(/\d+/g);
  });
  assert.equal(unchecked, null);
  assert.equal(await page.locator("script:not([src='queenstep.js'])").count(), 0);
});

test("its positions and its program are what it says they are", async (t) => {
  const page = await openArticle(t);
  assert.equal(await queensOf(page, "#eight"), pairsOf(solve(8)[0]).join(" "));
  const three = await queensOf(page, "#yours");
  assert.equal(await queensOf(page, "#quiz"), three);
  const shared = solve(6).map((board) => pairsOf(board).filter((pair) => three.includes(pair)).length);
  assert.equal(Math.max(...shared), 1);
  assert.equal(await queensOf(page, "#foolish"), "0,0 1,0 2,0 3,0");
  const program = `n, queens = 6, []
def is_safe(row, col): return all(abs(col - c) not in (0, row - r) for r, c in enumerate(queens))
${await page.locator("pre").textContent()}
solve(0)`;
  assert.deepEqual(
    execFileSync("python3", ["-c", program], { encoding: "utf8" }).trim().split("\n").map(JSON.parse),
    solve(6).map((board) => board.map((line) => line.indexOf("Q"))),
  );
});

const WALK = [
  ["Start in the corner.", "0: place 0 0"],
  ["Refuse a square.", "0: reject 1 0"],
  ["Take the first safe square.", "02: place 1 2"],
  ["A dead end.", "02: reject 2 3"],
  ["Backtrack.", "0: remove 1 2"],
  ["Further, but no better.", "031: reject 3 3"],
  ["All the way back.", ": remove 0 0"],
  ["Move over, and try again.", "1302: solution"],
  ["Carry on to the end.", ": done"],
];

const BUTTONS = [
  ["choose", "calls", "02: place 1 2"],
  ["explore", "calls", "02: reject 2 3"],
  ["undo", "calls", "0: remove 1 2"],
  ["carry on", "calls", "03: place 1 3"],
  ["one in the last row", "pruned", "0475261: reject 7 2"],
  ["a cut near the top", "pruned", "0: reject 1 0"],
  ["first solution", "pruned", "04752613: solution"],
  ["the end", "pruned", ": done"],
];

test("each stop and button shows what its words describe", async (t) => {
  const page = await openArticle(t, { reducedMotion: "reduce" });
  const counts = await page.locator("output").allTextContents();
  for (const [index, [title, state]] of WALK.entries()) {
    if (index) await page.getByRole("button", { name: "Next" }).press("Enter");
    assert.deepEqual(
      [await page.locator("#walk [data-step]:visible b").textContent(), await stateOf(page, "walk")],
      [title, state],
    );
  }
  assert.deepEqual(await page.locator("output").allTextContents(), counts);
  for (const [name, id, state] of BUTTONS) {
    await page.getByRole("button", { name, exact: true }).press("Enter");
    assert.equal(await stateOf(page, id), state, name);
  }
  for (const [name, algorithm] of [
    ["sixteen queens", "fewest-first"],
    ["watch", "arrays"],
  ]) {
    await page.getByRole("button", { name }).press("Enter");
    await page.waitForFunction(
      (is) => sixteen.algorithm === is && sixteen.step && !sixteen.paused,
      algorithm,
    );
  }
  assert.equal((await page.locator("[part=message]").allTextContents()).join(""), "");
});

for (const [colorScheme, width] of [
  ["light", 320],
  ["dark", 1280],
]) {
  test(`at ${width} px in ${colorScheme} it fits, passes axe, and nothing shifts as it loads and plays`, async (t) => {
    const page = await openArticle(t, { viewport: { width, height: 800 }, colorScheme });
    const heightOf = () => page.evaluate(() => document.documentElement.scrollHeight);
    const height = await heightOf();
    for (const id of ["foolish", "calls", "pruned", "sixteen"]) {
      await page.locator(`#${id}`).evaluate((board) => {
        board.scrollIntoView();
        Object.assign(board, { step: board.start, speed: 30 }).play();
      });
      await page.waitForFunction((id) => window[id].step > 25, id);
      await page.evaluate((id) => window[id].pause(), id);
    }
    await frames(page);
    assert.deepEqual([await layoutShift(page), await heightOf()], [0, height]);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => [id, nodes[0].html]),
      [],
    );
  });
}
