import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { frames, openHost, panelsFollow } from "../support/browser.js";

const figure = (attributes) =>
  `<main><h1>Host</h1><n-queens panels="code arrays" ${attributes}></n-queens></main>`;
const texts = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.trim());

async function change(page, settings) {
  await page.evaluate((settings) => Object.assign(board, settings), settings);
  await panelsFollow(page);
}

test("the clause that refused is marked, with its value, and later ones are not reached", async (t) => {
  const page = await openHost(t, figure('step="3"'));
  assert.deepEqual(await texts(page, ".refused .term"), ["diag1[row - col + n - 1]"]);
  assert.deepEqual(await texts(page, ".listing .note"), [
    "row = 1",
    "col = 1",
    "False",
    "diag1[7] = True",
    "not reached",
  ]);
  assert.deepEqual(await texts(page, ".cell.refuses"), ["7"]);
  assert.deepEqual(await texts(page, ".code .queens"), ["queens = [0, -1, -1, -1, -1, -1, -1, -1]"]);

  await change(page, { labels: "chess" });
  assert.deepEqual((await texts(page, ".listing .note")).slice(0, 2), [
    "row = 1 (board’s 7)",
    "col = 1 (board’s b)",
  ]);
  assert.equal(await page.locator(".from-zero").count(), 2);
});

test("isSafe's squares are the same in every language", async (t) => {
  const page = await openHost(t, figure('n="4" algorithm="scan" step="3"'));
  for (const language of ["Python", "Java", "C++", "JavaScript", "Rust"]) {
    await page.getByLabel("Language").selectOption({ label: language });
    assert.match((await texts(page, ".refused .term"))[0], /board\[row - d\]\[col - d\]$/);
    assert.deepEqual(await texts(page, ".strip:is(.straight, .falling, .rising) .cell"), ["1,0", "0,0"]);
  }
  assert.equal(await page.locator("n-queens").getAttribute("language"), "rust");
});

test("Copy gives the search on show, or LeetCode's form", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openHost(t, figure('n="5" pins="0,0" until="first" language="javascript"'), {
    permissions,
  });
  const copied = async (name) => {
    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByRole("button", { name }).click();
    await page.getByText("Copied").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const printed = [];
  new Function("console", await copied(/This program/))({ log: (line) => printed.push(line) });
  assert.deepEqual(printed, ["0 2 4 1 3"]);
  assert.equal(new Function(`${await copied(/LeetCode/)}; return solveNQueens(6)`)().length, 4);

  await change(page, { n: 6 });
  assert.equal(await page.getByText("Copied").count(), 0);
  await change(page, { controls: "minimal" });
  assert.equal(await page.locator(".panel :is(button, select)").count(), 0);
});

