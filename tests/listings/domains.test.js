import assert from "node:assert/strict";
import { test } from "node:test";
import { momentsOf, product } from "./support.js";

const { ALGORITHMS, BYS, TRAITS, domainTable } = product;

function directionBetween(a, b) {
  if (a.line - b.line === a.index - b.index) return "falling";
  if (a.line - b.line === b.index - a.index) return "rising";
  return a.index === b.index ? "straight" : undefined;
}

function checkLosses(before, after, queen) {
  for (const { line, left, lost } of after.filter((domain) => domain.queen === null)) {
    const kept = [...left, ...lost.map(({ index }) => index)].sort((a, b) => a - b);
    assert.deepEqual(kept, before[line].left);
    for (const index of left) assert.equal(directionBetween(queen, { line, index }), undefined);
    for (const { index, attack, unsupportedIn } of lost) {
      assert.equal(attack, directionBetween(queen, { line, index }));
      assert.equal(unsupportedIn === undefined, attack !== undefined);
      for (const other of after[unsupportedIn]?.left ?? [])
        assert.ok(directionBetween({ line, index }, { line: unsupportedIn, index: other }));
    }
  }
}

test("each placement's table is the last one less its losses, and each loss has a true reason", () => {
  for (const algorithm of ALGORITHMS.filter((name) => TRAITS[name].looksAhead))
    for (const by of BYS)
      for (const board of [{ n: 6 }, { n: 8, pins: "2,5" }]) {
        const moments = momentsOf({ ...board, algorithm, by });
        const tables = moments.map(domainTable);
        assert.ok(tables.some((table) => table.some(({ lost }) => lost.length)));
        for (const [step, { snapshot }] of moments.entries()) {
          if (snapshot.event?.kind !== "place") continue;
          const { row, col } = snapshot.event;
          const queen = by === "rows" ? { line: row, index: col } : { line: col, index: row };
          assert.equal(tables[step][queen.line].queen, queen.index);
          checkLosses(tables[step - 1], tables[step], queen);
        }
      }
});

test("a search that does not look ahead has no table", () => {
  assert.equal(domainTable(momentsOf({ n: 4 })[1]), null);
});
