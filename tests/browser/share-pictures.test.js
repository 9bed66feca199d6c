// Exported pictures, decoded and compared with the steps that they claim to show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { Search } from "../../dist/lib/index.js";
import { openApp, snapshot } from "../support/browser.js";
import { Share } from "../support/share.js";

const LIGHT_QUEEN = [0x1b, 0x21, 0x30];
const DARK_QUEEN = [0xff, 0xf8, 0xe6];
/** Where the squares begin, and how much they cover, as shares of the picture. */
const [GUTTER, SQUARES] = [0.052, 0.94];

/** The squares whose lower part, which no other mark fills, is mostly in the queen's colour. */
function queensIn({ data, width }, n, colour = LIGHT_QUEEN) {
  const isQueenAt = (row, col) => {
    const [y, x] = [row, col].map((along) => Math.floor(width * (GUTTER + (SQUARES * along) / n)));
    return colour.every((level, channel) => Math.abs(data[(y * width + x) * 4 + channel] - level) < 12);
  };
  const points = [0.62, 0.66, 0.8].flatMap((down) =>
    [0.36, 0.43, 0.57, 0.64].map((across) => [down, across]),
  );
  return Array.from({ length: n * n }, (_, index) => ({ row: Math.floor(index / n), col: index % n })).filter(
    ({ row, col }) => points.filter(([down, across]) => isQueenAt(row + down, col + across)).length > 5,
  );
}

async function queensAt(options, step) {
  const search = new Search(options);
  await search.seek(step);
  return search.snapshot().queens.toSorted((one, other) => one.row - other.row);
}

/** Each frame as it is seen, over those before it. The pixels are reused. */
function* framesOf(bytes) {
  const gif = new GifReader(bytes);
  const data = new Uint8Array(gif.width * gif.height * 4);
  for (let index = 0; index < gif.numFrames(); index++) {
    gif.decodeAndBlitFrameRGBA(index, data);
    yield { data, width: gif.width, index, delay: gif.frameInfo(index).delay * 10 };
  }
}

async function assertShows(bytes, options, steps) {
  assert.equal(new GifReader(bytes).numFrames(), steps.length);
  for (const frame of framesOf(bytes)) {
    const step = steps[frame.index];
    assert.deepEqual(queensIn(frame, options.n), await queensAt(options, step), `step ${step}`);
  }
}

async function rasterize(page, svg, size) {
  const url = await page.evaluate(
    async ([svg, size]) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
      canvas.getContext("2d").drawImage(image, 0, 0, size, size);
      return canvas.toDataURL();
    },
    [String(svg), size],
  );
  return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
}

const meanDifference = (one, other) =>
  one.reduce((sum, level, index) => sum + Math.abs(level - other[index]), 0) / one.length;

const stepsFrom = (first, count, stride = 1) =>
  Array.from({ length: count }, (_, index) => first + index * stride);

test("the PNG and the SVG show the preview's step, alike, in the chosen theme", async (t) => {
  const share = await Share.at(t, "#n=6&algorithm=scan&step=196");
  await share.dialog.locator("n-queens").getByRole("grid").press("ArrowLeft");
  const expected = await queensAt({ n: 6, algorithm: "scan" }, 195);
  assert.match(await share.text("Picture"), /^6-queens board at step 195\. /);
  const [png, svg] = [PNG.sync.read(await share.save("Save PNG")), await share.save("Save SVG")];
  const drawn = await rasterize(share.page, svg, png.width);
  assert.deepEqual(queensIn(png, 6), expected);
  assert.deepEqual(queensIn(drawn, 6), expected);
  assert.ok(meanDifference(png.data, drawn.data) < 1.5);
  assert.match(String(svg), /<title>6-queens board at step 195\. /);

  await share.field("Theme").selectOption("dark");
  assert.deepEqual(queensIn(PNG.sync.read(await share.save("Save PNG")), 6, DARK_QUEEN), expected);
  assert.equal((await snapshot(share.page)).step, 196);
});

