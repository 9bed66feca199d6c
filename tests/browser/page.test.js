import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, newTab, openApp, reaches, serve, snapshot } from "../support/browser.js";
import { allSquares, attacks, names, readBoard } from "../support/canvas.js";

const STILL = { reducedMotion: "reduce" };
const sentence = (page) => page.locator(".sentence").textContent();
const seek = (page, step) => page.evaluate((step) => board.seek(step), step);
const press = (page, name) => page.getByRole("button", { name }).click();

test("the bare page plays eight queens, from disk and with no request", async (t) => {
  const page = await openApp(t);
  await page.waitForFunction(() => board.step >= 2);
  assert.deepEqual(await page.evaluate(() => [board.n, board.speed, board.paused]), [8, 3, false]);
  assert.deepEqual(await page.evaluate(() => performance.getEntriesByType("resource")), []);
});

test("the canvas shows the queens and shades what they attack, in both themes", async (t) => {
  for (const [colorScheme, hash] of [
    ["light", "#n=8&step=0"],
    ["dark", "#n=6&algorithm=scan&pins=2,5&step=0"],
  ]) {
    const page = await openApp(t, hash, { ...STILL, colorScheme });
    for (const step of [1, 4, 9, 47, 120, 200]) {
      await seek(page, step);
      const { queens, event } = await snapshot(page);
      const seen = await readBoard(page);
      assert.deepEqual(seen.queens, names(queens), `step ${step}`);
      assert.deepEqual(seen.crossed, event.kind === "reject" ? names([event]) : []);
      // Lines to a rejected square may cross the spot that is sampled.
      if (event.kind === "reject") continue;
      const n = await page.evaluate(() => board.n);
      const attacked = names(
        allSquares(n).filter((square) => queens.some((queen) => attacks(queen, square))),
      );
      assert.deepEqual(
        seen.shaded,
        attacked.filter((name) => !seen.queens.includes(name)),
      );
    }
  }
});

test("a queen drops in over several frames", async (t) => {
  const page = await openApp(t, "#n=4&step=0");
  await seek(page, 1);
  const first = await page.evaluate(async () => {
    await board.seek(4);
    return board.shadowRoot.querySelector("canvas").toDataURL();
  });
  await page.waitForFunction(
    (first) => board.shadowRoot.querySelector("canvas").toDataURL() !== first,
    first,
  );
  await page.waitForTimeout(300);
  await frames(page);
  assert.deepEqual((await readBoard(page)).queens, ["0,0", "1,2"]);
});

test("each step has its sentence, which is also spoken", async (t) => {
  const page = await openApp(t, "#n=4&step=0");
  for (const [step, text] of [
    [0, "Place 4 queens so that none attacks another."],
    [2, "Row 1, column 0 is attacked along its column by the queen in row 0."],
    [4, "Place a queen in row 1, column 2, which leaves row 2 no safe square: a dead end."],
    [7, "Row 2, column 2 is attacked by the queens in rows 0 and 1."],
    [9, "Row 2 has no safe square left, so take back the queen in row 1."],
    [31, "Solution 1: 4 queens, and none attacks another."],
    [78, "The search is over: it found 2 solutions in 78 steps."],
  ]) {
    await seek(page, step);
    assert.equal(await sentence(page), text);
    assert.equal(await page.locator("p.unseen[role=status]").textContent(), text);
  }
});

test("the transport's buttons go where they say", async (t) => {
  const page = await openApp(t, "#n=4&step=0");
  for (const [name, step] of [
    ["Step (→)", 1],
    ["Next dead end", 4],
    ["Step back", 3],
    ["Next solution", 31],
    ["Next solution", 48],
    ["Previous solution", 31],
    ["Restart", 0],
  ]) {
    await press(page, name);
    await reaches(page, step);
  }
  await page.getByLabel("Pause at solutions").check();
  await page.getByLabel("Speed").selectOption("max");
  await press(page, "Play");
  await page.waitForFunction(() => board.paused && board.step > 0);
  assert.equal((await snapshot(page)).step, 31);
});

