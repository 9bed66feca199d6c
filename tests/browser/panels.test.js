// Each panel against the snapshot, at steps reached by seeking.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { solve } from "../../dist/lib/index.js";
import { frames, openApp, reaches, snapshot } from "../support/browser.js";
import { allSquares, attacks, readBoard } from "../support/canvas.js";

const STILL = { reducedMotion: "reduce" };
const STEPS = [1, 2, 47, 48, 982, 983, 9000];
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function seek(page, step) {
  await page.evaluate((step) => board.seek(step), step);
  return snapshot(page);
}

const strips = (page) =>
  page.locator(".strips > div").evaluateAll((rows) =>
    rows.map((row) => ({
      note: row.querySelector(".note").textContent,
      cells: [...row.querySelectorAll("li b")].map((cell) => cell.textContent),
      labels: [...row.querySelectorAll("li small")].map((cell) => cell.textContent),
    })),
  );

test("code marks the line of each event, in every language, and keeps it in sight", async (t) => {
  const page = await openApp(t, "#n=8&step=0&panels=code+tree");
  const expected = { place: /Q/, remove: /\./, reject: /columns\[col\]/, solution: /row == ?=? n|show/ };
  for (const language of ["python", "java", "cpp", "javascript", "rust"]) {
    await page.getByLabel("Language").selectOption(language);
    for (const step of STEPS) {
      const { event } = await seek(page, step);
      const marked = page.locator("pre [aria-current]");
      assert.match((await marked.allTextContents()).join(""), expected[event.kind], `${language} at ${step}`);
      const [line, box] = [await marked.first().boundingBox(), await page.locator("pre").boundingBox()];
      assert.ok(line.y >= box.y && line.y + line.height <= box.y + box.height);
      const values = event.kind === "solution" ? "row=8" : `row=${event.row}, col=${event.col}`;
      assert.ok((await page.locator(".values").textContent()).includes(values));
    }
  }
});

test("the stack has a frame level with each line, and steps over and out", async (t) => {
  for (const [algorithm, line, index, axis] of [
    ["arrays", "row", "col", "y"],
    ["scan", "col", "row", "x"],
  ]) {
    const page = await openApp(t, `#n=8&step=0&panels=stack&algorithm=${algorithm}`);
    for (const step of STEPS) {
      const { queens } = await seek(page, step);
      const labels = await page
        .locator(".frames .open")
        .evaluateAll((open) => open.map((frame) => frame.ariaLabel));
      const shown = labels.map((label) => Number(label.match(/queen (\d+)/)?.[1] ?? -1));
      const chosen = queens.toSorted((a, b) => a[line] - b[line]).map((queen) => queen[index]);
      assert.deepEqual(shown, [...chosen, -1].slice(0, 8));
    }
    const [frame, square] = [
      await page.locator(".frames > div").nth(3).boundingBox(),
      await page.locator("#square-27").boundingBox(),
    ];
    assert.ok(Math.abs(frame[axis] - square[axis]) < 1.5);
  }
  const page = await openApp(t, "#n=4&step=3&panels=stack");
  await press(page, "Step over");
  await reaches(page, 9);
  await page.getByLabel("solve(1); tried 2; rejected 0 1; waiting 3").waitFor();
  await press(page, "Step out");
  await reaches(page, 21);
});

test("the three arrays hold the queens' lines, with the sums worked out", async (t) => {
  const page = await openApp(t, "#n=8&step=0&panels=arrays", STILL);
  const indices = [({ col }) => col, ({ row, col }) => row - col + 7, ({ row, col }) => row + col];
  for (const step of STEPS) {
    const { queens, event } = await seek(page, step);
    for (const [at, { note, cells }] of (await strips(page)).entries()) {
      const set = cells.flatMap((text, index) => (text === "T" ? [index] : []));
      assert.deepEqual(
        set,
        queens.map(indices[at]).sort((a, b) => a - b),
      );
      if (event.kind !== "solution") assert.ok(note.endsWith(`= ${indices[at](event)}`), note);
    }
  }
  await seek(page, 0);
  await page.locator(".strips > div").nth(2).locator("li").nth(2).hover();
  await frames(page);
  assert.deepEqual((await readBoard(page)).shaded, ["0,2", "1,1", "2,0"]);
});