test("a GIF shows each step of its range in true colours, three a second at most", async (t) => {
  const share = await Share.at(t, "#n=4&step=31");
  await share.type("From step", "2");
  await share.press("To here");
  await share.press("GIF");
  const gif = await share.save("Save GIF");
  assert.match(await share.outcome.textContent(), /30 frames at 3 a second: every step from 2 to 31\./);
  await assertShows(gif, { n: 4 }, stepsFrom(2, 30));
  assert.ok([...framesOf(gif)].every(({ delay }) => delay * 3 >= 1000));
  assert.equal(new GifReader(gif).loopCount(), 0);
  await share.press("Picture");
  for (const { data, index } of framesOf(gif)) {
    // The first has attacked squares, and the last has solved ones.
    const key = { 0: "Home", 29: "End" }[index];
    if (!key) continue;
    await share.dialog.locator("n-queens").getByRole("grid").press(key);
    const still = await rasterize(share.page, await share.save("Save SVG"), 480);
    const wrong = data.filter((level, at) => Math.abs(level - still.data[at]) > 2).length;
    assert.ok(wrong / data.length < 0.04, `frame ${index}: ${wrong / data.length}`);
  }
});

test("a long range is thinned as it says, and slowed so as not to flash", async (t) => {
  const share = await Share.at(t, "#n=6&step=0&end=1000");
  await share.press("GIF");
  await share.field("Width").selectOption("320");
  await share.field("Frames").selectOption("10");
  const gif = await share.save("Save GIF");
  assert.match(
    await share.outcome.textContent(),
    /335 frames at 3 a second, thinned to fit: one step in every 3 from 0 to 1,000/,
  );
  await assertShows(gif, { n: 6 }, [...stepsFrom(0, 334, 3), 1000]);
  assert.ok([...framesOf(gif)].every(({ delay }) => delay * 3 >= 1000));
});

test("a fast GIF changes too little between frames to flash, or else is slowed", async (t) => {
  const share = await Share.at(t, "#n=4&step=0&end=5000");
  await share.press("GIF");
  await share.field("Width").selectOption("640");
  await share.field("Frames").selectOption("10");
  await share.dialog.getByText("79 frames at 3 a second").waitFor();
  await share.field("Width").selectOption("480");
  const gif = await share.save("Save GIF");
  assert.match(await share.outcome.textContent(), /79 frames at 10 a second/);
  // The area from which WCAG counts a flash.
  const mostChanged = 21_824;
  let before;
  for (const { data, delay, index } of framesOf(gif)) {
    const changed = [0, 0];
    for (let green = 1; before && green < data.length; green += 4) {
      const change = data[green] - before[green];
      if (Math.abs(change) > 20) changed[Number(change > 0)]++;
    }
    assert.ok(delay >= 100 && Math.max(...changed) < mostChanged, `frame ${index}: ${changed}`);
    before = data.slice();
  }
});

test("a GIF can be cancelled, and the widest keeps to 200 megapixels", async (t) => {
  const share = await Share.at(t, "#n=32&step=0");
  await share.press("GIF");
  await share.field("Width").selectOption("640");
  await share.dialog.getByText("488 frames at 3 a second: every step from 0 to 487.").waitFor();
  await share.type("To step", "1,000,000,000,000");
  await share.press("Save GIF");
  await share.dialog.locator(".pane").getByRole("button", { name: "Cancel" }).click();
  await share.outcome.getByText("Cancelled.").waitFor();
  assert.equal(await share.page.evaluate(() => document.activeElement.textContent), "Save GIF");
});

test("queens placed by hand export as pictures, and a link says that it lacks them", async (t) => {
  const page = await openApp(t, "#n=4&view=try");
  for (const name of ["Row 0, column 1", "Row 1, column 3"])
    await page.getByRole("gridcell", { name }).click();
  const { queens } = await snapshot(page);
  const share = await Share.on(page);
  assert.equal(queens.length, 2);
  assert.deepEqual(queensIn(PNG.sync.read(await share.save("Save PNG")), 4), queens);
  await share.press("GIF");
  const seen = Array.from(framesOf(await share.save("Save GIF")), (frame) => queensIn(frame, 4));
  assert.deepEqual(seen, [[], queens.slice(0, 1), queens]);
  assert.match(await share.text("Link"), /#n=4&step=0&view=try$/);
  await share.dialog.getByText("leaves out the queens").waitFor();
  assert.match(await share.text("Script"), /alt="4-queens board at step 0/);
});
