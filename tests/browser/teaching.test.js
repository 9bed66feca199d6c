import assert from "node:assert/strict";
import { test } from "node:test";
import published from "../expected/published.json" with { type: "json" };
import { frames, openApp, reaches, snapshot } from "../support/browser.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** For each slide that makes a claim about the board: words from it, and what the board must then say. */
const CLAIMS = [
  ["fill every row", /board is full, but/],
  ["move the last queen along", /board is full, but/],
  ["after 114 invalid boards", /^Solution 1/],
  ["256: each of the 4 rows has 4 choices. Only 2", /search is over/],
  ["n! boards, here 24", /search is over/],
  ["These two queens already attack", /row 1, column 1/],
  ["first safe square of the row", /^Place a queen in row 0, column 0/],
  ["test each square in turn", /^Row 1, column 1 is attacked/],
  ["This one is safe", /^Place a queen in row 1, column 2/],
  ["This is a dead end", /^Row 2, column 3 is attacked/],
  ["try her next square", /^Place a queen in row 1, column 3/],
  ["even the first queen must move", /take back the queen in row 0/],
  ["found a solution, at step 31", /^Solution 1/],
  ["only 16 placements", /search is over/],
  ["340. This is the tree", /search is over/],
  ["isSafe looks back", /^Place a queen/],
  ["a test is three look-ups", /is attacked along a diagonal/],
  ["8 queens take 2,056 placements for 92", /search is over/],
  ["12 queens take 856,188", /search is over/],
  ["1,141,190,302. Pruning", /search is over/],
  ["needs 199,635 placements", /^Solution 1/],
  ["Forward checking watches", /no safe square: a dead end/],
  ["forgets to clear the arrays", /take back the queen/],
  ["rejects a square on an empty board", /^Row 0, column \d is safe, but is rejected/],
  ["It misses them, and finds 0", /true number is 2/],
  ["Choose: add one piece", /^Place a queen in row 0/],
  ["Recurse: solve the rest", /^Place a queen in row 1/],
  ["Undo: take the piece back", /take back the queen/],
];

