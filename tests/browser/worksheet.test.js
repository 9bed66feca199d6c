import assert from "node:assert/strict";
import { test } from "node:test";
import { MISTAKES, Search } from "../../dist/lib/index.js";
import { frames, newTab, openApp, pageUrl } from "../support/browser.js";

const KEY = ".paper + .paper";
const attacks = (a, b) =>
  a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);
const texts = (page, selector) => page.locator(selector).allTextContents();
const upTo = (n) => [...Array(n).keys()];

async function visit(page, options) {
  await page.goto(`${pageUrl}#view=worksheet&${new URLSearchParams(options)}`);
  await frames(page);
}

/** Each event of a search, with the queens who stand after it. */
function history(options) {
  let queens = [];
  return [...new Search(options)].map((event) => {
    if (event.kind === "place") queens = [...queens, event];
    if (event.kind === "remove")
      queens = queens.filter(({ row, col }) => row !== event.row || col !== event.col);
    return { ...event, queens };
  });
}

const firstMoves = (options) =>
  history(options)
    .filter(({ kind }) => kind === "place" || kind === "remove")
    .slice(0, 12);

test("a key that is switched off is neither in the document nor on paper, also after a reload", async (t) => {
  const page = await openApp(t, "#n=4&view=worksheet");
  const sheetsOfPaper = async () =>
    (await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g).length;
  assert.equal(await sheetsOfPaper(), 4);
  await page.getByLabel("With the answer key").uncheck();
  assert.equal(await sheetsOfPaper(), 2);
  await page.reload();
  assert.doesNotMatch(await page.locator(".papers").textContent(), /Answer key|Place \d|found: \d/);
  await page.getByLabel("With the search tree").uncheck();
  assert.equal(await sheetsOfPaper(), 1);
});

test("it prints black on white in the dark theme, with nothing of the page round it", async (t) => {
  const page = await openApp(t, "#n=4&view=worksheet&theme=dark", { colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  const styles = await page.$$eval("html, .paper", (all) =>
    all
      .map((element) => getComputedStyle(element))
      .map(({ backgroundColor, colorScheme }) => `${backgroundColor} ${colorScheme}`),
  );
  assert.deepEqual(styles, Array(3).fill("rgb(255, 255, 255) light"));
  const inks = await page.$$eval(".paper *", (all) => [
    ...new Set(all.map((element) => getComputedStyle(element).color)),
  ]);
  assert.deepEqual(inks, ["rgb(0, 0, 0)"]);
  assert.equal(await page.getByRole("button").count(), 0);
});

test("the key's moves are the search's, in the chosen labels, direction and goal", async (t) => {
  const page = await newTab(t);
  const namings = {
    0: ({ row, col }) => `${row},${col}`,
    1: ({ row, col }) => `${row + 1},${col + 1}`,
    none: ({ row, col }) => `${row + 1},${col + 1}`,
    chess: ({ row, col }, n) => `${"abcdef"[col]}${n - row}`,
  };
  for (const [labels, name] of Object.entries(namings))
    for (const options of [
      { n: 5, by: "columns", until: "first" },
      { n: 6, algorithm: "fewest-first" },
      { n: 2, algorithm: "arc-consistency" },
    ]) {
      await visit(page, { ...options, labels });
      const moves = firstMoves(options).map(
        (move, at) => `${at + 1}. ${move.kind === "place" ? "Place" : "Take back"} ${name(move, options.n)}`,
      );
      assert.deepEqual(await texts(page, `${KEY} figcaption`), moves);
    }
  await visit(page, { n: 4, until: "first" });
  assert.deepEqual(await texts(page, `${KEY} .totals p`), ["Queens placed: 8", "Solutions found: 1"]);
});

test("the key of a buggy search tells claims from solutions", async (t) => {
  const page = await newTab(t);
  for (const mistake of MISTAKES) {
    await visit(page, { n: 4, mistake });
    const events = history({ n: 4, mistake });
    const claims = events.filter(({ kind }) => kind === "solution");
    const sound = claims.filter(
      ({ queens }) =>
        queens.length === 4 && queens.every((a) => queens.every((b) => a === b || !attacks(a, b))),
    );
    const totals = await texts(page, `${KEY} .totals b`);
    const placed = events.filter(({ kind }) => kind === "place");
    if (mistake === "one-diagonal" && !totals.length)
      await page.getByText("The first branch").first().waitFor();
    else assert.deepEqual(totals.map(Number), [placed.length, claims.length, sound.length], mistake);
    assert.doesNotMatch(await page.locator(KEY).textContent(), /Solutions found/);
  }
});

test("the table of domains has each line's safe squares, and is blank on the student's sheet", async (t) => {
  const page = await newTab(t);
  for (const options of [
    { n: 6, algorithm: "forward-checking", by: "rows" },
    { n: 8, algorithm: "fewest-first", by: "columns" },
  ]) {
    await visit(page, { ...options, labels: 1, domains: "yes" });
    const [line, along] = options.by === "rows" ? ["row", "col"] : ["col", "row"];
    const domain = (queens, at) => {
      if (queens.some((queen) => queen[line] === at)) return "Q";
      const safe = upTo(options.n).filter(
        (index) => !queens.some((queen) => attacks(queen, { [line]: at, [along]: index })),
      );
      return safe.map((index) => index + 1).join(" ") || "∅";
    };
    const boards = [{ queens: [] }, ...firstMoves(options).filter(({ kind }) => kind === "place")];
    const cells = boards.flatMap(({ queens }) => upTo(options.n).map((at) => domain(queens, at)));
    assert.deepEqual(await texts(page, `${KEY} tbody td`), cells);
    assert.deepEqual(
      await texts(page, ".paper:first-child tbody td"),
      cells.map(() => ""),
    );
  }
});

test("for min-conflicts it says what means nothing, and asks for true counts of attackers", async (t) => {
  const page = await openApp(t, "#n=8&view=worksheet&algorithm=min-conflicts&domains=yes");
  await page.getByText("Min-conflicts has no search tree and no domains").waitFor();
  assert.equal(await page.locator(".paper :is(table, .tree)").count(), 0);
  const figures = await page.locator(`${KEY} figure`).all();
  assert.equal(figures.length, 6);
  for (const figure of figures) {
    const squares = (await figure.locator("img").getAttribute("alt")).matchAll(/row (\d), column (\d)/g);
    const queens = [...squares].map(([, row, col]) => ({ row: Number(row), col: Number(col) }));
    const row = Number((await figure.locator("figcaption").textContent()).at(-1));
    const counts = upTo(8).map((col) => `${queens.filter((queen) => attacks(queen, { row, col })).length}`);
    assert.deepEqual(await texts(figure, ".attackers span"), counts);
  }
});

test("a wrong link and a dropped bug are explained, and a clicker scrolls", async (t) => {
  const page = await openApp(t, "#n=4&view=worksheet&mistake=no-undo&key=perhaps");
  assert.match(await page.locator(".worksheet [role=alert]").innerText(), /perhaps/);
  await page.getByRole("combobox", { name: "Size" }).selectOption("12");
  await page.getByText("The deliberate bug does not go with that").waitFor();
  await page.getByText("need a board up to 8 wide").waitFor();
  await page.keyboard.press("PageDown");
  assert.ok(await page.$eval(".worksheet", (sheet) => sheet.scrollTop > 300));
});
