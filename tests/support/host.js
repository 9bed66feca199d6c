// Ways to look at a figure in somebody else's page.

import { PNG } from "pngjs";

export const ALL_PANELS = "code stack arrays tree solutions";

/** Whether the first figure has taken the dark colours. */
export const becomesDark = (page, isDark = true) =>
  page.waitForFunction(
    (isDark) =>
      document.querySelector("n-queens")?.shadowRoot?.querySelector(".root")?.matches(".dark") === isDark,
    isDark,
  );

/** How bright the screen is, from 0 to 255, at a point given in squares of the first board. */
export async function brightnessAt(page, x, y) {
  const grid = page.getByRole("grid").first();
  const [box, n] = [await grid.boundingBox(), await grid.getByRole("row").count()];
  const clip = { x: box.x + (box.width * x) / n, y: box.y + (box.height * y) / n, width: 1, height: 1 };
  const [red, green, blue] = PNG.sync.read(await page.screenshot({ clip })).data;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The sum of the page's layout shifts so far, leaving out those that the reader asked for. */
export const layoutShift = (page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer
      .takeRecords()
      .filter(({ hadRecentInput }) => !hadRecentInput)
      .reduce((sum, { value }) => sum + value, 0);
  });

/** The queens on the first board, as `row,column` pairs. */
export const queensOf = (page, selector = "n-queens") =>
  page
    .locator(selector)
    .first()
    .evaluate((board) =>
      board
        .snapshot()
        .queens.map(({ row, col }) => `${row},${col}`)
        .sort()
        .join(" "),
    );
