// Hosts that hide, scale and print it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { frames, openHost, snapshot } from "../support/browser.js";
import { picture } from "../support/probes.js";

/** Waits until the canvas has a pixel for each that it covers. */
const becomesSharp = (page) =>
  page.waitForFunction(() => {
    const canvas = board.shadowRoot.querySelector(".board canvas");
    const { width, height } = canvas.getBoundingClientRect();
    return (
      width > 100 && Math.abs(width - height) < 1 && Math.abs(canvas.width - width * devicePixelRatio) <= 1
    );
  });

test("it is sharp once shown, scaled, narrowed, or moved to another screen", async (t) => {
  const page = await openHost(
    t,
    `<div id="slide" style="display: none; width: 500px; transform-origin: 0 0"><n-queens step="40"></n-queens></div>`,
  );
  await page.evaluate(() => slide.style.removeProperty("display"));
  await becomesSharp(page);
  // A slide deck rescales when the window is resized.
  await page.evaluate(() =>
    addEventListener("resize", () => slide.style.setProperty("transform", "scale(1.5)")),
  );
  await page.setViewportSize({ width: 1200, height: 720 });
  await frames(page);
  await becomesSharp(page);
  const devtools = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [3, 1, 2]) {
    await devtools.send("Emulation.setDeviceMetricsOverride", {
      width: 1200 + deviceScaleFactor,
      height: 720,
      deviceScaleFactor,
      mobile: false,
    });
    await page.waitForFunction((ratio) => devicePixelRatio === ratio, deviceScaleFactor);
    await becomesSharp(page);
  }
  await page.evaluate(() => {
    slide.style.width = "280px";
    board.panels = "code stack arrays tree solutions";
  });
  await becomesSharp(page);
  assert.equal(await page.evaluate(() => slide.scrollWidth), 280);
});

test("under a transform, a click lands on the square that is drawn there", async (t) => {
  const page = await openHost(
    t,
    `<div style="transform: scale(0.6) translate(70px, 30px)"><n-queens n="4" activity="try"></n-queens></div>`,
    { reducedMotion: "reduce" },
  );
  const { x, y, width } = await page.getByRole("grid").boundingBox();
  const middle = { x: x + (width * 2.5) / 4, y: y + (width * 1.6) / 4 };
  await page.mouse.click(middle.x, middle.y);
  await frames(page);
  assert.deepEqual((await snapshot(page)).queens, [{ row: 1, col: 2 }]);
  const { data } = PNG.sync.read(await page.screenshot({ clip: { ...middle, width: 1, height: 1 } }));
  assert.ok(data[0] < 100, "the queen is dark");
});

test("printed without backgrounds or symbol fonts, a board that was never in view has its queens", async (t) => {
  const page = await openHost(
    t,
    `<script>CanvasRenderingContext2D.prototype.fillText = () => {}</script>
    <div style="height: 4000px"></div><n-queens n="4" step="31"></n-queens>`,
  );
  await page.emulateMedia({ media: "print" });
  const { data } = PNG.sync.read(Buffer.from((await picture(page)).split(",")[1], "base64"));
  const share = (test) =>
    data.filter((red, index) => index % 4 === 0 && data[index + 3] === 255 && test(red)).length /
    (data.length / 4);
  assert.ok(share((red) => red < 60) > 0.02 && share((red) => red > 150) > 0.4);
  assert.match((await page.pdf({ printBackground: false })).toString("latin1"), /\/Subtype \/Image/);
});