test("the other algorithms show their own state", async (t) => {
  const page = await openApp(t, "#n=8&step=0&panels=arrays");
  const show = async (algorithm, step) => {
    await page.getByLabel("Algorithm").selectOption(algorithm);
    const { queens } = await seek(page, step);
    const safe = allSquares(8).filter((square) => !queens.some((queen) => attacks(queen, square)));
    return { queens, safe, shown: await strips(page) };
  };
  const bits = (isSet) => Array.from({ length: 8 }, (_, col) => (isSet(col) ? "1" : "0"));

  const { queens, safe, shown } = await show("bitmask", 101);
  const next = queens.length;
  assert.deepEqual(
    shown.map(({ cells }) => cells),
    [
      ...[0, -1, 1].map((slope) =>
        bits((col) => queens.some((queen) => queen.col + slope * (next - queen.row) === col)),
      ),
      bits((col) => safe.some((square) => square.row === next && square.col === col)),
    ],
  );
  for (const algorithm of ["forward-checking", "fewest-first"]) {
    const { queens, safe, shown } = await show(algorithm, 60);
    const left = (_, row) =>
      queens.some((queen) => queen.row === row)
        ? "Q"
        : `${safe.filter((square) => square.row === row).length}`;
    assert.deepEqual(shown[0].cells, Array.from({ length: 8 }, left));
  }
  // Column 2, row 1 is tested with queens at (0, 0) and (2, 1).
  assert.deepEqual(
    (await show("scan", 6)).shown.map(({ labels }) => labels),
    [["1,1", "1,0"], ["0,1"], ["2,1"]],
  );
  assert.deepEqual((await show("permutations", 3)).shown[1].cells.join(""), "TTT·····");
});

test("the tree goes to a clicked node, and is walked by keyboard", async (t) => {
  const page = await openApp(t, "#n=4&step=0&panels=tree");
  const view = page.getByRole("application");
  const { width, height } = await view.boundingBox();
  // Of 17 nodes, the first branch has 4, and the second is a chain that ends in a solution.
  await view.click({ position: { x: (width * 6.5) / 17, y: height * 0.9 } });
  await reaches(page, 30);
  for (const [key, columns] of [
    ["ArrowUp", [1, 3, 0]],
    ["ArrowUp", [1, 3]],
    ["ArrowUp", [1]],
    ["ArrowLeft", [0]],
    ["ArrowDown", [0, 2]],
    ["ArrowRight", [0, 3]],
  ]) {
    await view.press(key);
    const { queens, event } = await snapshot(page);
    assert.deepEqual([event.kind, queens.map(({ col }) => col)], ["place", columns]);
  }
});

test("the tree of sixteen queens zooms to its leaves, pans, and still finds its nodes", async (t) => {
  const page = await openApp(t, "#n=16&step=0&panels=tree");
  await press(page, "Whole tree");
  const view = page.getByRole("application");
  const picture = () => view.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const seen = new Set([await picture()]);
  for (const key of [...Array(22).fill("+"), "Shift+ArrowRight"]) {
    await view.press(key);
    seen.add(await picture());
  }
  assert.equal(seen.size, 24);
  const { width, height } = await view.boundingBox();
  for (let x = 20; x < width && (await snapshot(page)).step === 0; x += 20) {
    await view.click({ position: { x, y: (height * 11.5) / 17 } });
  }
  const { step, queens } = await snapshot(page);
  assert.ok(Math.abs(step / 19_178_647_470 - 0.5) < 1e-5 && queens.length >= 10, `${step}`);
});

test("solutions are paged by number, and a click goes to one", async (t) => {
  const page = await openApp(t, "#n=16&step=0&panels=solutions");
  await page.getByText("of 14,772,512").waitFor();
  const first = await page.locator(".tile").first().getAttribute("aria-label");
  await page.getByLabel("First solution shown").fill("14,772,512");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Solution 14,772,512" }).click();
  await page.waitForFunction(() => board.snapshot().solutions === 14_772_512);
  const { queens, event } = await snapshot(page);
  assert.equal(event.kind, "solution");
  assert.equal(first, `Solution 1: columns ${queens.map(({ col }) => 15 - col).join(" ")}`);
  assert.equal(await page.locator(".tile").count(), 1);
});

test("unique solutions come with their families, and all can be counted and saved", async (t) => {
  const page = await openApp(t, "#n=8&step=0&panels=solutions");
  await page.getByLabel("Format").selectOption("json");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.deepEqual(JSON.parse(await readFile(await download.path(), "utf8")), solve(8));

  await page.getByLabel("Unique").check();
  await page.getByText("of 12", { exact: true }).waitFor();
  const sizes = (await page.locator(".tile").allTextContents()).map((text) => Number(text.split("×")[1]));
  assert.deepEqual(sizes.sort(), [4, ...Array(11).fill(8)]);
  await page.locator(".tile").first().click();
  assert.equal(await page.locator(".relatives .tile").count(), 8);

  await press(page, "Count all");
  await page.getByText("92 solutions, 12 unique").waitFor();
  await page.getByLabel("Size").selectOption("21");
  await press(page, "Count all");
  await page.getByRole("alert").getByText("counting takes up to 20").waitFor();
});
