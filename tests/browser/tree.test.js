import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, openHost, reaches } from "../support/browser.js";
import { atRest } from "../support/canvas.js";

const CANVAS = ".tree canvas";
const figure = (attributes) =>
  `<n-queens panels="tree" style="width: 1000px" ${attributes}></n-queens><div style="height: 300vh"></div>`;
const step = (page) => page.evaluate(() => board.step);
const picture = (page) =>
  atRest(page, CANVAS).then(() => page.locator(CANVAS).evaluate((canvas) => canvas.toDataURL()));

/** A point on the tree, as shares of its width and height. */
async function place(page, across, down) {
  const { x, y, width, height } = await page.locator(CANVAS).boundingBox();
  return [x + across * width, y + down * height];
}

/** Runs in the page: the note's numbers at each step, with the snapshot. */
async function readNotes(settings) {
  await Object.assign(board, settings).seek(0);
  const notes = [];
  for (let at = 0; !notes.at(-1)?.done; at++) {
    await board.seek(at);
    await new Promise((resolve) => setTimeout(resolve));
    const text = board.shadowRoot.querySelector(".tree-note").textContent.replaceAll(",", "");
    const [cut, ruledOut, all] = [/skips (\d+)/, /far: (\d+)/, /of (\d+) full/].map((pattern) =>
      Number(pattern.exec(text)?.[1] ?? -1),
    );
    notes.push({ ...board.snapshot(), cut, ruledOut, all });
  }
  return notes;
}

test("the boards that the note calls skipped and ruled out are those that a listing of all boards gives", async (t) => {
  const page = await openHost(t, figure('n="4" step="19"'));
  assert.match(
    await page.locator(".tree-note").innerText(),
    /skips 4 full boards\.\s+Ruled out so far: 64 of 256 /,
  );
  const searches = [
    { n: 4, algorithm: "arrays" },
    { n: 4, algorithm: "permutations" },
    { n: 3, algorithm: "brute-force" },
    { n: 4, algorithm: "scan" },
    { n: 5, algorithm: "forward-checking" },
    { n: 5, algorithm: "fewest-first" },
    { n: 4, algorithm: "arc-consistency" },
    { n: 5, algorithm: "bitmask", pins: "2,0" },
  ];
  for (const search of searches) {
    const { n, algorithm } = search;
    const notes = await page.evaluate(readNotes, search);
    const [own, along] = algorithm === "scan" ? ["col", "row"] : ["row", "col"];
    const every = Array.from({ length: n ** n }, (_, code) =>
      [...code.toString(n).padStart(n, "0")].map(Number),
    );
    const under = (queens) =>
      every.filter((full) => queens.every((queen) => full[queen[own]] === queen[along]));
    const all = under(notes[0].queens).length;
    const left = new Set();
    for (const [at, { event, queens, cut, ruledOut, solutions, ...note }] of notes.entries()) {
      const where = `${algorithm} at ${at}`;
      const isOver = ["reject", "remove"].includes(event?.kind);
      const boards = under(isOver ? [...queens, event] : queens);
      if (cut >= 0) assert.equal(cut, boards.length, where);
      if (event?.kind === "reject") assert.ok(cut > 0, where);
      if (isOver || cut >= 0 || ["solution", "invalid"].includes(event?.kind))
        for (const full of boards) left.add(full);
      // A search that rejects nothing also passes over squares without an event.
      if (["arrays", "scan", "brute-force"].includes(algorithm))
        assert.equal(ruledOut, left.size - solutions, where);
      else assert.ok(ruledOut >= Math.max(left.size - solutions, notes[at - 1]?.ruledOut ?? 0), where);
      if (note.done) assert.equal(ruledOut, all - solutions, where);
      assert.equal(note.all, all, where);
    }
  }
});

test("the note is exact past 2^53, and keeps its height", async (t) => {
  const page = await openHost(t, figure('n="20" step="0"'));
  const note = page.locator(".tree-note");
  const before = await note.boundingBox();
  await page.evaluate(() => board.seek(2));
  const [cut, all] = [18n, 20n].map((lines) => (20n ** lines).toLocaleString("en-GB"));
  await note
    .filter({ hasText: `This cut skips ${cut} full boards. Ruled out so far: ${cut} of ${all} full boards.` })
    .waitFor();
  assert.deepEqual(await note.boundingBox(), before);
});

test("a click or an arrow goes to a node; a right click or a drag does not", async (t) => {
  const page = await openHost(t, figure('n="4" step="19"'));
  const root = await place(page, 0.53, 0.08);
  await page.mouse.click(...root, { button: "right" });
  await page.mouse.move(root[0] - 40, root[1]);
  await page.mouse.down();
  await page.mouse.move(...root, { steps: 3 });
  await page.mouse.up();
  await frames(page);
  assert.equal(await step(page), 19);
  await page.mouse.click(...root);
  await reaches(page, 0);
  for (const [key, expected] of [
    ["ArrowDown", 1],
    ["ArrowRight", 22],
    ["ArrowDown", 26],
    ["ArrowUp", 22],
    ["ArrowLeft", 1],
  ]) {
    await page.keyboard.press(key);
    await reaches(page, expected);
  }
});

test("the wheel is the page's until the tree has focus, and again once it can zoom no further", async (t) => {
  const page = await openHost(t, figure('n="8" step="400"'));
  const wheel = async (down) => {
    await page.mouse.move(...(await place(page, 0.5, 0.9)));
    await page.mouse.wheel(0, down);
  };
  const followed = await picture(page);
  await wheel(30);
  await page.waitForFunction(() => scrollY === 30);
  assert.equal(await picture(page), followed);

  await page.locator(".tree-view").evaluate((view) => view.focus({ preventScroll: true }));
  await wheel(2000);
  await page.getByText("Each band is a level").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 30);
  await wheel(30);
  await page.waitForFunction(() => scrollY === 60);

  await page.getByRole("button", { name: "Follow" }).click();
  assert.equal(await picture(page), followed);
  assert.match(
    await page.locator(".tree-view").evaluate((view) => getComputedStyle(view).touchAction),
    /pan-y/,
  );
});

test("a chosen view and the numbers change the picture, and a new search is followed again", async (t) => {
  const page = await openHost(t, figure('n="8" step="400"'));
  const pictures = [await picture(page)];
  await page.getByRole("button", { name: "Numbers" }).click();
  for (const name of ["Order of visits", "Nodes at each level"]) {
    await page.getByLabel(name).check();
    pictures.push(await picture(page));
  }
  await page.locator(".tree-view").press("Shift+ArrowRight");
  pictures.push(await picture(page));
  assert.equal(new Set(pictures).size, 4);
  assert.equal(await step(page), 400);
  await page.getByRole("button", { name: "Follow" }).waitFor();
  await page.evaluate(() => Object.assign(board, { n: 7 }).ready);
  await page.getByRole("button", { name: "Whole tree" }).waitFor();
});

test("it has tools only with full controls, and says where there is no tree", async (t) => {
  const page = await openHost(t, figure('n="8" controls="none"'));
  await page.getByRole("img", { name: "Search tree" }).waitFor();
  assert.equal(await page.locator(".tree :is(button, [tabindex])").count(), 0);
  await page.evaluate(() => Object.assign(board, { algorithm: "min-conflicts" }).ready);
  await page.getByText("Min-conflicts has no tree").waitFor();
  await page.evaluate(() => Object.assign(board, { algorithm: "bitmask" }).ready);
  await page.getByText("Each ✕ is a dead end").waitFor();
  assert.ok(await page.locator(CANVAS).isVisible());
});
