// What the figure takes from the page around it, and what it keeps out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { dist, frames, openHost } from "../support/browser.js";
import { ALL_PANELS, becomesDark, brightnessAt } from "../support/host.js";
import { picture } from "../support/probes.js";

const FIGURE = `<n-queens n="4" step="1"></n-queens>`;
const styleOf = (page, selector, name) =>
  page.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], name);

test("it is light or dark as the page is, live, whatever the system prefers", async (t) => {
  const themes = `<style>
    .by-class { background: #111; color: #eee }
    .by-scheme { color-scheme: dark }
    .by-ground body { background: oklch(20% 0.02 250) }
    .fading body { transition: background-color 80ms }
    .fading.night body { background: #000; color: #fff }
    @media (prefers-color-scheme: dark) { .by-system { background: #000; color: #fff } }
  </style>`;
  const page = await openHost(t, `${themes}<body style="color-scheme: inherit">${FIGURE}`, {
    colorScheme: "dark",
  });
  const wear = (name) => page.evaluate((name) => document.documentElement.setAttribute("class", name), name);
  for (const [dark, light] of [["by-class"], ["by-scheme"], ["by-ground"], ["fading night", "fading"]]) {
    await becomesDark(page, false);
    await wear(dark);
    await becomesDark(page);
    await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
    await wear(light ?? "");
  }
  await becomesDark(page, false);
  assert.ok((await brightnessAt(page, 0.5, 0.6)) < 60, "a dark queen on a light page");
  await wear("by-system");
  await becomesDark(page);
  assert.ok((await brightnessAt(page, 0.5, 0.6)) > 200, "a light queen on a dark page");
  await page.emulateMedia({ colorScheme: "light" });
  await becomesDark(page, false);
});

test("it has no card, and takes the page's font and text colour, live; a theme gives it a card", async (t) => {
  const page = await openHost(t, `<body style="font-family: serif; color: rgb(60, 30, 10)">${FIGURE}`);
  const sentence = "[part=sentence]";
  assert.equal(await styleOf(page, ".root", "backgroundColor"), "rgba(0, 0, 0, 0)");
  assert.equal(await styleOf(page, sentence, "color"), "rgb(60, 30, 10)");
  assert.equal(await styleOf(page, sentence, "fontFamily"), "serif");
  const before = await picture(page);
  await page.addStyleTag({ content: "body { font-family: monospace !important }" });
  await page.waitForFunction(
    (before) => board.shadowRoot.querySelector("canvas").toDataURL() !== before,
    before,
  );
  assert.equal(await styleOf(page, sentence, "fontFamily"), "monospace");
  await page.evaluate(() => board.setAttribute("theme", "dark"));
  await becomesDark(page);
  assert.notEqual(await styleOf(page, ".root", "backgroundColor"), "rgba(0, 0, 0, 0)");
  assert.notEqual(await styleOf(page, sentence, "color"), "rgb(60, 30, 10)");
});

test("no other style of the host's, nor a custom property named like one of ours, changes it", async (t) => {
  const page = await openHost(
    t,
    `<body style="margin: 0"><n-queens n="5" step="20" panels="${ALL_PANELS}"></n-queens>`,
    { reducedMotion: "reduce", viewport: { width: 700, height: 1100 } },
  );
  const looks = async () => {
    await frames(page, 10);
    return PNG.sync.read(await page.locator(".frame").screenshot()).data;
  };
  const plain = await looks();
  const ours = new Set(readFileSync(join(dist, "queenstep.js"), "utf8").match(/(?<=var\()--(?!nq-)[\w-]+/g));
  assert.ok(ours.size > 20);
  for (const value of ["red", "7px", "3"]) {
    await page.addStyleTag({
      content: `html { font-size: 40px } * { font-size: 30px !important; font-style: italic; line-height: 3;
        letter-spacing: 4px; text-align: right; text-transform: uppercase; white-space: pre; direction: rtl;
        box-sizing: content-box; ${[...ours].map((name) => `${name}: ${value}`).join(";")} }
        div, p, button, canvas { display: none !important }`,
    });
    const styled = await looks();
    assert.equal(styled.length, plain.length, value);
    // Edges that are drawn again may be smoothed a shade differently.
    assert.equal(styled.filter((level, index) => Math.abs(level - plain[index]) > 8).length, 0, value);
  }
});

test("under visibility: hidden nothing of it shows, stops and messages included", async (t) => {
  const page = await openHost(
    t,
    `<div style="visibility: hidden"><n-queens n="4" speed="x" ui="full" panels="tree"><p data-step="3">Words</p></n-queens></div>`,
  );
  const { data } = PNG.sync.read(await page.screenshot());
  assert.ok(data.every((level) => level === 255));
});
