// My solver's Other languages pane.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Search } from "queenstep";
import { openApp } from "../support/browser.js";

const samples = new URL("../trace/logs/", import.meta.url);
const sample = (name) => readFileSync(new URL(name, samples), "utf8");
const ONE_BASED = "place 1 1\nplace 2 3\nplace 3 2\nplace 4 4\nsolution";

const logOf = (options) =>
  Array.from(new Search(options), (event) => `${Object.values(event).join(" ")}\n`).join("");
const box = (page) => page.getByRole("textbox", { name: "Your program’s output" });
const board = (page) => page.locator(".log-pane .search n-queens");
const says = (page, text) => page.locator(".log-pane [data-verdict]").filter({ hasText: text }).waitFor();
const verdict = (page) => page.locator(".log-pane [data-verdict]").getAttribute("data-verdict");
const openFile = (page, buffer) =>
  page.locator(".log-pane [type=file]").setInputFiles({ name: "log.txt", mimeType: "text/plain", buffer });

async function openPane(t) {
  const page = await openApp(t, "#view=check");
  await page.getByRole("button", { name: "Other languages" }).click();
  return page;
}

async function shown(page) {
  return board(page).evaluate(async (element) => {
    await element.ready;
    const { step, event, queens } = element.snapshot();
    return { step, event, queens, labels: element.labels, marks: element.marks };
  });
}

test("with no log there is no board, and each new log replaces the last one's verdict", async (t) => {
  const page = await openPane(t);
  assert.equal(await page.locator("n-queens:visible, [data-verdict]").count(), 0);
  for (const [name, expected] of [
    ["right-immutable-no-undo.n5.txt", "right"],
    ["right-only-solution-lines.n5.txt", "unknown"],
    ["wrong-endless-retry.n4.txt", "endless"],
  ]) {
    await box(page).fill(sample(name));
    await page.locator(`.log-pane [data-verdict=${expected}]`).waitFor();
  }
  await page.getByRole("button", { name: "Clear" }).click();
  assert.equal(await page.locator("n-queens:visible, [data-verdict]").count(), 0);
});

test("a fault is shown on the board, in the log's own numbering", async (t) => {
  const page = await openPane(t);
  await box(page).fill(ONE_BASED);
  await says(page, "Line 3 puts a queen on row 3, column 2, where the queen on row 2, column 3 attacks her.");
  const atFault = await shown(page);
  assert.deepEqual([atFault.labels, atFault.event], ["1", { kind: "place", row: 2, col: 1 }]);
  await board(page).evaluate((element) => element.seek(0));
  await page.getByRole("button", { name: "Show on the board" }).click();
  assert.deepEqual(await shown(page), atFault);
});

test("a solver that finds none of 92 is headed so, with a missed solution marked", async (t) => {
  const page = await openPane(t);
  await box(page).fill(logOf({ n: 8, mistake: "no-undo" }));
  await says(page, "The search finds 0 of 92 solutions for n = 8.");
  assert.equal(await verdict(page), "wrong-answer");
  assert.deepEqual(
    (await shown(page)).marks.map(({ col }) => col),
    [0, 4, 7, 5, 2, 6, 1, 3],
  );
});

test("a verdict goes with its log or its setting", async (t) => {
  const page = await openPane(t);
  await box(page).fill(logOf({ n: 4 }));
  await says(page, "all 2 solutions for n = 4");
  await page.getByLabel("Board size").selectOption("8");
  await says(page, "It fits n = 4, but the size is set to 8.");
  assert.equal(await board(page).count(), 0);
  await page.getByLabel("Board size").selectOption({ index: 0 });
  await box(page).fill("place 0 0\nIndexError: <b>out of range</b>");
  await says(page, "IndexError: <b>out of range</b>");
  await box(page).fill("hello");
  await says(page, "neither answers nor lines");
  assert.equal(await board(page).count(), 0);
});

test("answers alone are judged, even under headings that say solution", async (t) => {
  const page = await openPane(t);
  const answers = [
    ['[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]', "right"],
    ["Solution 1:\n1 3 0 2\nSolution 2:\n0 1 2 3", "wrong-answer"],
  ];
  for (const [text, expected] of answers) {
    await box(page).fill(text);
    await page.locator(`.log-pane [data-verdict=${expected}]`).waitFor();
  }
});

test("what was entered survives a visit elsewhere and a reload", async (t) => {
  const page = await openPane(t);
  await box(page).fill(ONE_BASED);
  for (const name of ["Watch", "My solver"])
    await page.locator("header").getByRole("button", { name }).click();
  await says(page, "line 3");
  await page.reload();
  await says(page, "line 3");
  assert.equal(await box(page).inputValue(), ONE_BASED);
  assert.doesNotMatch(page.url(), /place/);
});

test("a file is read when opened, as UTF-8 or PowerShell's UTF-16, or dropped", async (t) => {
  const page = await openPane(t);
  for (const [n, encoding] of [
    [5, "utf8"],
    [6, "utf16le"],
    [9, "utf16le"],
  ]) {
    await openFile(page, Buffer.from(`\ufeff${logOf({ n }).replaceAll("\n", "\r\n")}`, encoding));
    await says(page, new RegExp(`search is right.*n = ${n}`));
  }
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, ONE_BASED);
  await says(page, "line 3");
});

test("a long log plays round its fault, can be replaced half read, and is not lost silently", async (t) => {
  const page = await openPane(t);
  const lines = logOf({ n: 10 }).split("\n");
  const claim = lines.lastIndexOf("solution");
  const log = Buffer.from(lines.toSpliced(claim, 0, "solution").join("\n"));
  await openFile(page, log);
  await box(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, ONE_BASED);
  await says(page, "line 3 ");
  await openFile(page, log);
  await says(page, `line ${(claim + 2).toLocaleString("en-GB")} repeats`);
  const search = new Search({ n: 10 });
  await search.seek(claim + 1);
  const { event, queens } = await shown(page);
  assert.deepEqual([event, queens], [{ kind: "solution" }, search.snapshot().queens]);
  await page.reload();
  await page.getByText("too long to keep").waitFor();
});
