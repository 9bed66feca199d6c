// The Share dialog, its links and its saved page, each tried where its reader would use it.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { PNG } from "pngjs";
import { encode } from "uqr";
import { newTab, pageUrl, serve } from "../support/browser.js";
import { HOST_FIELD, openPost, Share, settingsIn } from "../support/share.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const copied = (share) => share.page.evaluate(() => navigator.clipboard.readText());
const hashOf = async (share) => new URL(await share.text("Link")).hash;

test("the link opens at the chosen range and step, and the QR code is of the link", async (t) => {
  const share = await Share.at(
    t,
    "#n=6&algorithm=scan&step=20&panels=code",
    `${await serve()}/index.html`,
    CLIPBOARD,
  );
  await share.type("From step", "10");
  await share.type("To step", "1 000");
  await share.field("Loop").check();
  await share.preview.getByRole("button", { name: "Step forward" }).click();
  await share.press("Copy");
  await share.outcome.getByText("Copied").waitFor();
  const link = await copied(share);

  await share.press("Enlarge QR");
  const shot = PNG.sync.read(await share.page.locator(".large-qr .qr").screenshot());
  const { data, size } = encode(link, { border: 4 });
  const middle = (index) => Math.floor(((index + 0.5) * shot.width) / size);
  const isDark = (x, y) => shot.data[(middle(y) * shot.width + middle(x)) * 4] < 128;
  assert.deepEqual(
    data.map((row, y) => row.map((_, x) => isDark(x, y))),
    data,
  );
  await share.page.keyboard.press("Escape");
  assert.equal(await share.text("Link"), link);
  assert.deepEqual(await settingsIn(share.page, "step", "loop"), [20, false]);

  const reader = await newTab(t);
  await reader.goto(link);
  assert.deepEqual(
    await settingsIn(reader, "n", "algorithm", "step", "start", "end", "loop", "paused", "panels"),
    [6, "scan", 21, 10, 1000, true, true, ["code"]],
  );
});

