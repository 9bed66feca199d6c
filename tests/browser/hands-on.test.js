import assert from "node:assert/strict";
import { mkdtemp, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Search, solve } from "../../dist/lib/index.js";
import { frames, openApp, reaches, snapshot } from "../support/browser.js";
import { names, readBoard } from "../support/canvas.js";

const STILL = { reducedMotion: "reduce" };
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const logOf = (options) => [...new Search(options)].map((event) => Object.values(event).join(" ")).join("\n");

test("queens placed by hand show attacks, what can be reached, hints and undo", async (t) => {
  const page = await openApp(t, "#n=6&view=try", STILL);
  await page.getByText("4 solutions can still be reached.").waitFor();
  await page.locator("#square-1").click();
  await page.getByText("1 solution can still be reached.").waitFor();
  await press(page, "Hint");
  const live = solve(6)[0].map(
    (line, row) => `Row ${row}, column ${line.indexOf("Q")}: safe, leads to a solution`,
  );
  await page.getByLabel(live.at(-1)).waitFor();
  assert.deepEqual(
    await page.getByLabel("leads to a solution").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel)),
    live.slice(1),
  );

  await page.getByRole("grid").press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.locator(".sentence").getByText("The queens at (0, 1) and (1, 1) attack each other.").waitFor();
  await page.getByText("No solution can be reached").waitFor();
  await page.getByLabel("Algorithm").selectOption("bitmask");
  await press(page, "Undo");
  await frames(page);
  assert.deepEqual((await readBoard(page)).queens, ["0,1"]);
  assert.equal(await page.locator(".message").textContent(), "");
});

test("Nauck's puzzle has two solutions, and is solved from its pins", async (t) => {
  const page = await openApp(t, "#n=5&view=try");
  await press(page, "Nauck’s puzzle of 1850");
  await page.getByText("2 solutions can still be reached.").waitFor();
  await press(page, "Solve from here");
  assert.deepEqual(await page.evaluate(() => [board.n, board.pins, board.paused]), [
    8,
    [
      { row: 3, col: 3 },
      { row: 4, col: 1 },
    ],
    false,
  ]);
  await page.keyboard.press("End");
  await page.locator(".sentence").getByText("it found 2 solutions").waitFor();
});

test("on a large board one solution is answer enough", async (t) => {
  const page = await openApp(t, "#n=32&view=try");
  await page.locator("#square-100").click();
  await page.locator(".sentence").getByText("1 of 32 queens placed.").waitFor();
  await page.getByText("At least one solution can still be reached.").waitFor();
});

test("each mistake is labelled, marked in the code, and compared with the truth", async (t) => {
  const page = await openApp(t, "#n=8&step=0&panels=code");
  const sound = logOf({ n: 8 }).split("\n");
  for (const [mistake, faulty, ending] of [
    ["no-undo", /undo/, "claimed no solutions"],
    ["one-diagonal", /diag2|False/, "claimed 2,113 solutions, 2,021 of them false"],
    ["abs-index", /abs\(row - col\)/, "claimed no solutions"],
    ["early-base-case", /row == n - 1/, "claimed 312 solutions, 312 of them false"],
  ]) {
    await page.getByText("More").click();
    await page.getByLabel("Deliberate bug").selectOption(mistake);
    await press(page, "Go to the first wrong step");
    await reaches(
      page,
      logOf({ n: 8, mistake })
        .split("\n")
        .findIndex((line, index) => line !== sound[index]) + 1,
    );
    assert.match(await page.locator(".bug").textContent(), /deliberate bug/);
    assert.match(await page.locator(".faulty").first().textContent(), faulty);
    await page.getByRole("grid").press("End");
    await page.locator(".sentence").getByText(`${ending}; the true number is 92.`).waitFor();
  }
});

test("a false solution names its attacking pair or its empty row", async (t) => {
  for (const [hash, why] of [
    [
      "n=8&mistake=one-diagonal&step=388",
      /Claimed solution 1 is false: the queens at \(\d, \d\) and \(\d, \d\) attack each other/,
    ],
    ["n=4&mistake=early-base-case&step=13", /Claimed solution 1 is false: row 3 has no queen/],
  ]) {
    assert.match(await (await openApp(t, `#${hash}`)).locator(".sentence").textContent(), why);
  }
});

test("a pasted log plays on the board, stopped at its fault, and its text stays text", async (t) => {
  const page = await openApp(t, "#n=4&view=check", STILL);
  await page
    .getByLabel("output")
    .fill(`<img src=x onerror="window.ran=1">\n${logOf({ n: 4, mistake: "one-diagonal" })}`);
  await press(page, "Check");
  await page.getByText(/Fault at line \d+/).waitFor();
  await page.getByText("1 other line skipped").waitFor();
  const { queens, event, step } = await snapshot(page);
  assert.equal(event.kind, "place");
  assert.ok(queens.some((queen) => queen.row < event.row && queen.row + queen.col === event.row + event.col));
  await press(page, "Step back (←)");
  await reaches(page, step - 1);
  assert.equal(await page.locator("img").count(), 0);

  await page.getByLabel("Activity").selectOption("watch");
  await page.getByText("of 78").waitFor();
});

test("a second paste replaces the first, an unreadable one has no verdict, and the log outlasts a visit elsewhere", async (t) => {
  const page = await openApp(t, "#n=4&view=check", { permissions: ["clipboard-read", "clipboard-write"] });
  const pasteAndCheck = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.getByLabel("output").press("ControlOrMeta+v");
    await press(page, "Check");
  };
  await pasteAndCheck(logOf({ n: 4, mistake: "one-diagonal" }));
  await page.getByText("Fault found.").waitFor();
  await pasteAndCheck(logOf({ n: 4 }));
  await page.getByText("✓ No fault. 2 of 2").waitFor();
  await page.getByLabel("Activity").selectOption("watch");
  await page.getByLabel("Activity").selectOption("check");
  await page.getByText("✓ No fault. 2 of 2").waitFor();
  await pasteAndCheck("Placing a queen\nDone");
  await page.locator(".verdict").waitFor({ state: "detached" });
});

test("a file is read whatever PowerShell made of it, and one over the limit is refused", async (t) => {
  const page = await openApp(t, "#n=8&view=check", STILL);
  const choose = (file) => page.locator("input[type=file]").setInputFiles(file);
  const utf16 = (log) => ({
    name: "log.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${log.replaceAll("\n", "\r\n")}`, "utf16le"),
  });
  await choose(utf16(logOf({ n: 8 })));
  await page.getByText("✓ No fault. 92 of 92 solutions found.").waitFor();
  await page.getByRole("grid").press("]");
  await reaches(page, 982);
  assert.deepEqual((await readBoard(page)).queens, names((await snapshot(page)).queens));

  await choose(utf16(logOf({ n: 8, mistake: "no-undo" })));
  await page.getByText("No fault. 0 of 92 solutions found, 92 missed.").waitFor();
  await frames(page);
  assert.equal(await page.getByLabel("leads to a solution").count(), 8);

  const folder = await mkdtemp(join(tmpdir(), "queenstep-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "huge.txt"), "");
  await truncate(join(folder, "huge.txt"), 51 * 2 ** 20);
  await choose(join(folder, "huge.txt"));
  await page.getByRole("alert").getByText("huge.txt is over the limit of 50 MB").waitFor();
  await page.getByText("92 missed").waitFor();
});