test("a square, a cell and a term each light the other two", async (t) => {
  const page = await openHost(t, figure('step="3"'), { reducedMotion: "reduce" });
  const picture = async () => {
    await frames(page, 3);
    return page
      .locator("canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  };
  const plain = await picture();

  await page.locator("#square-5-0").hover({ force: true });
  assert.deepEqual(await texts(page, ".cell.lit"), ["0", "12", "5"]);
  assert.deepEqual((await texts(page, ".listing .note")).slice(2), [
    "columns[0] = True",
    "diag1[12] = False",
    "diag2[5] = False",
  ]);

  // A pointer that merely rests there does not hide the next step's values.
  await change(page, { step: 2 });
  assert.deepEqual(await texts(page, ".refused .note"), ["columns[0] = True"]);
  await change(page, { step: 3 });

  await page.locator(".term.rising").last().hover();
  assert.deepEqual(await texts(page, ".cell.lit"), ["2"]);
  const byTerm = await picture();
  assert.notEqual(byTerm, plain);

  await page.locator(".strip.rising .cell").nth(2).hover();
  assert.equal(await picture(), byTerm);
  assert.equal(await page.locator(".listing.lit-rising").count(), 1);

  await change(page, { panels: "code" });
  await change(page, { panels: "code arrays" });
  await page.mouse.move(0, 0);
  assert.equal(await picture(), plain);
});

test("the arrow keys walk the cells without stepping, and the buttons set `indices`", async (t) => {
  const page = await openHost(t, figure('step="3"'));
  await page.locator(".listing").focus();
  for (const key of ["Tab", "ArrowDown", "End", "ArrowLeft"]) await page.keyboard.press(key);
  const active = await page.locator(".strips").getAttribute("aria-activedescendant");
  assert.equal(await page.locator(`#${active}`).getAttribute("aria-label"), "diag1[13] is false");
  assert.equal(await page.evaluate(() => board.step), 3);

  for (const expected of ["sum", "none"]) {
    await page.getByRole("button", { name: "row + col" }).click();
    assert.equal(await page.evaluate(() => board.indices), expected);
  }
});

test("domains say what went and why, in the board's own numbers", async (t) => {
  const page = await openHost(t, figure('n="4" algorithm="arc-consistency" labels="1" step="1"'));
  assert.deepEqual(await texts(page, ".strip .name"), ["row 1", "row 2", "row 3", "row 4"]);
  const [attacked, unsupported] = await Promise.all(
    [".lost:not(.unsupported)", ".unsupported"].map((cells) => page.locator(cells).count()),
  );
  assert.equal(attacked, 6);
  assert.match(
    (await texts(page, ".story"))[0],
    new RegExp(`remove 6 squares.*MAC removes ${unsupported} .*dead end`),
  );
});

test("a wide table's joined cells lie on the squares that they tell of", async (t) => {
  const n = 20;
  const page = await openHost(t, figure(`n="${n}" algorithm="forward-checking" step="7"`));
  const { queens, rows } = await page.evaluate(() => ({
    queens: board.snapshot().queens,
    rows: [...board.shadowRoot.querySelectorAll(".cells")].map((row) => {
      const { left, width } = row.getBoundingClientRect();
      return [...row.children].map((cell) => ({
        label: cell.ariaLabel,
        isLeft: cell.classList.contains("left"),
        share: (cell.getBoundingClientRect().left - left) / width,
      }));
    }),
  }));
  const isSafe = (row, col) =>
    queens.every((queen) => ![0, row - queen.row].includes(Math.abs(col - queen.col)));
  assert.deepEqual([queens.length, rows.length], [7, n]);
  assert.ok(rows.flat().length < (n * n) / 2);
  for (const [row, cells] of rows.entries()) {
    const places = cells.flatMap(({ label, isLeft, share }) => {
      const [first, last = first] = label.match(/\d+/g).map(Number);
      assert.ok(Math.abs(share * n - first) < 0.2, `row ${row}, ${label}`);
      return Array(last - first + 1).fill(isLeft);
    });
    const expected = Array.from({ length: n }, (_, col) => row >= queens.length && isSafe(row, col));
    assert.deepEqual(places, expected, `row ${row}`);
  }
});

test("on a phone the current line stays whole and in view, and nothing else moves", async (t) => {
  const markup = `<div style="height: 300px"></div>${figure('n="5" fill style="height: 560px"')}`;
  const page = await openHost(t, markup, { viewport: { width: 340, height: 600 } });
  const searches = [
    ...["java", "rust"].flatMap((language) =>
      ["scan", "arrays"].map((algorithm) => ({ algorithm, language })),
    ),
    ...["bitmask", "arc-consistency", "min-conflicts"].map((algorithm) => ({ algorithm })),
  ];
  for (const search of searches) {
    await change(page, { ...search, step: 0 });
    const seen = await page.evaluate(async () => {
      const find = (selector) => board.shadowRoot.querySelector(selector);
      const seen = new Set();
      for (let step = 0; step < 14 && !board.snapshot().done; step++) {
        await board.seek(step);
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        const listing = find(".listing");
        const [box, line] = [listing, find(".refused") ?? find(".line[aria-current]")].map((part) =>
          part.getBoundingClientRect(),
        );
        const isWhole =
          line.top >= box.top - 1 &&
          line.bottom <= box.bottom + 1 &&
          listing.scrollWidth <= listing.clientWidth;
        seen.add(JSON.stringify([isWhole, scrollY, box.height, find(".strips").clientHeight]));
      }
      return [...seen].map((text) => JSON.parse(text));
    });
    assert.equal(seen.length, 1, JSON.stringify({ search, seen }));
    assert.deepEqual(seen[0].slice(0, 2), [true, 0]);
  }
});

test("both panels pass axe in both themes", async (t) => {
  const page = await openHost(t, figure('n="6"'));
  await page.evaluate(axe.source);
  const views = [
    { mistake: "no-undo", step: 30 },
    { mistake: null, algorithm: "scan", step: 3 },
    { algorithm: "arc-consistency", step: 1 },
  ];
  for (const view of views)
    for (const theme of ["light", "dark"]) {
      await change(page, { algorithm: "arrays", ...view, theme });
      const { violations } = await page.evaluate(() => axe.run({ fromShadowDom: ["n-queens", ".panels"] }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => [id, nodes[0].html]),
        [],
        JSON.stringify({ view, theme }),
      );
    }
});
