// My solver as a student uses it, on the page opened from disk.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dist, newTab, pageUrl, serve } from "../support/browser.js";
import { sample } from "./samples.js";

const program = (file) => sample(`programs/${file}`);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const editor = (page) => page.getByRole("textbox", { name: "Your program" });
const draft = (page) =>
  editor(page).evaluate(({ children }) => Array.from(children, (line) => line.textContent).join("\n"));
const verdict = (page) => page.locator("[data-verdict]").evaluate(({ dataset }) => ({ ...dataset }));
const board = (page) => page.locator(".search n-queens");
const shows = (page, kind, text) => page.locator(`.line-${kind}`, { hasText: text }).waitFor();

async function open(t, options) {
  const page = await newTab(t, options);
  // Python is slow to start on a busy machine.
  page.setDefaultTimeout(90_000);
  await page.goto(`${pageUrl}#view=check`);
  return page;
}

async function run(page, text) {
  await editor(page).fill(text);
  await button(page, "Run").click();
}

test("a buggy program gets its verdict, its proof and its first wrong step, forwards and backwards", async (t) => {
  const page = await open(t);
  await run(page, program("65.py"));
  await board(page).waitFor();
  assert.deepEqual(await verdict(page), { verdict: "wrong-answer", n: "2", follows: "grid" });
  assert.deepEqual(await page.locator(".proof n-queens").evaluate((proof) => proof.snapshot().queens), [
    { row: 0, col: 1 },
    { row: 1, col: 0 },
  ]);
  await button(page, "Go to the first wrong step").click();
  await shows(page, "current", "grid[row][col] = 'Q'");
  assert.deepEqual(await board(page).evaluate((board) => board.snapshot().event), {
    kind: "place",
    row: 1,
    col: 0,
  });
  await board(page).evaluate((board) => board.seek(2));
  await shows(page, "current", "grid[row][col] = '.'");

  await page.getByRole("combobox", { name: "Following" }).selectOption("col");
  await page.locator("[data-follows=col]").waitFor();
  await page.getByRole("combobox", { name: "Board size" }).selectOption("5");
  await page.waitForFunction(() => document.querySelector(".search n-queens")?.n === 5);

  await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  const violations = await page.evaluate(
    async () => (await axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag22aa"] })).violations,
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes[0].html]),
    [],
  );

  await run(page, program("09.py"));
  await shows(page, "fault", "if colUsed[col]");
  const { follows: _, ...crash } = await verdict(page);
  assert.deepEqual(crash, { verdict: "crash", n: "2", line: "15" });
});

test("an edit retires the verdict, and the draft outlasts a reload without running or entering the address", async (t) => {
  const page = await open(t);
  await run(page, program("23.js"));
  await board(page).waitFor();
  await editor(page).press("Control+End");
  await editor(page).pressSequentially("// note");
  assert.equal(await page.locator("[data-verdict], .search, .line-current").count(), 0);
  await page.reload();
  assert.equal(await draft(page), `${program("23.js")}// note`);
  assert.doesNotMatch(page.url(), /NQueens|note/);
  assert.equal(await page.locator("iframe, [data-verdict]").count(), 0);
});

test("Stop ends a program that cannot be stopped from within, and the next Run works", async (t) => {
  const page = await open(t);
  await run(page, 'function solve(n) { return /(a*)*b/.test("a".repeat(60)); }');
  await page.getByText("Running n = 1").waitFor();
  await button(page, "Stop").click();
  await page.getByText("Stopped.").waitFor();
  assert.equal(await page.locator("iframe, [data-verdict]").count(), 0);
  await run(page, program("71.js"));
  for (let press = 0; press < 3; press++) await button(page, "Run").click();
  await page.locator("[data-verdict=right][data-follows=rows]").waitFor();
  assert.equal(await page.locator("iframe").count(), 1);
});

test("a starter or a file sets the draft aside, and it can be brought back", async (t) => {
  const page = await open(t);
  await editor(page).fill("mine = 1");
  await button(page, "Examples").click();
  await button(page, "An empty LeetCode 51").click();
  assert.match(await draft(page), /solveNQueens/);
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "queens.js"));
      return transfer;
    }, text);
    await editor(page).dispatchEvent("drop", { dataTransfer });
  };
  await drop("let dropped;\r\n");
  await page.getByText("dropped").waitFor();
  await drop("\0\0");
  await page.getByText("queens.js is too large to be a solver, or is not text").waitFor();
  assert.equal(await draft(page), "let dropped;\n");
  await button(page, "Bring back my program").click();
  await page.getByText("mine").waitFor();
});

test("output stays text, and the way in can be changed", async (t) => {
  const page = await open(t);
  await run(page, `${program("23.js")}\nconsole.log("<img src=x>", totalNQueens(5));`);
  await page.locator("[data-verdict=right]", { hasText: "n = 1 to 8" }).waitFor();
  await page.getByRole("combobox", { name: "Runs" }).selectOption("1");
  await page.locator("[data-verdict=right]", { hasText: "n = 5" }).waitFor();
  await button(page, "Output").click();
  assert.equal(await page.locator(".output pre").textContent(), "<img src=x> 10\n");
});

test("a missing file is named, and what does not need it works", async (t) => {
  const file = (name) => readFileSync(join(dist, name), "utf8");
  const pages = {
    "/a/": file("index.html"),
    "/b/": file("index.html"),
    "/b/queenstep-solver.js": file("queenstep-solver.js"),
  };
  const [page, origin] = [await newTab(t), await serve(pages)];
  await page.goto(`${origin}/a/#view=check`);
  await page.getByText("This needs queenstep-solver.js").waitFor();
  await page.goto(`${origin}/b/#view=check`);
  await run(page, program("53.py"));
  await page.locator("[data-verdict=unknown]", { hasText: "This needs queenstep-python.js" }).waitFor();
  await run(page, program("23.js"));
  await page.locator("[data-verdict=right]").waitFor();
  page.errors = page.errors.filter((error) => !/404/.test(error));
});