test("the scrubber marks each solution, follows a drag, and has coarse keys", async (t) => {
  const page = await openApp(t, "#n=8&step=0");
  const marks = await page.locator(".scrubber path[d]").getAttribute("d");
  assert.equal(marks.match(/M/g).length, 92);
  assert.equal(Math.round((Number.parseFloat(marks.slice(1)) / 200) * 17_868), 982);

  const slider = page.getByRole("slider");
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.waitForFunction(() => Math.abs(board.step - 17_868 / 2) < 50);
  await page.mouse.up();
  const { step } = await snapshot(page);
  await slider.press("ArrowUp");
  await reaches(page, step + 179);
  await slider.press("ArrowLeft");
  await reaches(page, step + 178);
});

test("sixteen queens are a timeline with an exact step field", async (t) => {
  const page = await openApp(t, "#n=16&step=0");
  await page.getByText("of 19,178,647,470").waitFor();
  await page.locator(".scrubber .density").waitFor();
  const field = page.getByLabel("Step", { exact: true });
  await field.fill("1 000 000 000");
  await field.press("Enter");
  await reaches(page, 1e9);
  assert.deepEqual(await page.locator(".counters div:visible .value").allTextContents(), [
    "59,230,265",
    "59,230,252",
    "881,078,523",
    "460,960",
  ]);
});

test("a long seek shows its progress and can be cancelled", async (t) => {
  const page = await openApp(t, "#n=32&algorithm=fewest-first&step=5");
  const field = page.getByLabel("Step", { exact: true });
  await field.fill("999,999,999,999");
  await field.press("Enter");
  await page.getByText(/Seeking: about .* left/).waitFor();
  await press(page, "Cancel");
  await page.getByRole("progressbar").waitFor({ state: "hidden" });
  assert.equal((await snapshot(page)).step, 5);
});

test("the pickers change the search, and a refused change leaves it as it was", async (t) => {
  const page = await openApp(t, "#n=8&pins=7,7&step=9");
  await page.getByLabel("Algorithm").selectOption("bitmask");
  await page.getByText("jump straight to the safe squares").waitFor();
  await seek(page, 5);
  await page.getByLabel("Size").selectOption("4");
  await page.getByRole("alert").getByText("pins must be on the board").waitFor();
  assert.deepEqual(await page.evaluate(() => [board.n, board.algorithm, board.step]), [8, "bitmask", 5]);
  assert.equal(await page.getByLabel("Size").inputValue(), "8");
});

test("the board and any two panels fit 1280×720, and a phone needs no sideways scroll", async (t) => {
  const page = await openApp(t, "#n=8&step=47");
  const panels = ["code", "stack", "arrays", "tree", "solutions"];
  const pairs = panels.flatMap((first, index) =>
    panels.slice(index + 1).map((second) => `${first} ${second}`),
  );
  const overflow = (open) =>
    page.evaluate(async (open) => {
      board.panels = open;
      await board.seek(47);
      const boxes = [document.documentElement, ...board.shadowRoot.querySelectorAll(".frame, .side")];
      const most = (excess) => Math.max(...boxes.map(excess));
      return [
        most((box) => box.scrollWidth - box.clientWidth),
        most((box) => box.scrollHeight - box.clientHeight),
      ];
    }, open);
  for (const open of ["", ...pairs]) assert.deepEqual(await overflow(open), [0, 0], open);
  await page.setViewportSize({ width: 390, height: 844 });
  await frames(page);
  for (const open of ["", panels.join(" ")]) assert.equal((await overflow(open))[0], 0, open);
});

test("minimal.html animates the events without the element", async (t) => {
  const page = await newTab(t);
  await page.goto(`${await serve()}/minimal.html`);
  await page.waitForFunction(() => document.querySelector("output").value === "place 1 2");
  const centre = await page.evaluate(() => [
    ...document.querySelector("canvas").getContext("2d").getImageData(40, 40, 1, 1).data,
  ]);
  assert.deepEqual(centre, [0x1b, 0x21, 0x30, 255]);
  assert.equal(await page.evaluate(() => customElements.get("n-queens")), undefined);
});