test("the lesson is walked by Page Down alone, and its words match the board", async (t) => {
  const page = await openApp(t, "#view=lesson");
  const slides = [];
  for (let isLast = false; !isLast; await page.keyboard.press("PageDown")) {
    const previous = slides.at(-1)?.text;
    await page.waitForFunction((previous) => {
      const slide = document.querySelector(".slide");
      const isAsking = document.querySelector(".lesson .primary").textContent === "Answer";
      return slide.textContent !== previous && (isAsking || slide.lastChild.textContent);
    }, previous);
    await frames(page, 1);
    const slide = await page.evaluate(() => {
      const side = board.shadowRoot.querySelector(".side");
      return {
        text: document.querySelector(".slide").textContent,
        stop: document.querySelector(".lesson select").value,
        sentence: board.shadowRoot.querySelector(".sentence").textContent,
        problems: [
          board.shadowRoot.querySelector(".message").textContent,
          side.scrollHeight - side.clientHeight,
        ],
        isLast: document.querySelector(".lesson .primary").ariaDisabled === "true",
      };
    });
    assert.deepEqual(slide.problems, ["", 0], slide.text);
    assert.doesNotMatch(slide.text, /[{}]|NaN/);
    slides.push(slide);
    isLast = slide.isLast;
  }
  const questions = slides.filter(({ text }) => /\?$|16 wide\.$/.test(text)).map(({ stop }) => Number(stop));
  assert.deepEqual(questions, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  for (const [words, sentence] of CLAIMS) {
    assert.match(
      slides.find(({ text }) => text.includes(words))?.sentence ?? "no such slide",
      sentence,
      words,
    );
  }
  await page.keyboard.press("PageUp");
  await page.getByRole("button", { name: "Answer" }).waitFor();
});

test("a link opens the lesson at a stop, and the address follows it", async (t) => {
  const page = await openApp(t, "#view=lesson&stop=6");
  await page.getByText("Each node is a board").waitFor();
  await page.getByLabel("Lesson stop").selectOption("4");
  await page.keyboard.press("PageDown");
  await page.waitForURL(/view=lesson&stop=4&slide=2/);
  await page.reload();
  await page.getByText("test each square in turn").waitFor();
});

test("the lesson leaves the settings as it found them", async (t) => {
  const page = await openApp(t, "#n=5&algorithm=scan&step=0");
  await page.getByLabel("Activity").selectOption("lesson");
  await page.getByText("A queen attacks along her row").waitFor();
  await page.getByLabel("Activity").selectOption("watch");
  assert.deepEqual(await page.evaluate(() => [board.n, board.algorithm, board.pins]), [5, "scan", []]);
});

test("predict explains each answer and keeps the score", async (t) => {
  const page = await openApp(t, "#n=4&view=predict");
  const answer = async (choose, step, explanation) => {
    await choose();
    await reaches(page, step);
    assert.match(await page.locator(".verdict").textContent(), explanation);
  };
  const square = (row, col) => () => page.locator(`#square-${row * 4 + col}`).click();
  const backtrack = () => press(page, "It backtracks");
  await answer(square(0, 2), 1, /Not quite.*turn comes later.*Row 0, column 0 is the first/);
  await answer(square(1, 1), 4, /Not quite.*attacked along a diagonal by the queen in row 0/);
  await answer(backtrack, 9, /Right.*Row 2 has no untried safe square/);
  await answer(square(1, 2), 10, /Not quite.*has been tried/);
  await answer(
    () =>
      page
        .getByRole("grid")
        .press("ArrowDown")
        .then(() => page.keyboard.press("ArrowLeft"))
        .then(() => page.keyboard.press("Enter")),
    12,
    /Right/,
  );
  await page.getByText("Score: 2 of 5").waitFor();
});

test("a race runs both algorithms on one clock of placements", async (t) => {
  const page = await openApp(t, "#n=8&view=race");
  const figures = () => page.locator(".lane > dl dd").allTextContents();
  await page.getByText("1,360").waitFor();
  for (let click = 0; click < 9; click++) await page.keyboard.press("PageDown");
  assert.deepEqual(await figures(), ["9 (0 solved)", "113", "2,056", "9 (0 solved)", "75", "1,360"]);
  await page.getByLabel("Queens a second").selectOption("100000");
  await press(page, "Start");
  await page.getByText("2,056 (92 solved, done)").waitFor();
  assert.equal((await figures())[3], "1,360 (92 solved, done)");
});

test("growth charts and tabulates the computed work", async (t) => {
  const page = await openApp(t, "#view=growth");
  await page.waitForFunction(() => !document.querySelector("table").textContent.includes("…"));
  const rows = await page
    .locator("tbody tr")
    .evaluateAll((all) =>
      all.map((row) => [...row.children].map((cell) => Number(cell.textContent.replaceAll(",", "")))),
    );
  assert.deepEqual(rows[7], [8, 19_173_960, 109_600, 2056, 1724, 1360, 8 ** 8, 40_320]);
  for (const [n, , , backtracking] of rows) assert.equal(backtracking + 1, published.treeNodes.byN[n]);
  assert.equal(await page.locator(".chart g").count(), 7);
  await page.keyboard.press("PageDown");
  await page.waitForFunction(() => document.querySelector("main").scrollTop > 0);
});

test("the worksheet has blank boards and a blank tree, and its key has the answers", async (t) => {
  const page = await openApp(t, "#n=4&view=worksheet");
  await page.getByText("Queens placed: 16. Solutions: 2.").waitFor();
  const moves = await page.locator(".answers figcaption").allTextContents();
  assert.deepEqual(moves.slice(0, 4), [
    "1. place (0, 0)",
    "2. place (1, 2)",
    "3. remove (1, 2)",
    "4. place (1, 3)",
  ]);
  const queensIn = (selector) =>
    page
      .locator(selector)
      .evaluateAll((images) =>
        images.map(({ src }) => decodeURIComponent(src).match(/<path|<circle/g)?.length ?? 0),
      );
  assert.deepEqual(await queensIn(".sheet:not(.answers) img"), Array(13).fill(0));
  assert.ok((await queensIn(".answers img")).every((count) => count > 0));
  const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 4);
});

test("presenting fills the screen with larger type, and the clicker still steps", async (t) => {
  const page = await openApp(t, "#n=6&step=3&panels=code");
  const typeSize = () =>
    page.locator(".sentence").evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  const before = await typeSize();
  await press(page, "Present");
  await page.waitForFunction(() => document.fullscreenElement);
  await frames(page);
  assert.ok((await typeSize()) > before * 1.1);
  await page.keyboard.press("PageDown");
  assert.equal((await snapshot(page)).step, 4);
});
