// The script and iframe snippets, pasted into other people's pages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist, frames, newTab, serve } from "../support/browser.js";
import { openPost, post, Share, settingsIn } from "../support/share.js";

const WIDTHS = [280, 390, 599, 600, 700, 1100];
const column = (width, markup) => `<div style="width: ${width}px">${markup}<p>Text below</p></div>`;

/** The snippet of one kind for each link. */
async function snippetsFor(t, tab, hashes, origin) {
  const [page, snippets] = [await newTab(t), []];
  for (const hash of hashes) {
    await page.goto(`${origin}/index.html${hash}`);
    await page.locator(".share").waitFor({ state: "detached" });
    snippets.push(await (await Share.on(page)).text(tab));
  }
  return snippets;
}

test("both snippets work on another origin, and the script's has a picture and a link to fall back on", async (t) => {
  const origin = await serve();
  const share = await Share.at(t, "#n=5&pins=2,2&step=7&panels=code", `${origin}/index.html`);
  const script = await share.text("Script");
  await share.field("Autoplay").check();
  await share.field("Controls").selectOption("minimal");
  const iframe = await share.text("Iframe");

  const page = await openPost(t, iframe + script);
  const frame = page.frames()[1];
  assert.deepEqual(await settingsIn(page, "n", "pins", "step"), [5, [{ row: 2, col: 2 }], 7]);
  assert.deepEqual(await settingsIn(frame, "n", "controls", "autoplay"), [5, "minimal", true]);
  assert.equal(await frame.getByRole("button", { name: "Share" }).count(), 0);
  assert.ok(await frame.evaluate(() => document.featurePolicy.allowsFeature("clipboard-write")));

  const plain = await openPost(t, script, {}, { javaScriptEnabled: false });
  const picture = plain.getByRole("link").getByRole("img", { name: "5-queens board at step 7" });
  assert.equal(await picture.evaluate((image) => image.naturalWidth), 320);
  assert.equal(
    await plain.getByRole("link").getAttribute("href"),
    `${origin}/index.html#n=5&pins=2,2&step=7&panels=code`,
  );
});

test("the script snippet takes the same room before and after its script loads", async (t) => {
  const hashes = [
    "#n=4&step=9",
    "#n=6&step=9&theme=dark&panels=code+stack+tree",
    "#n=4&step=9&controls=none&panels=tree",
    "#n=4&view=predict",
    "#n=4&view=try&queens=0,1&theme=light",
  ];
  const snippets = await snippetsFor(t, "Script", hashes, await serve());
  const unscripted = snippets.map((snippet) => snippet.replace(/<script.*\n/, ""));
  const page = await openPost(
    t,
    WIDTHS.flatMap((width) => unscripted.map((snippet) => column(width, snippet))).join(""),
  );
  const tops = () =>
    page
      .locator("body > div > p")
      .evaluateAll((lines) => lines.map((line) => line.getBoundingClientRect().top));
  const before = await tops();
  await page.addScriptTag({ url: "/queenstep.js" });
  await settingsIn(page);
  await frames(page);
  assert.equal(before.length, WIDTHS.length * hashes.length);
  assert.deepEqual(await tops(), before);
});

test("the iframe holds a large board and its controls at every width, with no room to spare", async (t) => {
  const hashes = [
    "#n=4&step=9",
    "#n=4&step=9&controls=minimal",
    "#n=6&step=9&panels=code+stack+tree",
    "#n=4&view=predict",
  ];
  const snippets = await snippetsFor(t, "Iframe", hashes, await serve());
  const page = await openPost(
    t,
    snippets.map((snippet) => column(390, snippet).replace('loading="lazy"', "")).join(""),
    {},
    { viewport: { width: 1200, height: 900 } },
  );
  for (const width of WIDTHS) {
    await page
      .locator("body > div")
      .evaluateAll(
        (columns, width) => columns.map(({ style }) => style.setProperty("width", `${width}px`)),
        width,
      );
    for (const [index, iframe] of (await page.locator("iframe").all()).entries()) {
      const frame = await (await iframe.elementHandle()).contentFrame();
      await iframe.scrollIntoViewIfNeeded();
      await settingsIn(frame);
      await frames(frame);
      const seen = await frame.evaluate(() => {
        const box = (selector) => board.shadowRoot.querySelector(selector).getBoundingClientRect();
        const side = box("[part=board]").height;
        return {
          side,
          spare: box(".board-room").height - side,
          overflow:
            Math.max(box("[part=transport]").bottom, document.documentElement.scrollHeight) - innerHeight,
        };
      });
      const where = `${hashes[index]} at ${width}: ${JSON.stringify(seen)}`;
      assert.ok(seen.overflow <= 0.5, where);
      assert.ok(seen.side >= Math.min(0.8 * width, 260), where);
      // Beside several panels the board is as large as its half of the width lets it be.
      assert.ok(seen.spare <= 110 || (index === 2 && width >= 600), where);
    }
  }
});

test("where only the page was uploaded, the script can be included, with no request", async (t) => {
  const url = `${await serve({ "/alone/app.html": readFileSync(join(dist, "index.html")) })}/alone/app.html`;
  const share = await Share.at(t, "#n=4&step=31", url);
  share.page.on("request", (request) => assert.doesNotMatch(request.url(), /^http/));
  await share.press("Script");
  await share.dialog.getByText("needs queenstep.js beside the hosted page").waitFor();
  await share.field("Include the script").check();
  const page = await openPost(t, await share.field("Script snippet").inputValue());
  assert.deepEqual(await settingsIn(page, "step"), [31]);
});

test("from disk it says what needs hosting, and saves the very script that the build made", async (t) => {
  const share = await Share.at(t, "#n=4&step=31");
  await share.dialog.getByText("Only this computer can open this page").waitFor();
  assert.equal(await share.dialog.getByRole("button", { name: "Enlarge QR" }).count(), 0);
  const snippet = await share.text("Script");
  assert.doesNotMatch(snippet, /file:/);
  const script = await share.save("Save queenstep.js");
  assert.ok(script.equals(readFileSync(join(dist, "queenstep.js"))));
  const page = await newTab(t);
  await page.goto(`${await serve({ "/post/": post(snippet), "/post/queenstep.js": script })}/post/`);
  assert.deepEqual(await settingsIn(page, "step"), [31]);
});

test("the module example says why it cannot run from disk", async (t) => {
  const page = await newTab(t);
  const reason = page.getByText("Open it from a web server");
  await page.goto(pathToFileURL(join(dist, "minimal.html")).href);
  assert.ok(await reason.isVisible());
  page.errors = [];
  await page.goto(`${await serve()}/minimal.html`);
  await reason.waitFor({ state: "detached" });
});