test("a wrong field stops every export, and mending it moves nothing and loses no click", async (t) => {
  const share = await Share.at(t, "#n=4&step=12&start=10&end=20", pageUrl, CLIPBOARD);
  const places = () =>
    share.pane
      .locator("button, input, select, textarea")
      .evaluateAll((controls) =>
        controls
          .filter((control) => !control.closest(".code"))
          .map((control) => control.getBoundingClientRect().toJSON()),
      );
  const before = await places();
  await share.press("Copy");
  await share.outcome.getByText("Copied").waitFor();
  assert.deepEqual(await places(), before);
  const faults = [
    [HOST_FIELD, "ftp://example.org", /not a web address/],
    [HOST_FIELD, "my site", /not a web address/],
    ["To step", "8.5", /To step must be a whole number/],
    ["To step", "-1", /To step must be a whole number/],
    ["To step", "solution 3", /no such step/],
    ["To step", "9", /must not come before/],
    ["To step", "79", /To step must be from 0 to 78, not 79/],
  ];
  for (const [field, text, message] of faults) {
    if (field !== HOST_FIELD) await share.type(HOST_FIELD, "");
    await share.type(field, text);
    await share.pane.getByText(message).waitFor();
    assert.deepEqual([await share.field("Link").inputValue(), await share.outcome.textContent()], ["", ""]);
    assert.deepEqual(await places(), before, text);
  }
  for (const [tab, name] of [
    ["GIF", "Save GIF"],
    ["File", "Save HTML"],
    ["Link", "Copy"],
  ]) {
    await share.press(tab);
    assert.ok(await share.pane.getByRole("button", { name, exact: true }).isDisabled(), name);
  }
  await share.field("To step").fill("Solution 1");
  await share.pane.getByRole("button", { name: "Copy" }).click({ force: true });
  await share.outcome.getByText("Copied").waitFor();
  assert.match(await copied(share), /#n=4&step=12&start=10&end=solution\+1$/);
});

test("the hosted address is remembered, and a range for its own search alone", async (t) => {
  const share = await Share.at(t, "#n=4&step=31");
  for (const [typed, page] of [
    [" example.org/queens ", "https://example.org/queens/"],
    ["http://example.org/a/app.html#n=9", "http://example.org/a/app.html"],
    ["https://example.org/v0.2", "https://example.org/v0.2/"],
  ]) {
    await share.type(HOST_FIELD, typed);
    assert.equal(await share.text("Link"), `${page}#n=4&step=31`);
    assert.ok((await share.text("Script")).startsWith(`<script src="${new URL("queenstep.js", page)}"`));
  }
  await share.press("To here");
  await share.page.reload();
  await Share.on(share.page);
  assert.equal(await share.text("Link"), "https://example.org/v0.2/#n=4&step=31&end=31");
  for (const hash of ["#n=5&step=31", "#n=4&step=31&end=50"]) {
    await share.page.goto(pageUrl + hash);
    await share.dialog.waitFor({ state: "detached" });
    await Share.on(share.page);
    assert.equal(await hashOf(share), hash);
  }
});

test("the preview has the controls, panels, theme and starting step that are published", async (t) => {
  const share = await Share.at(t, "#n=5&step=40&panels=tree");
  const shown = () =>
    share.preview.evaluate(({ step, controls, panels, theme }) => [step, controls, panels, theme]);
  await share.press("Iframe");
  await share.field("Controls").selectOption("minimal");
  await share.field("Theme").selectOption("dark");
  await share.field("Autoplay").check();
  await share.type("From step", "10");
  assert.deepEqual(await shown(), [10, "minimal", ["tree"], "dark"]);
  assert.equal(await share.summary.textContent(), "Plays from step 10.");
  // Looking through the preview for the end of the range leaves the start alone.
  await share.preview.getByRole("grid").press("]");
  await share.press("To here");
  const end = await share.preview.evaluate(({ step }) => step);
  assert.ok(
    (await share.text("Iframe")).includes(
      `#n=5&amp;start=10&amp;end=${end}&amp;autoplay&amp;controls=minimal&amp;theme=dark&amp;panels=tree&amp;embed"`,
    ),
  );
  await share.field("Autoplay").uncheck();
  assert.deepEqual(await shown(), [40, "minimal", ["tree"], "dark"]);
  await share.preview.getByRole("grid").press("+");
  const speed = await share.preview.evaluate(({ speed }) => speed);
  assert.match(await hashOf(share), new RegExp(`step=40&.*&speed=${speed}&`));
});

test("during a long seek it shares the destination", async (t) => {
  const hash = "#n=32&step=900000000000";
  assert.equal(await hashOf(await Share.at(t, hash)), hash);
});

test("each view offers only what can carry it", async (t) => {
  const share = await Share.at(t, "#n=4&step=3&view=predict&answers=1+-4&lang=en");
  assert.equal(await hashOf(share), "#n=4&step=3&view=predict&lang=en");
  assert.match(await share.text("Script"), /<n-queens n="4" step="3" activity="predict" lang="en">/);
  const open = async (hash) => {
    await share.page.goto(pageUrl + hash);
    await share.dialog.waitFor({ state: "detached" });
    await Share.on(share.page);
  };
  await open("#n=4&view=try&queens=0,1+1,1");
  assert.equal(await hashOf(share), "#n=4&queens=0,1+1,1&view=try");
  assert.match(await share.text("Script"), /<n-queens n="4" queens="0,1 1,1" activity="try">/);
  for (const view of ["race", "growth", "worksheet", "check"]) {
    await open(`#n=4&view=${view}`);
    assert.deepEqual(await share.ways(), ["Link", "File"]);
    assert.match(await hashOf(share), new RegExp(`&view=${view}`));
    assert.equal(await share.preview.count(), 0);
  }
});

test("a saved page opens offline where it was, and is shared again with its stop", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "queenstep-saved-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const first = await Share.at(t, "#n=6&theme=dark&view=lesson&stop=4&slide=2");
  await first.press("File");
  const saved = await first.save("Save HTML");
  writeFileSync(join(folder, "saved.html"), saved);
  assert.ok(String(saved).includes('<div id="app"></div>'));

  const second = await Share.at(t, "", pathToFileURL(join(folder, "saved.html")).href, { offline: true });
  assert.equal(await hashOf(second), "#n=6&step=0&theme=dark&view=lesson&stop=4&slide=2");
  await second.press("File");
  assert.ok(saved.equals(await second.save("Save HTML")));
});

test("in a sandbox it does not claim to have saved", async (t) => {
  const frame = `<iframe sandbox="allow-scripts" src="/index.html#n=4&step=3" width="1200" height="700"></iframe>`;
  const page = await openPost(t, frame);
  const share = await Share.on(page.frames()[1]);
  await share.press("File");
  await share.press("Save HTML");
  assert.match(await share.outcome.textContent(), /^If queenstep-4.html did not arrive/);
  page.errors = page.errors.filter((error) => !/sandbox/.test(error));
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
  await share.type("From step", "");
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

test("the dialog fits a phone, passes axe, and gives the focus back", async (t) => {
  const share = await Share.at(t, "#n=4&step=5", pageUrl, { viewport: { width: 390, height: 844 } });
  const { page, dialog } = share;
  await share.type(HOST_FIELD, "https://example.org/");
  await page.evaluate(axe.source);
  for (const [index, tab] of (await share.ways()).entries()) {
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

test("keys pressed in a still preview do not reach the board behind it", async (t) => {
  const share = await Share.at(t, "#n=4&step=5&controls=none");
  await share.preview.getByRole("grid").press("End");
  assert.deepEqual(await settingsIn(share.page, "step"), [5]);
});
