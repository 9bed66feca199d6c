import assert from "node:assert/strict";
import { test } from "node:test";
import { ALGORITHMS, Search } from "../../dist/lib/index.js";
import { frames, newTab, openApp, pageUrl } from "../support/browser.js";
import { flashingShare, takeOverFrames } from "../support/flashing.js";

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const choose = (page, name, value) => page.getByRole("combobox", { name }).selectOption(value);
const outcome = (page) => page.locator(".outcome").textContent();

/** What the race shows, read in one task. */
const shown = (page) =>
  page.evaluate(() => ({
    result: document.querySelector(".outcome").dataset.result,
    lanes: [...document.querySelectorAll(".lane")].map((lane) => {
      const [placed, solutions] = [...lane.querySelectorAll(".score p")].map(({ textContent }) =>
        Number(textContent.replace(/\D/g, "")),
      );
      const queens = Number(lane.querySelector("[role=img]").ariaLabel.replace(/\D/g, ""));
      return {
        method: lane.querySelector("select").value,
        placed,
        solutions,
        queens,
        won: lane.matches(".won"),
      };
    }),
  }));

const placed = async (page) => (await shown(page)).lanes.map((lane) => lane.placed);

async function settled(page) {
  await frames(page);
  await page.locator(".lanes[aria-busy=false]").waitFor();
}

async function visit(page, address) {
  await page.goto(`${pageUrl}#view=race&${address}`);
  await settled(page);
}

/** A lane at some time, and the count at which it reached the goal, from the plain stream of events. */
function expectedLane(options, clock) {
  const events = [...new Search(options)];
  const placements = events.flatMap(({ kind }, at) => (kind === "place" ? [at] : []));
  const isOver = clock > 0 && clock >= placements.length;
  const past = events.slice(0, isOver ? Infinity : (placements[clock - 1] ?? -1) + 1);
  if (!isOver && clock && events[past.length].kind === "solution") past.push(events[past.length]);
  const count = (kind) => past.filter((event) => event.kind === kind).length;
  const counts = {
    placed: count("place"),
    solutions: count("solution"),
    queens: count("place") - count("remove"),
  };
  const mayWin = options.algorithm !== "min-conflicts" || (options.until === "first" && counts.solutions > 0);
  return {
    lane: { method: options.algorithm, ...counts },
    isOver,
    goal: isOver && mayWin ? counts.placed : Infinity,
  };
}

test("counts, boards and the result follow from the clock, for every method and goal", async (t) => {
  const page = await newTab(t);
  let seed = 7;
  const pick = (choices) => {
    seed = (seed * 48271) % 2147483647;
    return choices[seed % choices.length];
  };
  const results = new Set();
  const pairs = [...ALGORITHMS, ...ALGORITHMS, ...ALGORITHMS].map((first) => [first, pick(ALGORITHMS)]);
  const races = pairs.map((methods) => [
    methods,
    pick([1, 3, 4, 5, 6]),
    pick(["all", "first"]),
    pick([0, 1, 5, 8, 16, 31, 1e6, 1e6]),
  ]);
  races.push([["min-conflicts", "min-conflicts"], 4, "all", 1e6], [["scan", "bitmask"], 5, "first", 5]);
  for (const [methods, n, until, clock] of races) {
    const address = `n=${n}&algorithm=${methods[0]}&rival=${methods[1]}&until=${until}&clock=${clock}`;
    await visit(page, address);
    const both = methods.map((algorithm) => expectedLane({ n, algorithm, until }, clock));
    const lanes = both.map(({ lane, goal }, at) => ({ ...lane, won: goal < both[1 - at].goal }));
    const undecided = both.every(({ isOver }) => isOver) ? "noWinner" : "open";
    const result = lanes.some(({ won }) => won) ? "win" : both[0].goal < Infinity ? "tie" : undecided;
    assert.deepEqual(await shown(page), { result, lanes }, address);
    results.add(result);
  }
  assert.deepEqual([...results].sort(), ["noWinner", "open", "tie", "win"]);
});

test("a solution is counted as its last queen lands, and a winner is named then and no sooner", async (t) => {
  const page = await newTab(t);
  await visit(page, "n=8&clock=75");
  assert.deepEqual((await shown(page)).lanes[1], {
    method: "fewest-first",
    placed: 75,
    solutions: 1,
    queens: 8,
    won: false,
  });
  await visit(page, "n=8&until=first&clock=74");
  assert.match(await outcome(page), /^Which will find a solution/);
  await page.keyboard.press("PageDown");
  assert.equal(await outcome(page), "Fewest first (MRV) wins: it finds a solution after placing 75 queens.");
  await page.keyboard.press("PageUp");
  assert.deepEqual(await placed(page), [74, 74]);
  assert.match(await outcome(page), /^Which/);
});

