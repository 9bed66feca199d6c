import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "../../dist/lib/index.js";
import { openApp } from "../support/browser.js";

const METHODS = [
  "brute-force",
  "permutations",
  "arrays",
  "forward-checking",
  "fewest-first",
  "arc-consistency",
];

const counted = (page) => page.getByText(/^At n = 13/).waitFor();
const placements = (n, algorithm) =>
  [...new Search({ n, algorithm })].filter(({ kind }) => kind === "place").length;

test("the table has the searches' own counts, even after a visit cut short, and the words fit them", async (t) => {
  const page = await openApp(t, "#view=growth");
  await page.getByRole("button", { name: "Race" }).click();
  await page.getByRole("button", { name: "Growth" }).click();
  await counted(page);
  const table = await page.$$eval(".figures tbody tr", (rows) =>
    rows.map((row) =>
      [...row.querySelectorAll("td")].map((cell) => Number(cell.textContent.replaceAll(",", ""))),
    ),
  );
  for (let n = 1; n <= 6; n++) {
    assert.deepEqual(
      table[n - 1],
      METHODS.map((algorithm) => placements(n, algorithm)),
    );
    for (const twin of ["scan", "bitmask"]) assert.equal(placements(n, twin), table[n - 1][2]);
  }
  assert.equal(table[12][2], 4_674_889);
  assert.match(await page.locator(".saving").textContent(), /about 70,000,000 times/);
  assert.equal(table[2][5], 0, "arc consistency rules out a tiny board with no queen");
  for (const [at, method] of METHODS.entries())
    assert.ok(table[12][at] / table[9][at] > table[9][at] / table[6][at], `${method} bends upward`);
  assert.doesNotMatch(await page.locator(".chart").innerHTML(), /NaN|Infinity/);
});

test("on a phone the chart's words are legible, apart and on the screen, and a clicker scrolls", async (t) => {
  const page = await openApp(t, "#view=growth", { viewport: { width: 360, height: 740 } });
  await counted(page);
  const boxes = await page.$$eval(".series text", (labels) =>
    labels.map((label) => label.getBoundingClientRect().toJSON()),
  );
  assert.equal(boxes.length, METHODS.length);
  for (const [at, { height, right, top }] of boxes.entries())
    assert.ok(height >= 13 && right <= 360 && top >= (boxes[at - 1]?.bottom ?? 0), JSON.stringify(boxes));
  await page.getByRole("button", { name: "Growth" }).focus();
  await page.keyboard.press("PageDown");
  assert.ok(
    await page.$eval(".growth", (sheet) => sheet.scrollTop > 300 && sheet.scrollWidth === sheet.clientWidth),
  );
});
