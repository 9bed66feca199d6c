// Real sites, built from the packed package by the recipes of docs/embedding.md. `npm run test:hosts` runs this.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { build } from "vite";
import { root } from "../../scripts/run.js";
import { boardsReady, frames, newTab, openHost, reaches } from "../support/browser.js";
import { becomesDark, brightnessAt, layoutShift, queensOf } from "../support/host.js";
import { inProject, install, run, serveFolder } from "./project.js";

before(install);

async function visit(t, url) {
  const page = await newTab(t);
  await page.route("**/favicon.ico", (route) => route.fulfill({ status: 204 }));
  await page.goto(url);
  await assertSound(page);
  return page;
}

/** Every figure on the page is ready, and has no complaint. */
async function assertSound(page) {
  await page.locator("[part=board]").first().waitFor({ state: "attached" });
  await boardsReady(page);
  await frames(page);
  assert.equal((await page.locator("[part=message]").allTextContents()).join(""), "");
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

test("Astro with MDX: nothing shifts, and prose and stops are written in Markdown", async (t) => {
  const astro = inProject("node_modules/astro/astro.js");
  await run(process.execPath, [astro, "build"], "astro", { ASTRO_TELEMETRY_DISABLED: "1" });
  const page = await visit(t, await serveFolder(t, "astro/dist"));
  assert.equal(await layoutShift(page), 0);
  assert.equal(await page.locator("#four").getByRole("button").count(), 0);
  await press(page, "gets there");
  await reaches(page, 31);
  await press(page, "Next");
  await page.locator("strong", { hasText: "every" }).waitFor();
  assert.equal(await queensOf(page, "n-queens:has([data-step])"), "0,0 1,2");
});

test("MkDocs Material: it follows the dark toggle, and outlives instant navigation", async (t) => {
  const url = await serveFolder(t, "mkdocs/site");
  cpSync(inProject("node_modules/queenstep/dist/queenstep.js"), inProject("mkdocs/docs/queenstep.js"));
  await run(inProject("venv/bin/mkdocs"), ["build"], "mkdocs", { SITE_URL: url });
  const page = await visit(t, url);
  await page.getByRole("link", { name: "the first solution" }).click();
  await page.waitForFunction(() => board.snapshot().solutions === 1);
  await becomesDark(page, false);
  await page.getByTitle("Go dark").click();
  await becomesDark(page);
  // The theme's own key for the next page.
  await page.locator("n-queens").getByRole("textbox").press("n");
  await page.keyboard.press("Escape");
  await press(page, "Play");
  await page.evaluate(() => Object.assign(window, { first: board }));
  await page.getByRole("link", { name: "take a walk" }).click();
  await page.getByText("Start in the corner.").waitFor();
  await assertSound(page);
  assert.equal(await page.evaluate(() => first.isConnected), false, "the page was not loaded anew");
  await becomesDark(page);
  await press(page, "Next");
  await reaches(page, 8);
  await page.getByTitle("Go light").click();
  await becomesDark(page, false);
  await page.goBack();
  await page.locator("#six [part=tree]").waitFor();
  await assertSound(page);
});

test("React with TSX: it type-checks, and props, children and listeners are live", async (t) => {
  await run(process.execPath, [join(root, "node_modules/typescript/bin/tsc")], "react");
  await build({ root: inProject("react"), configFile: false, logLevel: "error" });
  const page = await visit(t, await serveFolder(t, "react/dist"));
  await page.locator("#square-0-1").first().click();
  await page.getByText("3 to go").waitFor();
  await press(page, "Larger");
  await press(page, "Next");
  await page.getByText("All 5 queens.").waitFor();
  assert.equal(await queensOf(page, "#walk"), "0,0 1,2 2,4 3,1 4,3");
  await assertSound(page);
});

test("reveal.js: it fits a scaled, dark slide, and has the arrows only while it has the focus", async (t) => {
  const page = await visit(t, `${await serveFolder(t, "")}reveal/index.html`);
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await page.waitForFunction(() => Reveal.isReady());
  await page.keyboard.press("ArrowRight");
  await becomesDark(page);
  const { y, height } = await page.locator("[part=transport]").first().boundingBox();
  assert.ok(y > 360 && y + height < 720);
  await page.getByRole("grid").click();
  await page.keyboard.press("ArrowRight");
  await reaches(page, 1);
  assert.equal(await slide(), 1);
  await page.mouse.click(5, 5);
  await page.keyboard.press("ArrowRight");
  assert.equal(await slide(), 2);
  await page.locator(".present #square-1-2").click();
  assert.equal(await queensOf(page, ".present n-queens"), "1,2");
  await assertSound(page);
});

test("Dark Reader: the board goes dark with the page, and its queens stand out", async (t) => {
  const markup = `<body style="background: #fff; color: #222"><n-queens n="4" step="31"></n-queens>`;
  const page = await openHost(t, markup, { reducedMotion: "reduce" });
  await page.addScriptTag({ path: inProject("node_modules/darkreader/darkreader.js") });
  for (const isDark of [true, false]) {
    await page.evaluate((isDark) => (isDark ? DarkReader.enable({}) : DarkReader.disable()), isDark);
    await becomesDark(page, isDark);
    await frames(page, 10);
    const [queen, square] = [await brightnessAt(page, 1.5, 0.6), await brightnessAt(page, 3.2, 0.5)];
    assert.ok((isDark ? queen - square : square - queen) > 130, `${queen} on ${square}`);
  }
});
