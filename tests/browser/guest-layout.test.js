// Hosts with styles, sizes and input of their own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { frames, openApp, openHost, snapshot } from "../support/browser.js";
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

test("the host keeps its keys until the element has focus, and its wheel and touch always", async (t) => {
  const page = await openHost(t, `<n-queens panels="tree"></n-queens><div style="height: 5000px"></div>`, {
    hasTouch: true,
  });
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("keydown", ({ key, defaultPrevented }) => heard.push([key, defaultPrevented]));
  });
  for (const key of ["ArrowRight", "]"]) await page.keyboard.press(key);
  assert.equal((await snapshot(page)).step, 0);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const wheel = async (x, y) => {
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 60);
  };
  const swipe = async (x, y) => {
    await touch("touchStart", { x, y });
    for (const distance of [20, 40, 60]) await touch("touchMove", { x, y: y - distance });
    await touch("touchEnd");
  };
  for (const gesture of [wheel, swipe]) {
    for (const target of [".board", "[part~=tree] canvas"]) {
      await page.evaluate(() => scrollTo(0, 0));
      await frames(page);
      const { x, y, width, height } = await page.locator(target).first().boundingBox();
      await gesture(x + width / 2, y + height / 2);
      await page.waitForFunction(() => scrollY > 0);
    }
  }
  for (const key of ["ArrowRight", "x"]) await page.getByRole("grid").press(key);
  assert.deepEqual(await page.evaluate(() => heard), [
    ["ArrowRight", false],
    ["]", false],
    ["x", false],
  ]);
});

test("aggressive host styles do not change its looks", async (t) => {
  const page = await openHost(t, `<body style="margin: 0"><n-queens step="40" panels="code"></n-queens>`);
  const looks = async () => {
    await frames(page, 20);
    return page.locator(".frame").screenshot();
  };
  const before = await looks();
  await page.addStyleTag({
    content: `html { font-size: 40px } * { color: red !important; font: italic 30px/3 serif !important; letter-spacing: 4px;
      text-align: right; text-transform: uppercase; white-space: pre; direction: rtl; box-sizing: content-box; --surface: red; --accent: red }
      div, p, button, canvas { display: none !important }`,
  });
  const [plain, styled] = [before, await looks()].map((shot) => PNG.sync.read(shot).data);
  assert.equal(styled.length, plain.length);
  // Edges that are drawn again may be smoothed a shade differently.
  assert.equal(styled.filter((value, index) => Math.abs(value - plain[index]) > 8).length, 0);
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
  const page = await openApp(t, "#n=4&view=try", { reducedMotion: "reduce" });
  await page.addStyleTag({ content: "main { transform: scale(0.6) translate(70px, 30px) }" });
  const { x, y, width } = await page.getByRole("grid").boundingBox();
  const middle = { x: x + (width * 2.5) / 4, y: y + (width * 1.6) / 4 };
  await page.mouse.click(middle.x, middle.y);
  await frames(page);
  assert.deepEqual((await snapshot(page)).queens, [{ row: 1, col: 2 }]);
  const { data } = PNG.sync.read(await page.screenshot({ clip: { ...middle, width: 1, height: 1 } }));
  assert.ok(data[0] < 100, "the queen is dark");
});

test("nothing shifts as it loads, measures and starts to play", async (t) => {
  const page = await openHost(t, `<n-queens n="12" speed="30" autoplay></n-queens><p id="after">After</p>`);
  for (const width of [1280, 700, 360]) {
    await page.setViewportSize({ width, height: 900 });
    await page.reload();
    const tops = await page.evaluate(async () => {
      const board = document.querySelector("n-queens");
      const tops = new Set();
      while (board.step < 10) {
        tops.add(after.offsetTop);
        await new Promise(requestAnimationFrame);
      }
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      const moved = observer
        .takeRecords()
        .flatMap(({ sources }) => sources)
        .filter(({ node }) => node === after);
      return [tops.size, moved.length];
    });
    assert.deepEqual(tops, [1, 0], `at ${width} px`);
  }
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
