import assert from "node:assert/strict";
import { test } from "node:test";
import { button, follow, part, says, square } from "../support/app.js";
import { frames, openApp } from "../support/browser.js";
import { seeded } from "../support/expected.js";

const SCREENS = {
  phone: [390, 844],
  "short phone": [360, 640],
  "phone sideways": [844, 390],
  tablet: [768, 1024],
  laptop: [1280, 720],
  projector: [1920, 1080],
};

/** Runs in the page: where every control is. */
function places() {
  const controls = [document, board.shadowRoot].flatMap((root) => [
    ...root.querySelectorAll("button, select, input, [role=grid]"),
  ]);
  window.fixed ??= controls.filter(
    (control) => control.checkVisibility() && !control.closest(".overlays, .remarks"),
  );
  return fixed.map((control) =>
    `${control.ariaLabel ?? control.textContent} ${Object.values(control.getBoundingClientRect().toJSON()).map(Math.round)}`.replace(
      /^Pause/,
      "Play",
    ),
  );
}

for (const [screen, [width, height]] of Object.entries(SCREENS)) {
  test(`on a ${screen}, the board, the transport and the current line are in view, and no control moves`, async (t) => {
    const [page, random] = [
      await openApp(t, "#n=8&step=47&panels=code", { viewport: { width, height } }),
      seeded(width),
    ];
    for (const shown of [
      part(page, "board"),
      button(page, "Play"),
      part(page, "code").locator("[aria-current]").first(),
    ]) {
      const isClear = await shown.evaluate((element) => {
        const { left, top, width, bottom } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) =>
          element.contains(element.getRootNode().elementFromPoint(left + width / 2, y)),
        );
      });
      assert.ok(isClear, String(shown));
    }
    assert.ok((await part(page, "board").boundingBox()).width >= 170);
    assert.deepEqual(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]),
      [width, height],
    );

    for (const hash of [
      "n=4&step=0&panels=tree",
      "n=6&step=0&mistake=abs-index&panels=code+stack",
      "n=5&view=predict",
      "view=lesson&stop=4",
    ]) {
      await follow(page, `#${hash}`);
      await frames(page);
      await page.evaluate(() => delete window.fixed);
      const before = await page.evaluate(places);
      for (const key of [
        "[",
        ...Array.from({ length: 4 }, () => ["ArrowRight", "]", "d", "End", "Space"][random(5)]),
      ]) {
        await page.keyboard.press(key);
        if (hash.includes("predict")) await button(page, "It backtracks").click({ force: true });
        assert.deepEqual(await page.evaluate(places), before, `${hash} after ${key}`);
      }
    }
  });
}

test("on a phone's side, a long caption, a verdict and a race's result are whole", async (t) => {
  const viewport = { width: 740, height: 360 };
  const page = await openApp(t, "#n=4&step=17&mistake=no-undo&panels=code", { viewport });
  const isWhole = (selector) =>
    page.locator(selector).evaluate((box) => box.scrollHeight <= box.clientHeight + 1);
  assert.ok(await isWhole(".frame > .caption"));
  assert.ok((await part(page, "code").boundingBox()).height >= 60);
  await follow(page, "#n=5&step=4&view=predict");
  await square(page, 2, 0).click();
  await says(page, "Not quite.");
  assert.ok(await isWhole(".guide-text"));
  await follow(page, "#n=8&until=first&view=race&clock=80");
  await says(page, "wins");
  assert.ok(await isWhole(".lanes"));
});
