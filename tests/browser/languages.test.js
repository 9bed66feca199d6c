// How the page and the element choose a language, and how it travels in what is shared.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/run.js";
import { button, follow, part, picker, says, type } from "../support/app.js";
import { dist, newTab, openApp, reaches, serve } from "../support/browser.js";
import { openPost, Share } from "../support/share.js";

const TASKS = {
  en: "Place 4 queens so that none attacks another.",
  es: "Coloca 4 reinas sin que ninguna ataque a otra.",
  zh: "放置4个皇后，使她们互不攻击。",
  ru: "Расставьте 4 ферзя так, чтобы ни один не бил другого.",
};
const captions = (page, hasText) => part(page, "sentence").filter({ hasText }).waitFor();
const scripts = (...names) => names.map((name) => `<script src="/queenstep${name}.js"></script>`).join("");

async function shareIn(t, hash, title) {
  const page = await openApp(t, hash);
  await button(page, title).click();
  return Object.assign(new Share(page), {
    dialog: page.locator("dialog.share"),
    pane: page.locator(".share .pane"),
  });
}

test("the page follows the browser, then the picker, whose choice goes into the link", async (t) => {
  const page = await openApp(t, "#n=4&step=0", { locale: "es-MX" });
  await captions(page, TASKS.es);
  assert.doesNotMatch(page.url(), /lang/);
  await button(page, "Ajustes").click();
  await picker(page, "Idioma").selectOption("ru");
  await captions(page, TASKS.ru);
  await page.waitForURL(/lang=ru/);
  assert.equal(await page.locator("html").getAttribute("lang"), "ru");
  for (const [tag, spoken] of Object.entries({ "zh-CN": "zh", xx: "en", constructor: "en" })) {
    await follow(page, `n=4&step=0&lang=${tag}`);
    await captions(page, TASKS[spoken]);
  }
});

test("the element follows lang live, in a page of any encoding, with its scripts in either order", async (t) => {
  const body = `<div lang="de"><n-queens n="4" controls="full"><p data-step="0">Los</p></n-queens></div>`;
  const markup = `<!doctype html><meta charset="windows-1252">${scripts("-es", "", "-zh")}${body}`;
  const page = await newTab(t);
  await page.goto(await serve({ "/": markup }, { "content-type": "text/html" }));
  const setLang = (selector, lang) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, lang) => Object.assign(element, { lang }).lang, lang);
  const languages = () =>
    page
      .locator("n-queens")
      .evaluate((board) => [
        board.shadowRoot.querySelector(".root").lang,
        board.firstChild.assignedSlot.lang,
      ]);
  await captions(page, TASKS.en);
  assert.deepEqual(await languages(), ["en", "de"]);
  await setLang("div", "es-MX");
  await captions(page, TASKS.es);
  assert.deepEqual(await languages(), ["", "es-MX"]);
  await setLang("n-queens", "zh-Hans");
  await captions(page, TASKS.zh);
  await setLang("n-queens", "ru");
  await captions(page, TASKS.en);
  await page.addScriptTag({ url: "/queenstep-ru.js" });
  await captions(page, TASKS.ru);
  assert.deepEqual(await languages(), ["", "ru"]);
});

test("numbers are read as the language writes them", async (t) => {
  const page = await openApp(t, "#n=8&step=0&lang=es");
  await type(page, "Paso", "1.500");
  await reaches(page, 1500);
  await follow(page, "n=8&step=0&lang=ru");
  await type(page, "Шаг", "12\u00a0345");
  await reaches(page, 12345);
  await type(page, "Шаг", "1,500");
  await says(page, "нужно целое число");
  await follow(page, "n=8&algorithm=min-conflicts&step=0&lang=es");
  await button(page, "Ajustes").click();
  await type(page, "Semilla aleatoria", "12.000");
  await page.waitForURL(/seed=12000/);
  await follow(page, "n=8&step=0&lang=es");
  await button(page, "Compartir").click();
  await type(page, "Paso inicial", "10.000");
  await type(page, "Paso final", "final");
  assert.match(await page.locator(".share textarea").inputValue(), /start=10000&end=end/);
});

test("from disk, Share gives the language's script: named, saved and included", async (t) => {
  const share = await shareIn(t, "#n=4&step=0&lang=es", "Compartir");
  const snippet = await share.text("Script");
  const saved = await share.save("Guardar queenstep-es.js");
  assert.ok(saved.equals(readFileSync(join(dist, "queenstep-es.js"))));
  await captions(await openPost(t, snippet), TASKS.es);
  await share.field("Incluir los scripts").check();
  const included = await share.text("Script");
  assert.doesNotMatch(included.slice(0, included.indexOf("<script>")), /<script/);
  await captions(await openPost(t, included), TASKS.es);
  await share.press("Archivo");
  const file = await newTab(t);
  await file.goto(await serve({ "/": await share.save("Guardar HTML") }));
  await captions(file, TASKS.es);
});

test("a picture's words, and the lesson as HTML, are in the language", async (t) => {
  const share = await shareIn(t, "#n=4&step=9&lang=ru", "Поделиться");
  await share.press("Рисунок");
  await picker(share.page, "На рисунке").selectOption("strip");
  const words = String(await share.save("Скачать SVG")).replace(/<[^>]*>/g, " ");
  assert.match(words, /1: ставим 0,0/);
  assert.doesNotMatch(words, /[a-z]{2}/i);

  const { page } = share;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await follow(page, "view=lesson&lang=zh");
  await button(page, "复制为HTML").click();
  await says(page, "已复制");
  const post = await openPost(t, await page.evaluate(() => navigator.clipboard.readText()));
  await says(post, "皇后攻击她所在的行");
  await button(post, "下一页").waitFor();
});

test("the manual's examples say what it shows", async (t) => {
  const manual = readFileSync(join(root, "docs/languages.md"), "utf8");
  const examples = [...manual.matchAll(/```html\n(.*?)```/gs)].map(([, markup]) => markup);
  const promised = [TASKS.es, "Can you fit 4 queens?", "Placez 4 dames"];
  assert.equal(examples.length, promised.length);
  for (const [index, markup] of examples.entries())
    await captions(await openPost(t, markup), promised[index]);
});
