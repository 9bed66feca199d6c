// Text that is hard-coded, or does not fit. The page is rebuilt with a pseudo-language beside its own four.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { borrowing, script, www } from "../../scripts/bundle.js";
import { dist, newTab, serve } from "../support/browser.js";
import { findMisfits, readAllText } from "../support/lettering.js";
import { tourElement, tourPage } from "../support/tour.js";

const ADDITIONS = `
  import "./page/main.js";
  import { pseudo } from "../tests/support/pseudo.js";
  import { goTo } from "./page/state/state.js";
  import { NQueensElement, wordsFor } from "./toolkit.js";
  import { LANGUAGES } from "./words/languages.js";

  const { number, ...messages } = wordsFor("en");
  NQueensElement.addWords("qps", pseudo(messages));
  LANGUAGES.qps = { name: "?", page: pseudo(LANGUAGES.en.page) };
  globalThis.speak = (lang) => goTo({ lang });`;

const built = readFileSync(join(dist, "index.html"), "utf8");
const rebuilt = await script(
  { stdin: { contents: ADDITIONS, resolveDir: www("") }, plugins: [borrowing] },
  { terse: false },
);
const html = built.split("</script>").with(-2, `<script>${rebuilt}`).join("</script>");

/** Names of products, languages, keys and files; code; and values of attributes. */
const UNTRANSLATED = [
  /Queenstep|English|Español|Python|JavaScript|Java|Rust|Home|End|Page (Up|Down)|queenstep[\w-]*\.js|https:\S+/g,
  /\b(board|queens|cols|diag[12]|safe|counts)\[|^(queens|cols|diag[12]|safe|counts)$|\brow (= |[+−] col)|solve\(n\)/g,
  /one-diagonal|abs-index/g,
];

/** Looks at the page as it stands in each translation, changed on the spot. */
const SURVEY = `(async () => {
  const misfits = [];
  for (const lang of ["es", "zh", "ru", "qps"]) {
    speak(lang);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    misfits.push(...(${findMisfits})().map((misfit) => lang + " " + misfit));
  }
  return { misfits, texts: (${readAllText})() };
})()`;

const isEnglish = (text) =>
  /[a-z]{2}/i.test(UNTRANSLATED.reduce((rest, name) => rest.replace(name, ""), text));

for (const [name, tour, width, height] of [
  ["the page at 1280 × 720", tourPage, 1280, 720],
  ["the page at 390 × 844", tourPage, 390, 844],
  ["an element 280 px wide", tourElement, 400, 1200],
]) {
  test(`in ${name}, all text comes from the catalogue and fits in every language`, async (t) => {
    const page = await newTab(t, { viewport: { width, height }, reducedMotion: "reduce" });
    await page.goto(`${await serve({ "/index.html": html })}/index.html#step=0`);
    const faults = new Map();
    await tour(page, async (where) => {
      const { misfits, texts } = await page.evaluate(SURVEY);
      assert.ok(
        texts.some((text) => text.includes("éé")),
        where,
      );
      for (const fault of [...misfits, ...texts.filter(isEnglish)]) faults.set(fault, where);
    });
    assert.deepEqual(
      [...faults].map(([fault, where]) => `${fault} (${where})`),
      [],
    );
  });
}
