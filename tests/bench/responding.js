// Times how soon the element and the page answer an action.

import { ALGORITHMS, SIZES, variants } from "./grid.js";
import { ALL_PANELS, median, SCRIPT, yardstick } from "./setting.js";

const TABS = 3;

/** Runs in the page. Each action comes right after the last one's frame, so it meets whatever that put off. */
async function timeActions(searches) {
  const key = (key) => () =>
    board.shadowRoot
      .querySelector(".grid")
      .dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const timings = [];
  for (const search of searches) {
    const actions = {
      settings: () => Object.assign(board, search),
      step: key("ArrowRight"),
      "dead end": key("d"),
      back: key("ArrowLeft"),
      play: key(" "),
      "next solution": key("]"),
      end: key("End"),
    };
    for (const [name, action] of Object.entries(actions)) {
      const start = performance.now();
      action();
      await painted();
      timings.push({ n: search.n, what: `${name}, ${search.algorithm}`, time: performance.now() - start });
    }
  }
  return timings;
}

/** Runs in the page. From each change of search to the last change that it brings to a panel. */
async function timePanels(searches) {
  const times = [];
  let changedAt = 0;
  const changes = new MutationObserver(() => {
    changedAt = performance.now();
  });
  changes.observe(board.shadowRoot.querySelector(".panels"), { subtree: true, childList: true });
  for (const search of searches) {
    const start = performance.now();
    Object.assign(board, search);
    await new Promise((resolve) => setTimeout(resolve, 800));
    times.push(changedAt - start);
  }
  return times;
}

const searchesAt = (n) => ALGORITHMS.flatMap((algorithm) => variants(n, algorithm));
const atRest = (measure, searches) => (page) =>
  page.waitForTimeout(300).then(() => page.evaluate(measure, searches));

export async function* responding(inTab) {
  const allPanels = `#step=0&panels=${ALL_PANELS}`;
  for (const [name, target, slowdown] of [
    ["page with all panels, CPU ÷ 4", allPanels, 4],
    ["page, CPU ÷ 4", "#step=0", 4],
    ["page with all panels", allPanels, 1],
    ["element", `${SCRIPT}<n-queens></n-queens>`, 1],
  ]) {
    const tabs = [];
    while (tabs.length < TABS)
      tabs.push(await inTab(target, atRest(timeActions, SIZES.flatMap(searchesAt)), { slowdown }));
    const actions = tabs[0].map((action, at) => ({ ...action, times: tabs.map((tab) => tab[at].time) }));
    for (const n of SIZES) {
      const own = actions.filter((action) => action.n === n);
      const [{ what, times }] = own.toSorted((a, b) => median(b.times) - median(a.times));
      const worst = Math.round(Math.max(...own.flatMap(({ times }) => times)));
      yield [
        `slowest response, ${name}, n=${n}`,
        `${median(times)} ms (${what}); worst single timing ${worst} ms`,
        "100 ms, toward 50 ms",
      ];
    }
    if (slowdown > 1) yield yardstick(inTab);
  }
  for (const slowdown of [1, 4]) {
    const times = await inTab(allPanels, atRest(timePanels, searchesAt(8)), { slowdown });
    yield [`a change of search to the last of all panels, n=8, CPU ÷ ${slowdown}`, `${median(times)} ms`, ""];
  }
}
