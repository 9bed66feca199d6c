// Tours of every view, dialog and panel. They find their way without reading a word, and call `look` at each sight.

import { findBoard, follow } from "./app.js";

/** Between them they show each panel in each of its forms, and the longest captions. */
const BOARDS = [
  "n=8&step=41&algorithm=scan&panels=arrays",
  "n=6&step=30&algorithm=bitmask&panels=arrays",
  "n=8&step=3&algorithm=arc-consistency&by=columns&pins=0,0&panels=arrays",
  "n=8&step=11&algorithm=min-conflicts&panels=arrays",
  "n=8&step=9&algorithm=forward-checking&by=columns&panels=stack",
  "n=4&step=5&algorithm=brute-force&panels=code",
  "n=6&step=end&mistake=one-diagonal&panels=solutions",
  "n=4&step=solution+1&mistake=one-diagonal",
  "n=4&step=27&mistake=abs-index",
  "n=20&step=7&algorithm=fewest-first&by=columns",
  "n=99&step=0",
  "n=8&activity=predict",
  "n=8&activity=try&queens=0,0+1,1",
];
const WITH_MENUS = "n=8&step=40&panels=tree,solutions";

const VIEWS = [
  "view=race&n=6&until=first&rival=forward-checking&clock=999",
  "view=growth",
  "view=worksheet&n=4&algorithm=forward-checking&domains=yes",
  "view=worksheet&n=6&algorithm=min-conflicts",
  "view=lesson&stop=1&slide=1",
  "view=lesson&stop=9&slide=6",
  "view=lesson&stop=11&slide=5",
];

const LOG = "place 0 0\nplace 1 1\nplace 2 2\nplace 3 3\nsolution\nremove 3 3";

const press = (button) => button.evaluate((button) => button.click());

async function tourControls(page, look) {
  for (const opener of await page.locator(".menu > button:visible").all()) {
    await press(opener);
    await look("a menu");
    await press(opener);
  }
  await press(page.locator(".status > button").first());
  await look("help");
  await page.keyboard.press("Escape");
}

async function tourShare(page, look) {
  await press(page.locator(".masthead .tools > button").last());
  for (const way of await page.locator("dialog.share .view-tabs button").all()) {
    await press(way);
    await look("share");
  }
}

async function tourSolver(page, look) {
  await follow(page, "view=check");
  await page.locator(".cm-editor").waitFor();
  await look("my solver");
  await page.locator(".cm-content").fill("function solve(n) { return [[...Array(n).keys()]]; }");
  await press(page.locator(".workbench .primary"));
  await page.locator("[data-verdict]").waitFor();
  await look("a program's verdict");
  await press(page.locator(".solver .view-tabs button").last());
  await look("other languages");
  await page.locator(".solver textarea").fill(LOG);
  await page.locator("[data-verdict]").waitFor();
  await look("a log's verdict");
}

export async function tourPage(page, look) {
  for (const hash of [...BOARDS, ...VIEWS, WITH_MENUS]) {
    await follow(page, hash);
    await look(hash);
  }
  await tourControls(page, look);
  await tourShare(page, look);
  await tourSolver(page, look);
}

/** Fills the page with a narrow element in place of the app. */
export async function tourElement(page, look) {
  for (const hash of [...BOARDS, WITH_MENUS]) {
    const attributes = [...new URLSearchParams(hash)].map(([name, value]) => `${name}="${value}"`);
    await page.locator("body").evaluate((body, attributes) => {
      body.innerHTML = `<main style="width: 280px; margin: auto"><n-queens ${attributes}></n-queens></main>`;
    }, attributes.join(" "));
    await findBoard(page);
    await look(hash);
  }
  await tourControls(page, look);
}
