// The board's picture, read back from its pixels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openHost } from "../support/browser.js";
import { allSquares, attacks, names, readBoard, sampleBoard } from "../support/canvas.js";

function luminance(colour) {
  const [red, green, blue] = colour.map((byte) =>
    byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...pair) {
  const lights = pair.map((colour) => luminance(colour) + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}

for (const theme of ["light", "dark"]) {
  test(`in the ${theme} theme, every mark has 3:1 contrast on every square, and so has a safe square's edge`, async (t) => {
    const page = await openHost(t, `<n-queens n="4" step="1" theme="${theme}"></n-queens>`, {
      deviceScaleFactor: 2,
    });
    const acrossEdge = Array.from({ length: 20 }, (_, at) => [0.015 + at * 0.002, 0.4]);
    const { inks, squares } = await sampleBoard(page, [[0.2, 0.7], ...acrossEdge]);
    const shaded = [squares["0,1"][0], squares["0,2"][0]];
    const grounds = [...shaded, inks.safe, inks["light-square"], inks["dark-square"]];
    for (const mark of ["queen", "accent", "bad", "good", "straight", "falling", "rising"]) {
      const least = Math.min(...grounds.map((ground) => contrast(inks[mark], ground)));
      assert.ok(least >= 3, `${mark}: ${least}`);
    }
    const edge = Math.min(
      ...shaded.map((ground) => Math.max(...squares["3,1"].map((found) => contrast(found, ground)))),
    );
    assert.ok(edge >= 3, `edge: ${edge}`);
    t.diagnostic(`safe against attacked: ${shaded.map((ground) => contrast(inks.safe, ground).toFixed(2))}`);
  });
}

test("an author's colours are the squares, and the picture is still that of the board", async (t) => {
  const colours =
    "--nq-light-square: #f0d9b5; --nq-dark-square: #b58863; --nq-shade: #402000; --nq-queen: #300";
  const page = await openHost(t, `<n-queens n="8" step="0" style="${colours}"></n-queens>`);
  const { squares } = await sampleBoard(page, [[0.5, 0.5]]);
  assert.deepEqual(
    [...squares["0,0"], ...squares["0,1"]],
    [
      [240, 217, 181],
      [181, 136, 99],
    ],
  );

  const { queens, event } = await page.evaluate(() => board.seek(47).then(() => board.snapshot()));
  const safe = allSquares(8).filter((square) => !queens.some((queen) => attacks(queen, square)));
  assert.deepEqual(await readBoard(page), {
    queens: names(queens),
    safe: names(safe),
    crossed: names([event]),
  });
});
