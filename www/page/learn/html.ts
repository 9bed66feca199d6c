// The lesson as markup for a teacher's own page.

import { countsOf, type StepName, settle, travel } from "../../toolkit.js";
import { tag } from "../share/markup.js";
import { scriptFiles, scriptUrl } from "../share/pages/scripts.js";
import { settings } from "../state/state.js";
import { boardWords, language } from "../state/words.js";

/** A stop's counts are written in, so that it reads whole on paper and in a feed reader. */
async function markupOf(original: Element): Promise<string> {
  const stop = original.cloneNode(true) as Element;
  const outputs = stop.querySelectorAll("output");
  if (!outputs.length) return stop.outerHTML;
  const { number } = boardWords.peek();
  const { settings, search } = settle((name) => stop.getAttribute(`data-${name}`));
  await travel(search, settings.step as StepName, "step", {});
  const counts = countsOf(search.snapshot());
  search.free();
  for (const output of outputs) output.textContent = number(counts[output.dataset.count ?? ""] as number);
  return stop.outerHTML;
}

export async function htmlOf(lesson: Element): Promise<string> {
  const scripts = scriptFiles().map((file) => `${tag("script", { src: scriptUrl(file) })}</script>`);
  const opening = tag("n-queens", { lang: language.peek(), labels: settings.peek().labels, ui: "minimal" });
  const stops = await Promise.all([...lesson.querySelectorAll("[data-step]")].map(markupOf));
  return [...scripts, opening, ...stops.map((stop) => `  ${stop}`), "</n-queens>\n"].join("\n");
}
