import assert from "node:assert/strict";
import { test } from "node:test";
import { count, Refusal, Search, solutions, solve } from "../../dist/lib/index.js";

const NOT_WHOLE = [
  [Number.NaN, "NaN"],
  [8.5, "8.5"],
  [-1, "-1"],
  ["8", '"8"'],
  [8n, "8n"],
  [null, "null"],
  [Number.POSITIVE_INFINITY, "Infinity"],
];
const NOT_SIZES = [...NOT_WHOLE, [0, "0"], [33, "33"], [2 ** 32 + 8, "4294967304"]];

/** Options, and the words that their error must hold. */
const BAD_OPTIONS = [
  ...NOT_SIZES.map(([n, shown]) => [{ n }, "n ", shown, "1 to 32"]),
  ...[{ toJSON() {} }, Symbol("n"), () => 8, Object.create(null), [8n]].map((n) => [{ n }, "n ", "1 to 32"]),
  [{ by: "diagonals" }, "by", "diagonals", "columns"],
  [{ until: 1 }, "until", "1", "first"],
  [{ seed: 1 }, "seed", "min-conflicts", "arrays"],
  [{ seed: 2 ** 32, algorithm: "min-conflicts" }, "seed", "4294967296", "4,294,967,295"],
  [{ mistake: "no-undo", by: "columns" }, "mistake", "by"],
  [{ mistake: "no-undo", until: "first" }, "mistake", "until"],
  [{ pins: "i1" }, "pins", "8", "0 to 7"],
  [8, "options", "8", "algorithm"],
  [{ size: 8 }, "size", "8", "algorithm"],
  [{ algorithm: "quick" }, "algorithm", "quick", "bitmask"],
  [{ mistake: "typo" }, "mistake", "typo", "no-undo"],
  [{ mistake: "no-undo", n: 11 }, "mistake", "10"],
  [{ mistake: "no-undo", algorithm: "scan" }, "mistake", "arrays"],
  [{ mistake: "no-undo", pins: "0,0" }, "mistake", "pins"],
  [{ pins: [{ row: 8, col: 0 }] }, "pins", "8", "0 to 7"],
  [{ pins: [{ row: 0, col: 2 ** 32 }] }, "pins", "4294967296", "0 to 7"],
  [{ pins: [{ row: "1", col: 0 }] }, "pins", '"1"', "0 to 7"],
  [{ pins: [null] }, "pins", "null"],
  [{ pins: 3 }, "pins", "3", "row"],
  [{ pins: "3,3 4" }, "pins", "3,3 4"],
  [{ pins: "1,1 4,4" }, "pins", "1", "4", "attack"],
  [{ pins: "1,1 1,5" }, "pins", "5", "attack"],
];

const refuses = (action, ...words) =>
  assert.rejects(
    async () => action(),
    (error) => {
      assert.ok(error instanceof Error);
      for (const word of words) assert.ok(error.message.includes(word), `"${error.message}" lacks "${word}"`);
      return true;
    },
  );

test("bad options are refused with the option, the value and what is allowed", async () => {
  for (const [options, ...words] of BAD_OPTIONS) {
    for (const use of [(given) => new Search(given), solutions, count])
      await refuses(() => use(options), ...words);
  }
});

test("solve, solutions and count refuse what is beyond them", async () => {
  for (const [n, shown] of [...NOT_SIZES, [15, "15"], [undefined, "undefined"]])
    await refuses(() => solve(n), shown, "1 to 14");
  for (const use of [solutions, count])
    await refuses(() => use({ mistake: "no-undo" }), "mistake", "no-undo");
  await refuses(() => count({ n: 21 }), "21", "20");
});

test("what a reader can cause is refused with a fact", async () => {
  const square = (row, col) => ({ row, col });
  const [mistake, algorithm] = ["no-undo", "min-conflicts"];
  for (const [action, fact] of [
    [() => new Search({ pins: "2,9" }), { kind: "pin-off-board", pin: square(2, 9), n: 8 }],
    [
      () => new Search({ pins: "1,1 4,4" }),
      { kind: "pins-attack", first: square(1, 1), second: square(4, 4) },
    ],
    [() => new Search({ n: 11, mistake }), { kind: "mistake-options", mistake, most: 10 }],
    [() => new Search({ seed: 3 }), { kind: "seed", algorithm: "arrays" }],
    [() => count({ mistake }), { kind: "count-mistake", mistake }],
    [() => count({ n: 21 }), { kind: "count-size", rows: 21, most: 20 }],
    [() => solutions({ algorithm }), { kind: "list-local", algorithm }],
    [() => new Search({ n: 4 }).seek(79), { kind: "past-end", step: 79, most: 78 }],
    [() => new Search({ n: 32 }).seek(2e12), { kind: "past-limit", step: 2e12, most: 1e12 }],
  ]) {
    await assert.rejects(
      async () => action(),
      (error) => {
        assert.ok(error instanceof Refusal && error instanceof RangeError);
        assert.deepEqual(error.fact, fact);
        return true;
      },
    );
  }
});

test("a bad argument changes nothing", async () => {
  const search = new Search({ n: 4 });
  for (let step = 0; step < 3; step++) search.next();
  for (const [value, shown] of NOT_WHOLE) {
    await refuses(() => search.take(value), "max", shown, "whole number");
    await refuses(() => search.seek(value), "step", shown, "whole number");
    await refuses(() => search.measure({ workers: value }), "workers", shown, "whole number");
  }
  for (const name of ["signal", "onProgress", "timeout"]) {
    // These reject, and do not throw.
    for (const call of [
      search.seek(9, { [name]: 5 }),
      search.measure({ [name]: 5 }),
      count({}, { [name]: 5 }),
    ].map((call) => call.catch((error) => error))) {
      assert.match((await call).message, new RegExp(`${name}.*5`));
    }
  }
  assert.deepEqual(search.next().value, { kind: "place", row: 1, col: 2 });
});
