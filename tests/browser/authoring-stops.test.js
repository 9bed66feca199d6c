// An author's own words: stops inside the figure, and buttons and links in the prose around it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "../../dist/lib/index.js";
import { hostPage, newTab, openHost, reaches, serve } from "../support/browser.js";
import { layoutShift, queensOf } from "../support/host.js";

const STOPS = `<p data-step="1">First <em>words</em></p>
  <p data-step="solution 1" data-n="6" data-panels="tree">After <output data-count="placed"></output> queens</p>
  <p data-step="0" data-activity="try" data-queens="0,1">Your turn</p>`;
const WALK = `<n-queens id="walk" n="4">${STOPS}</n-queens>`;

const shownStops = (page) => page.locator("[data-step]:visible").allTextContents();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

function warningsOf(page) {
  const warnings = [];
  page.on("console", (line) => line.type() === "warning" && warnings.push(line.text()));
  return warnings;
}

test("Back and Next go through the stops, and each sets up a board of its own", async (t) => {
  const search = new Search({ n: 6, until: "first" });
  await search.seek(await search.measure());
  const { step, placed } = search.snapshot();
  const page = await openHost(t, `<body style="font: 21px/30px serif">${WALK}`);
  await reaches(page, 1);
  assert.deepEqual(await shownStops(page), ["First words"]);
  assert.deepEqual(await page.getByRole("button").allTextContents(), ["Back", "Next"]);
  assert.equal(
    await page.locator("em").evaluate((em) => getComputedStyle(em).font),
    "italic 21px / 30px serif",
  );
  await press(page, "Next");
  await reaches(page, step);
  assert.deepEqual(await shownStops(page), [`After ${placed} queens`]);
  assert.equal(await page.locator("[part=tree]").count(), 1);
  await page.keyboard.press("PageDown");
  await page.locator("#square-1-3").click();
  assert.equal(await queensOf(page), "0,1 1,3");
  await press(page, "Back");
  await press(page, "Back");
  await reaches(page, 1);
  assert.deepEqual([await page.evaluate(() => board.n), await queensOf(page)], [4, "0,0"]);
  assert.equal(await page.locator("[part=tree]").count(), 0);
});

test("stops may come late, change, be reordered and go", async (t) => {
  const page = await openHost(t, `<n-queens n="4" step="2"></n-queens>`);
  const warnings = warningsOf(page);
  await page.evaluate((stops) => board.insertAdjacentHTML("beforeend", stops), STOPS);
  await reaches(page, 1);
  await page.evaluate(() => board.firstElementChild.setAttribute("data-step", "8"));
  await reaches(page, 8);
  await page.evaluate(() =>
    board.firstElementChild.insertAdjacentHTML(
      "beforeend",
      `: <output data-count="rejected"></output><output data-count="plaed"></output>`,
    ),
  );
  await page.getByText("First words: 6").waitFor();
  assert.match(warnings[0], /data-count must be one of .*placed.*, not "plaed"/);
  await page.evaluate(() => board.prepend(board.lastElementChild));
  assert.deepEqual([await shownStops(page), await queensOf(page)], [["Your turn"], "0,1"]);
  await page.evaluate(() => board.setAttribute("stop", "3"));
  await page.evaluate(() => board.lastElementChild.remove());
  await reaches(page, 8);
  await page.evaluate(() => board.replaceChildren());
  await reaches(page, 2);
  await page.getByRole("button", { name: "Play" }).waitFor();
});

test("on a page that arrives slowly, a walk is first drawn whole and at its first stop", async (t) => {
  const page = await openHost(t, "");
  const step = await page.evaluate(async (stops) => {
    const arrive = async (html) => {
      document.write(html);
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    };
    await arrive(`<!doctype html><p>Before</p><n-queens id="walk" n="4">`);
    const readyAt = walk.ready.then(() => walk.step);
    for (const stop of stops.split("\n")) await arrive(stop);
    await arrive("</n-queens><p>After</p>");
    document.close();
    return readyAt;
  }, STOPS);
  assert.deepEqual([step, await layoutShift(page)], [1, 0]);
});

test("a mistake in a stop is named while that stop is open", async (t) => {
  const page = await openHost(
    t,
    `<n-queens n="4"><p data-step="soon">One</p><p data-step="4">Two</p></n-queens>`,
  );
  assert.match(await page.locator("[part=message]").textContent(), /^step must be.*soon/);
  await press(page, "Next");
  await reaches(page, 4);
  assert.equal(await page.locator("[part=message]").textContent(), "");
});

test("without scripts or WebAssembly, and on paper, the stops are plain paragraphs", async (t) => {
  const pages = { "/": hostPage(WALK) };
  const assertPlain = async (page) => {
    const tops = await page.locator("[data-step]:visible").evaluateAll((all) => all.map((p) => p.offsetTop));
    assert.ok(tops.length === 3 && tops[0] < tops[1] && tops[1] < tops[2], `${tops}`);
  };
  const page = await newTab(t);
  await page.goto(await serve(pages, { "content-security-policy": "script-src 'self'" }));
  await page.getByText("needs WebAssembly").waitFor();
  await assertPlain(page);
  await page.goto(await serve({ "/": WALK }));
  await assertPlain(page);
  await page.goto(await serve(pages));
  await page.emulateMedia({ media: "print" });
  await assertPlain(page);
});

test("buttons and links in the prose drive a figure, and bring it into view", async (t) => {
  const page = await openHost(
    t,
    `<button data-queens="far" data-step="8">wall</button>
    <a href="#far" data-queens="far" data-step="solution 1" data-n="5"><b>five</b></a>
    <button data-queens="nowhere" data-step="1">lost</button>
    <button data-queens="walk" data-stop="3">try</button>
    <div style="height: 2000px"></div><n-queens id="far" n="4" autoplay></n-queens>${WALK}`,
  );
  const warnings = warningsOf(page);
  for (let time = 0; time < 2; time++) {
    await press(page, "wall");
    await reaches(page, 8);
    assert.ok(await page.evaluate(() => board.paused && scrollY > 1000));
    await page.locator("#far").getByRole("grid").press("Home");
    await reaches(page, 0);
  }
  await page.getByRole("link").press("Enter");
  await page.waitForFunction(() => board.snapshot().solutions === 1 && board.n === 5);
  assert.equal(new URL(page.url()).hash, "");
  await press(page, "try");
  assert.equal(await queensOf(page, "#walk"), "0,1");
  await press(page, "lost");
  assert.match(warnings.join(), /"nowhere", but no figure has that id/);
  await page.setViewportSize({ width: 375, height: 300 });
  await page.evaluate(() => {
    scrollTo(0, document.body.scrollHeight);
    document.querySelector("button").click();
  });
  assert.ok(await page.evaluate(() => Math.abs(board.getBoundingClientRect().top) < 1), "the board shows");
});
