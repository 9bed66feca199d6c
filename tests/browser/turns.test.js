// The panels follow the board over a few frames. However they are interrupted, they must arrive.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ALGORITHMS, seeded } from "../support/expected.js";
import { comesToRest, openProbedHost } from "../support/probes.js";

const figure = (attributes) =>
  `<n-queens style="height: 700px" fill panels="code stack arrays tree solutions" ${attributes}></n-queens>`;

async function shownIn(page) {
  await comesToRest(page);
  return page.evaluate(() => {
    const all = (selector) => [...board.shadowRoot.querySelectorAll(selector)];
    return {
      panels: all(".panel").map((panel) => panel.textContent),
      labels: all("[role=gridcell], .tile").map((cell) => cell.ariaLabel),
      marks: all(".marks path").map((path) => path.getAttribute("d")),
    };
  });
}

test("after changes in quick succession, every panel shows what a new element would", async (t) => {
  const [page, random] = [await openProbedHost(t, figure("")), seeded(15)];
  for (const n of [6, 11, 5]) {
    const changes = Array.from({ length: 8 }, (_, index) => ({
      settings: { n: index < 7 ? 4 + random(9) : n, algorithm: ALGORITHMS[2 + random(5)], step: random(14) },
      frames: random(4),
    }));
    await page.evaluate(async (changes) => {
      for (const { settings, frames } of changes) {
        Object.assign(board, settings);
        await probe.idle(frames);
      }
    }, changes);
    const { algorithm, step } = changes.at(-1).settings;
    const shown = await shownIn(page);
    const fresh = await openProbedHost(t, figure(`n="${n}" algorithm="${algorithm}" step="${step}"`));
    assert.deepEqual(shown, await shownIn(fresh), `${n} ${algorithm} ${step}`);
    assert.ok(shown.labels.length > n * n);
    assert.deepEqual(page.errors, []);
  }
});

test("a tree that is closed gives its memory back, without waiting for the garbage collector", async (t) => {
  const page = await openProbedHost(t, '<n-queens n="10"></n-queens>');
  const sizes = await page.evaluate(async () => {
    const sizes = [];
    for (let round = 0; round < 8; round++) {
      for (const panels of ["tree", null]) {
        board.panels = panels;
        await probe.idle(3);
      }
      sizes.push(probe.memories[0].buffer.byteLength);
    }
    return sizes;
  });
  assert.ok(sizes.at(-1) > 2 ** 20 && sizes.at(-1) - sizes[2] < 2 ** 20, `${sizes}`);
});
