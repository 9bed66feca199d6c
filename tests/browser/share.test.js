// Links, snippets and saved files, each tried where its reader would use it.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { PNG } from "pngjs";
import { encode } from "uqr";
import { boardsReady, dist, newTab, pageUrl, serve, snapshot } from "../support/browser.js";
import { Share } from "../support/share.js";

const HOST_FIELD = "Address of the hosted page";
const post = (markup) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>${markup}`;

/** Opens a post that holds the markup, on an origin of its own. */
async function openPost(t, markup, pages = {}, options = {}) {
  const page = await newTab(t, options);
  await page.goto(await serve({ "/": post(markup), ...pages }));
  return page;
}

async function settingsIn(frame, ...names) {
  await frame.waitForSelector("n-queens");
  await boardsReady(frame);
  return frame.evaluate((names) => names.map((name) => board[name]), names);
}

test("the link opens at the chosen range and step, and the QR code is of the link", async (t) => {
  const share = await Share.at(t, "#n=6&algorithm=scan&step=20&panels=code", `${await serve()}/index.html`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await share.type("From step", "10");
  await share.type("To step", "1 000");
  await share.field("Loop").check();
  await share.press("Copy");
  await share.outcome.getByText("Copied.").waitFor();
  const link = await share.page.evaluate(() => navigator.clipboard.readText());

  await share.press("Enlarge QR");
  const shot = PNG.sync.read(await share.page.locator("dialog.qr svg").screenshot());
  const { data, size } = encode(link, { border: 4 });
  const middle = (index) => Math.floor(((index + 0.5) * shot.width) / size);
  const isDark = (x, y) => shot.data[(middle(y) * shot.width + middle(x)) * 4] < 128;
  assert.deepEqual(
    data.map((row, y) => row.map((_, x) => isDark(x, y))),
    data,
  );

  const reader = await newTab(t);
  await reader.goto(link);
  assert.deepEqual(
    await settingsIn(reader, "n", "algorithm", "step", "start", "end", "loop", "paused", "panels"),
    [6, "scan", 20, 10, 1000, true, true, ["code"]],
  );
});

test("both snippets work on another origin, and the script's has a picture and a link to fall back on", async (t) => {
  const origin = await serve();
  const share = await Share.at(t, "#n=5&pins=2,2&step=7", `${origin}/index.html`);
  const script = await share.text("Script");
  await share.field("Autoplay").check();
  await share.field("Controls").selectOption("minimal");
  const iframe = await share.text("Iframe");

  const page = await openPost(t, iframe + script);
  assert.deepEqual(await settingsIn(page, "n", "pins", "step"), [5, [{ row: 2, col: 2 }], 7]);
  assert.deepEqual(await settingsIn(page.frames()[1], "n", "controls", "paused"), [5, "minimal", false]);
  assert.equal(await page.frames()[1].locator("#toolbar").getByRole("combobox").count(), 0);

  const plain = await openPost(t, script, {}, { javaScriptEnabled: false });
  const picture = plain.getByRole("link").getByRole("img", { name: "5-queens board at step 7" });
  assert.equal(await picture.evaluate((image) => image.naturalWidth), 320);
  assert.equal(
    await plain.getByRole("link").getAttribute("href"),
    `${origin}/index.html#n=5&pins=2,2&step=7`,
  );
});

test("where only the page was uploaded, the script can be included, with no request", async (t) => {
  const url = `${await serve({ "/alone/app.html": readFileSync(join(dist, "index.html")) })}/alone/app.html`;
  const share = await Share.at(t, "#n=4&step=31", url);
  share.page.on("request", (request) => assert.doesNotMatch(request.url(), /^http/));
  await share.press("Script");
  await share.dialog.getByText("needs queenstep.js beside this page").waitFor();
  await share.field("Include the script").check();
  const page = await openPost(t, await share.field("Script snippet").inputValue());
  assert.deepEqual(await settingsIn(page, "step"), [31]);
});

test("from disk it says what needs hosting, and the saved script runs the snippet", async (t) => {
  const share = await Share.at(t, "#n=4&step=31");
  await share.dialog.getByText("Only this computer can open this page").waitFor();
  assert.equal(await share.dialog.getByRole("img", { name: "QR code" }).count(), 0);
  const snippet = await share.text("Script");
  assert.doesNotMatch(snippet, /file:/);
  const pages = { "/post/": post(snippet), "/post/queenstep.js": await share.save("Save queenstep.js") };
  const page = await newTab(t);
  await page.goto(`${await serve(pages)}/post/`);
  assert.deepEqual(await settingsIn(page, "step"), [31]);

  await share.type(HOST_FIELD, "https://example.org/queens/");
  assert.match(await share.text("Script"), /^<script src="https:\/\/example.org\/queens\/queenstep.js">/);
  assert.equal(await share.text("Link"), "https://example.org/queens/#n=4&step=31");
});