test("a search that gives up, or cannot be followed, says so and claims nothing", async (t) => {
  const page = await newTab(t);
  await visit(page, "n=3&until=first&rival=min-conflicts&clock=99999");
  assert.deepEqual(await page.locator(".ending").allTextContents(), [
    "Finished: there is no solution.",
    "Gave up. It cannot tell whether there is a solution.",
  ]);
  await visit(page, "n=32&algorithm=brute-force&rival=permutations&clock=9000000000000000");
  assert.equal(await outcome(page), "No winner: neither has reached the goal.");
  assert.match(await page.locator(".ending").first().textContent(), /as far as Queenstep can follow/);
});

test("the preset pits min-conflicts against backtracking on 32 queens", async (t) => {
  const page = await openApp(t, "#view=race&n=6&pins=0,1&clock=3");
  await click(page, "Try 32 queens");
  await page.getByRole("slider", { name: "Speed" }).fill("8");
  await page.locator(".won").waitFor();
  assert.match(await outcome(page), /^Min-conflicts wins: it finds a solution after placing 146 queens/);
  assert.equal((await shown(page)).lanes[0].solutions, 0);
});

test("a race survives a change of theme and a reload, and starts again for another search", async (t) => {
  const page = await openApp(t, "#view=race&n=10");
  await choose(page, "Second method", "arc-consistency");
  await choose(page, "First method", "bitmask");
  await page.getByRole("slider", { name: "Speed" }).fill("5");
  await click(page, "Start");
  await page.waitForFunction(() => /clock=\d\d/.test(location.hash));
  const [earlier] = await placed(page);
  await click(page, "Settings");
  await choose(page, "Theme", "dark");
  await page.keyboard.press("Escape");
  await click(page, "Pause");
  await settled(page);
  const before = await shown(page);
  assert.ok(before.lanes[0].placed >= earlier);
  await page.reload();
  await settled(page);
  assert.deepEqual(await shown(page), before);
  assert.equal(await page.locator(".pace").textContent(), "30 queens a second");
  await choose(page, "Size", "5");
  assert.deepEqual(await placed(page), [0, 0]);
});

test("at the top speed both keep to one clock, and a finished race can be run again", async (t) => {
  const page = await openApp(t, "#view=race&n=20&rival=arc-consistency&pace=1000000000");
  await click(page, "Start");
  await page.waitForFunction(() => /clock=\d{4}/.test(location.hash));
  for (let look = 0; look < 5; look++) assert.equal(new Set(await placed(page)).size, 1);
  await visit(page, "n=4&rival=bitmask&pace=30&clock=16");
  assert.match(await outcome(page), /^A tie: .* 16 queens/);
  await click(page, "Start");
  await page.locator("[data-result=open]").waitFor();
  await page.locator("[data-result=tie]").waitFor();
});

test("a cancelled seek leaves the address with the boards", async (t) => {
  const page = await openApp(t, "#view=race&n=32&rival=arc-consistency&clock=9000000000");
  await click(page, "Cancel");
  await page.waitForFunction(() => !location.hash.includes("clock"));
  assert.deepEqual(await placed(page), [0, 0]);
});

test("what is wrong with a link, or is dropped, is said where it can be seen until it is mended", async (t) => {
  const page = await openApp(t, "#view=race&n=99&rival=magic");
  const faults = page.locator(".race > [role=alert]");
  assert.match(await faults.innerText(), /99.*magic/);
  await choose(page, "Size", "6");
  await choose(page, "Second method", "scan");
  assert.equal(await faults.textContent(), "");
  await visit(page, "n=8&pins=7,7");
  await choose(page, "Size", "4");
  await page.getByText("1 pinned queen did not fit").waitFor();
});

test("a race does not flash, at the paces that show each move or under a held key", async (t) => {
  const page = await newTab(t, { viewport: { width: 1920, height: 1080 } });
  await page.addInitScript(takeOverFrames);
  const press = (key) => `dispatchEvent(new KeyboardEvent("keydown", { key: "${key}", cancelable: true }))`;
  const runs = [
    ...[3, 10].map((pace) => [pace, `(frame) => frame || document.querySelector(".race").${press(" ")}`]),
    ...[7].map((gap) => [
      1,
      `(frame) => frame % ${gap} || document.querySelector(".race").${press("PageDown")}`,
    ]),
  ];
  for (const [pace, act] of runs) {
    await page.goto(`${pageUrl}#view=race&n=5&algorithm=bitmask&pace=${pace}&clock=2`);
    await page.waitForFunction(() => document.querySelector(".lane canvas").width > 300, null, {
      polling: 20,
    });
    await page.evaluate(() => {
      window.board = { shadowRoot: document };
      document.body.style.background = "#fff";
    });
    const beforeFrame = `async (frame) => { (${act})(frame); await new Promise((resolve) => setTimeout(resolve)); }`;
    const share = await page.evaluate(flashingShare, { selector: ".lane canvas", beforeFrame });
    assert.ok((await placed(page))[0] > 4);
    assert.ok(share < 0.25, `${pace}, ${act}: ${share}`);
    t.diagnostic(`pace ${pace}: ${Math.round(share * 100)}% flashes`);
  }
});
