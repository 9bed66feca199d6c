// Exported pictures, decoded and compared with the steps that they claim to show.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { Search } from "../../dist/lib/index.js";
import { openApp } from "../support/browser.js";
import { Share, settingsIn } from "../support/share.js";

const LIGHT_QUEEN = [0x17, 0x1c, 0x2b];
const DARK_QUEEN = [0xff, 0xf8, 0xe8];
/** Where the squares begin, and how much they cover, as shares of the picture. */
const [GUTTER, SQUARES] = [0.052, 0.94];

/** The squares whose lower part, which no other mark fills, is mostly in the queen's colour. */
function queensIn({ data, width, size = width }, n, colour = LIGHT_QUEEN) {
  const isQueenAt = (row, col) => {
    const [y, x] = [row, col].map((along) => Math.floor(size * (GUTTER + (SQUARES * along) / n)));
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

async function assertShows(bytes, options, steps, size) {
  assert.equal(new GifReader(bytes).numFrames(), steps.length);
  for (const frame of framesOf(bytes)) {
    const step = steps[frame.index];
    assert.deepEqual(queensIn({ ...frame, size }, options.n), await queensAt(options, step), `step ${step}`);
  }
}

const stepsFrom = (first, count, stride = 1) =>
  Array.from({ length: count }, (_, index) => first + index * stride);

const textsIn = (svg) => Array.from(String(svg).matchAll(/>([^<]+)<\/text>/g), ([, text]) => text);

test("the preview is the SVG, and the PNG shows the same step in the chosen theme and labels", async (t) => {
  const share = await Share.at(t, "#n=6&algorithm=scan&by=rows&labels=chess&step=196");
  await share.press("Picture");
  await share.press("Step back");
  await share.dialog.getByRole("img", { name: /^6-queens board at step 195\. .*\b[a-f][1-6]\b/ }).waitFor();
  const expected = await queensAt({ n: 6, algorithm: "scan", by: "rows" }, 195);
  const [png, svg] = [PNG.sync.read(await share.save("Save PNG")), String(await share.save("Save SVG"))];
  assert.deepEqual([png.width, queensIn(png, 6)], [960, expected]);
  const previewed = decodeURIComponent(
    (await share.dialog.locator("img").getAttribute("src")).split(/,(.*)/)[1],
  );
  assert.equal(previewed, svg.replaceAll('"', "'").replaceAll("\n", ""));
  assert.deepEqual(textsIn(svg).sort(), [..."123456abcdef"]);
  assert.doesNotMatch(svg, /color\(|color-mix|var\(/);

  await share.field("Theme").selectOption("dark");
  assert.deepEqual(queensIn(PNG.sync.read(await share.save("Save PNG")), 6, DARK_QUEEN), expected);
  assert.deepEqual(await settingsIn(share.page, "step"), [196]);
});

test("the strip has each move up to the solution, and says when it is cut short", async (t) => {
  const share = await Share.at(t, "#n=4&labels=1&step=5");
  await share.press("Picture");
  await share.field("Picture of").selectOption("strip");
  const moves = [...new Search({ n: 4 })].slice(0, 31).flatMap(({ kind, row, col }, index) => {
    const verb = { place: "place", remove: "take back" }[kind];
    return verb ? [`${index + 1}: ${verb} ${row + 1},${col + 1}`] : [];
  });
  const labels = textsIn(await share.save("Save SVG")).filter((text) => text.length > 1);
  assert.deepEqual(labels, ["Start", ...moves, "31: solution"]);
  assert.ok(PNG.sync.read(await share.save("Save PNG")).width > 1500);

  const long = await Share.at(t, "#n=5&algorithm=bitmask&step=0&end=end");
  await long.press("Picture");
  await long.field("Picture of").selectOption("strip");
  await long.summary.getByText("A strip holds 36 boards, so this one stops at step 35.").waitFor();
});

test("the tree is of the search on show, and is offered only where there is one", async (t) => {
  const sizes = [];
  for (const until of ["all", "first"]) {
    const share = await Share.at(t, `#n=4&step=0&until=${until}`);
    await share.press("Picture");
    await share.field("Picture of").selectOption("wholeTree");
    const svg = String(await share.save("Save SVG"));
    assert.match(svg, /<title>The whole 4-queens search tree/);
    assert.equal(PNG.sync.read(await share.save("Save PNG")).width, 1920);
    sizes.push(svg.length);
  }
  assert.ok(sizes[1] < sizes[0]);
  const local = await Share.at(t, "#n=4&step=0&algorithm=min-conflicts");
  await local.press("Picture");
  assert.deepEqual(await local.field("Picture of").locator("option").allTextContents(), [
    "The board",
    "The dry run",
  ]);
});

test("a GIF is by default a short range that ends at a solution, and each frame is its step", async (t) => {
  const share = await Share.at(t, "#n=8&step=100");
  await share.press("GIF");
  await share.summary.getByText("36 frames at 3 a second: every step from 947 to 982.").waitFor();
  await share.field("Tree").check();
  const last = await share.dialog.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const gif = await share.save("Save GIF");
  assert.match(await share.outcome.textContent(), /queenstep-8-steps-947-982.gif.* 36 frames/);
  await assertShows(gif, { n: 8 }, stepsFrom(947, 36), 480);
  const all = [...framesOf(gif)];
  assert.ok(all.every(({ delay }) => delay * 3 >= 1000));
  assert.equal(new GifReader(gif).loopCount(), 0);
  const previewed = PNG.sync.read(Buffer.from(last.split(",")[1], "base64"));
  assert.deepEqual([previewed.width, previewed.height], [960, 552]);
  const wrong = all[0].data.filter((level, at) => Math.abs(level - previewed.data[at]) > 2).length;
  assert.ok(wrong / previewed.data.length < 0.02, `${wrong}`);
});

test("a long range is thinned as it says and slowed, and survives a double click and another tab", async (t) => {
  const share = await Share.at(t, "#n=6&step=0&end=1000");
  await share.press("GIF");
  await share.field("Board width").selectOption("320");
  await share.field("Frames a second").selectOption("10");
  await share.field("Caption").uncheck();
  await share.summary
    .getByText("335 frames at 3 a second, thinned to fit: one step in every 3 from 0 to 1,000")
    .waitFor();
  const downloading = share.page.waitForEvent("download");
  await share.pane.getByRole("button", { name: "Save GIF" }).dblclick();
  await share.press("Link");
  const gif = await readFile(await (await downloading).path());
  assert.match(await share.outcome.textContent(), /335 frames/);
  await assertShows(gif, { n: 6 }, [...stepsFrom(0, 334, 3), 1000]);
  assert.ok([...framesOf(gif)].every(({ delay }) => delay * 3 >= 1000));
});

test("a fast GIF changes too little between frames to flash, or else is slowed", async (t) => {
  const share = await Share.at(t, "#n=4&step=0&end=78");
  await share.press("GIF");
  await share.field("Board width").selectOption("640");
  await share.field("Frames a second").selectOption("10");
  await share.dialog.getByText("79 frames at 3 a second").waitFor();
  await share.field("Board width").selectOption("480");
  await share.summary.getByText("79 frames at 10 a second").waitFor();
  const gif = await share.save("Save GIF");
  // The area from which WCAG counts a flash.
  const mostChanged = 21_824;
  const held = [];
  let before;
  for (const { data, delay, index } of framesOf(gif)) {
    const changed = [0, 0];
    for (let green = 1; before && green < data.length; green += 4) {
      const change = data[green] - before[green];
      if (Math.abs(change) > 20) changed[Number(change > 0)]++;
    }
    if (delay >= 1000) held.push(index);
    const isSlow = held.includes(index) || held.includes(index - 1);
    assert.ok(delay >= 100 && (isSlow || Math.max(...changed) < mostChanged), `frame ${index}: ${changed}`);
    before = data.slice();
  }
  const solutions = [...new Search({ n: 4 })].flatMap(({ kind }, index) =>
    kind === "solution" ? [index + 1] : [],
  );
  assert.deepEqual(held, [...solutions, 78]);
});

test("a GIF keeps to 200 megapixels, and can be cancelled", async (t) => {
  const share = await Share.at(t, "#n=32&step=0&end=end");
  await share.press("GIF");
  await share.field("Board width").selectOption("640");
  await share.summary.getByText("424 frames at 3 a second: every step from 0 to 423.").waitFor();
  await share.type("To step", "1,000,000,000,000");
  await share.press("Save GIF");
  await share.press("Cancel");
  await share.outcome.getByText("Cancelled.").waitFor();
});

test("queens placed by hand export as pictures", async (t) => {
  const page = await openApp(t, "#n=4&view=try");
  for (const name of ["Row 0, column 1", "Row 1, column 3"])
    await page.getByRole("gridcell", { name }).click();
  const queens = [
    { row: 0, col: 1 },
    { row: 1, col: 3 },
  ];
  const share = await Share.on(page);
  await share.press("Picture");
  assert.deepEqual(queensIn(PNG.sync.read(await share.save("Save PNG")), 4), queens);
  await share.press("GIF");
  const seen = Array.from(framesOf(await share.save("Save GIF")), (frame) => queensIn(frame, 4));
  assert.deepEqual(seen, [[], queens.slice(0, 1), queens]);
});

test("a pasted log exports as pictures, and its link says that it lacks the log", async (t) => {
  const page = await openApp(t, "#view=check");
  await page.getByRole("button", { name: "Other languages" }).click();
  const log = Array.from(new Search({ n: 4, algorithm: "bitmask" }), (event) =>
    Object.values(event).join(" "),
  );
  await page.getByRole("textbox", { name: "Your program’s output" }).fill(log.join("\n"));
  await page.locator(".log-pane .search n-queens").waitFor();
  const share = await Share.on(page);
  assert.deepEqual(await share.ways(), ["Link", "File", "Picture", "GIF"]);
  await share.dialog.getByText("without your program or log").waitFor();
  await share.press("Picture");
  await share.type("Step", "solution 2");
  await share.dialog.getByRole("img", { name: `at step ${log.lastIndexOf("solution") + 1}.` }).waitFor();
  const queens = queensIn(PNG.sync.read(await share.save("Save PNG")), 4);
  assert.deepEqual(
    queens.map(({ col }) => col),
    [2, 0, 3, 1],
  );
});