test("the saved page opens offline at its settings, is a clean copy, and saves again", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "queenstep-saved-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const first = await Share.at(t, "#n=6&step=31&theme=dark&panels=tree");
  await first.press("File");
  const saved = String(await first.save("Save HTML"));
  writeFileSync(join(folder, "saved.html"), saved);
  assert.ok(saved.includes('<header id="toolbar"><h1>Queenstep</h1></header>'));

  const second = await Share.at(t, "", pathToFileURL(join(folder, "saved.html")).href, { offline: true });
  assert.deepEqual(await settingsIn(second.page, "n", "step", "theme", "panels"), [6, 31, "dark", ["tree"]]);
  await second.type("To step", "40");
  await second.press("File");
  const again = String(await second.save("Save HTML"));
  assert.ok(again === saved.replace("step=31&amp;", "step=31&amp;end=40&amp;"));
});

test("typed markup stays text in everything exported", async (t) => {
  const markup = `"'></script></title><b id=injected>$&`;
  const typed = encodeURIComponent(markup);
  const names = "algorithm pins mistake start end speed controls theme language panels view stop".split(" ");
  const share = await Share.at(
    t,
    `#n=4&step=3&${names.map((name) => `${name}=${typed}`).join("&")}&${typed}`,
  );
  for (const text of [`javascript:${markup}`, `https://example.org/${markup}/?${markup}&quot;`])
    await share.type(HOST_FIELD, text);
  await share.type("From step", markup);
  const texts = [await share.text("Link"), await share.text("Script"), await share.text("Iframe")];
  await share.press("File");
  texts.push(String(await share.save("Save HTML")));
  await share.press("Picture");
  texts.push(String(await share.save("Save SVG")));
  // Parsed and not run, so that nothing is requested.
  const [injected, frameUrl] = await share.page.evaluate((texts) => {
    const parsed = texts.map((text) => new DOMParser().parseFromString(text, "text/html"));
    return [
      [document, ...parsed].filter((page) => page.querySelector("#injected")).length,
      parsed[2].querySelector("iframe").getAttribute("src"),
    ];
  }, texts);
  assert.equal(injected, 0);
  assert.equal(frameUrl, `${texts[0]}&embed`);
});

test("a bad range gets a message, and the last good one stays", async (t) => {
  const share = await Share.at(t, "#n=4&step=12&start=10&end=20");
  for (const text of ["abc", "-1", "8.5", "79", "9"]) {
    await share.type("To step", text);
    assert.match(await share.dialog.locator(".fault").first().textContent(), /last step must be .*10 to 78/);
    assert.match(await share.field("Link").inputValue(), /#n=4&step=12&start=10&end=20$/);
  }
});

test("the dialog fits a phone, passes axe, and gives the focus back", async (t) => {
  const share = await Share.at(t, "#n=4&step=5", pageUrl, { viewport: { width: 390, height: 844 } });
  const { page, dialog } = share;
  await share.type(HOST_FIELD, "https://example.org/");
  await page.evaluate(axe.source);
  for (const [index, tab] of ["Link", "Script", "Iframe", "File", "Picture", "GIF"].entries()) {
    await page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light" });
    await dialog.getByRole("button", { name: tab, exact: true }).press("Enter");
    const { violations } = await page.evaluate(() => axe.run(".share"));
    assert.deepEqual(
      violations.map(({ id, nodes }) => [tab, id, nodes[0].html]),
      [],
    );
    assert.ok(await dialog.evaluate((box) => box.scrollWidth <= box.clientWidth), tab);
  }
  await page.keyboard.press("Escape");
  await page.locator(".share").waitFor({ state: "detached" });
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Share");
});

// People have published text like this. Never change it, nor the boards that it must show.
test("a link and snippets saved from version 0.1 show the same boards", async (t) => {
  const queens = async (frame) => {
    await settingsIn(frame);
    return (await snapshot(frame)).queens.map(({ row, col }) => `${row},${col}`).sort();
  };
  const page = await openPost(
    t,
    `<iframe src="/index.html#n=8&amp;step=982&amp;controls=minimal&amp;embed" title="Backtracking search for 8 queens" width="100%" height="560" style="border: 0" loading="lazy" allowfullscreen></iframe>
<script src="/queenstep.js"></script>
<n-queens n="6" step="197" start="100" end="200" loop theme="dark" panels="code tree">
  <a href="/index.html#n=6&amp;step=197">Open this board in Queenstep</a>
</n-queens>`,
  );
  assert.deepEqual(await queens(page), ["0,1", "1,3", "2,5", "3,0", "4,2", "5,4"]);
  assert.deepEqual(await queens(page.frames()[1]), ["0,0", "1,4", "2,7", "3,5", "4,2", "5,6", "6,1", "7,3"]);
  await page.goto(`${pageUrl}#n=4&algorithm=bitmask&pins=0,1+3,2&step=2&speed=5&panels=code+stack`);
  assert.deepEqual(await queens(page), ["0,1", "1,3", "2,0", "3,2"]);
});
