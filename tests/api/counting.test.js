import assert from "node:assert/strict";
import { test } from "node:test";
import { count, Search, solutions, solve } from "../../dist/lib/index.js";
import { BACKTRACKING, freshRun, HOPELESS, published } from "../support/expected.js";

const counts = (n) => ({ total: published.solutions.byN[n], unique: published.unique.byN[n] });
const columns = (board) => board.map((row) => row.indexOf("Q"));
const isSound = (cols) =>
  cols.every((col, row) =>
    cols.slice(0, row).every((other, above) => other !== col && Math.abs(other - col) !== row - above),
  );

test("solve gives the published boards, each sound and each once", () => {
  for (const [n, boards] of Object.entries(published.leetcode51.byN))
    assert.deepEqual(solve(Number(n)), boards);
  for (let n = 1; n <= 11; n++) {
    const boards = solve(n).map(columns);
    assert.equal(boards.length, counts(n).total);
    assert.equal(new Set(boards.map(String)).size, boards.length);
    assert.deepEqual(boards[0] ?? [], published.firstSolution.byN[n]);
    assert.ok(boards.every(isSound));
  }
});

test("solutions come in the order that each algorithm finds them", () => {
  for (const options of BACKTRACKING.flatMap((algorithm) =>
    [{}, { pins: "2,4" }, { by: "columns" }, { until: "first" }].map((more) => ({
      n: 5,
      algorithm,
      ...more,
    })),
  )) {
    const search = new Search(options);
    const found = [];
    for (const { kind } of search) {
      if (kind === "solution")
        found.push(
          search
            .snapshot()
            .queens.toSorted((a, b) => a.row - b.row)
            .map(({ col }) => col),
        );
    }
    assert.deepEqual([...solutions(options)].map(columns), found);
  }
});

test("solutions are lazy, so the first of the largest board can be had", () => {
  const [board] = solutions({ n: 32, algorithm: "fewest-first" });
  assert.ok(board.length === 32 && isSound(columns(board)));
});

test("hopeless pins have no solutions, whatever the algorithm", () => {
  for (const algorithm of BACKTRACKING) assert.deepEqual([...solutions({ ...HOPELESS, algorithm })], []);
});

test("a count is the same for every way of searching", async () => {
  for (const more of [{ until: "first" }, { by: "columns" }, { algorithm: "min-conflicts", seed: 7 }]) {
    assert.deepEqual(await count({ n: 8, ...more }), counts(8));
    assert.equal((await count({ n: 8, pins: "3,3 4,1", ...more })).total, 2);
  }
});

for (const workers of [0, 1, undefined]) {
  test(`count and measure give the published figures with workers: ${workers}`, async () => {
    for (let n = 1; n <= 16; n++) assert.deepEqual(await count({ n }, { workers }), counts(n));
    const steps = await new Search({ n: 15, algorithm: "bitmask" }).measure({ workers });
    assert.equal(steps, 2 * (published.treeNodes.byN[15] - 1) + counts(15).total);
  });

  test(`progress rises to 1, and aborting rejects with the reason, with workers: ${workers}`, async () => {
    for (const work of [
      (n, options) => count({ n }, options),
      (n, options) => new Search({ n }).measure(options),
    ]) {
      const shares = [];
      await work(15, { workers, onProgress: (share) => shares.push(share) });
      assert.deepEqual(
        shares,
        shares.toSorted((a, b) => a - b),
      );
      assert.ok(shares[0] >= 0 && shares.at(-1) === 1);
      const controller = new AbortController();
      const working = work(16, { workers, signal: controller.signal });
      setTimeout(() => controller.abort("enough"));
      await assert.rejects(working, (reason) => reason === "enough");
      await assert.rejects(work(4, { workers, signal: AbortSignal.abort() }), { name: "AbortError" });
    }
  });
}

test("with pins there is no unique count", async () => {
  const { n, pins, solutions: total } = published.nauck1850;
  assert.deepEqual(await count({ n, pins }), { total, unique: null });
});

test("jobs that share the workers keep their own answers", async () => {
  const search = new Search({ n: 15 });
  await search.seek(5_000_000);
  const steps = await new Search({ n: 15 }).measure({ workers: 0 });
  const answers = await Promise.all([count({ n: 16 }), search.measure(), count({ n: 15 }), search.measure()]);
  assert.deepEqual(answers, [counts(16), steps, counts(15), steps]);
});

test("a measurement that was aborted part way can be taken again", async () => {
  const search = new Search({ n: 16 });
  const controller = new AbortController();
  const onProgress = (share) => share > 0.3 && controller.abort();
  await assert.rejects(search.measure({ signal: controller.signal, onProgress }), { name: "AbortError" });
  assert.equal(await search.measure(), await new Search({ n: 16 }).measure());
  await search.seek(12_345_678);
  assert.deepEqual(search.snapshot(), await freshRun({ n: 16 }, 12_345_678));
});
