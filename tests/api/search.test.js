import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { Search, TRAITS } from "../../dist/lib/index.js";
import {
  ALGORITHMS,
  arraysStates,
  BACKTRACKING,
  freshRun,
  HOPELESS,
  localStreams,
  seeded,
  streams as treeStreams,
} from "../support/expected.js";

const streams = [...treeStreams, ...localStreams];
const KINDS = ["place", "remove", "reject", "solution", "invalid"];
const FAR = 10 ** 12;

const line = ({ kind, row, col }) => (row === undefined ? `${kind}\n` : `${kind} ${row} ${col}\n`);
const digest = (events) => createHash("sha256").update(events.map(line).join("")).digest("hex");
const unpack = (codes) =>
  Array.from(codes, (code) => ({
    kind: KINDS[code >> 10],
    ...(code < 3072 && { row: (code >> 5) & 31, col: code & 31 }),
  }));

test("iterating gives every expected stream, and the counters agree", () => {
  for (const { options, steps, events, sha256 } of streams) {
    const search = new Search(options);
    assert.equal(digest([...search]), sha256, JSON.stringify(options));
    const { step, placed, removed, rejected, solutions, done } = search.snapshot();
    assert.deepEqual(
      [step, placed, removed, rejected, solutions, done],
      [steps, events.place, events.remove, events.reject, events.solution, true],
    );
    assert.deepEqual(search.next(), { done: true, value: undefined });
  }
});

test("take gives every expected stream, in pieces of any size, and then nothing", () => {
  for (const { options, sha256 } of streams) {
    for (const size of [997, 65_536, 2 ** 32 + 8]) {
      const search = new Search(options);
      const pieces = [];
      do pieces.push(search.take(size));
      while (pieces.at(-1).length);
      assert.ok(pieces.every((piece) => piece instanceof Uint16Array && piece.length <= size));
      assert.equal(digest(pieces.flatMap(unpack)), sha256, JSON.stringify(options));
    }
  }
});

test("measure gives the length of every stream, and seek its first solution", async () => {
  for (const { options, steps, firstSolutionStep } of streams) {
    const search = new Search(options);
    assert.equal(await search.measure(), steps);
    if (!firstSolutionStep) continue;
    await search.seek(firstSolutionStep);
    assert.equal(search.snapshot().solutions, 1);
    assert.equal(search.back().kind, "solution");
  }
});

test("step 0 holds only the pins, given as a list or as text", () => {
  const pins = [
    { row: 3, col: 3 },
    { row: 4, col: 1 },
  ];
  for (const given of [pins, "3,3 4,1", "(3, 3); (4, 1)", "d5 b4", "D5, B4", "３，３　４，１"]) {
    const search = new Search({ pins: given });
    assert.equal(search.back(), null);
    assert.deepEqual(search.snapshot().queens, pins);
  }
});

test("leaving a loop keeps the position", () => {
  const search = new Search({ n: 4 });
  for (const { kind } of search) if (kind === "solution") break;
  assert.equal(search.snapshot().step, 31);
  assert.equal([...search].length, 78 - 31);
});

test("next, back, take, snapshot and seek share one position", async () => {
  const random = seeded(1);
  const searches = [
    ...ALGORITHMS.map((algorithm) => ({ n: 5, algorithm })),
    { pins: "3,3" },
    { n: 6, by: "columns", until: "first" },
    { mistake: "no-undo" },
  ];
  for (const options of searches) {
    const events = [...new Search(options)];
    const search = new Search(options);
    let step = 0;
    const moves = [
      () => {
        for (let left = random(30); left; left--) {
          assert.deepEqual(search.next().value, events[step]);
          if (step < events.length) step++;
        }
      },
      () => assert.deepEqual(search.back(), step ? events[--step] : null),
      () => {
        const max = random(50);
        const wanted = events.slice(step, step + max);
        assert.deepEqual(unpack(search.take(max)), wanted);
        step += wanted.length;
      },
      async () => assert.deepEqual(search.snapshot(), await freshRun(options, step)),
      () => {
        step = random(events.length + 1);
        return search.seek(step);
      },
    ];
    for (let turn = 0; turn < 400; turn++) await moves[random(moves.length)]();
  }
});

test("far steps have the expected boards, and counters past 2^32 are exact plain numbers", async () => {
  const searches = {};
  for (const { n, cols, ...counters } of arraysStates) {
    searches[n] ??= new Search({ n });
    await searches[n].measure();
    await searches[n].seek(counters.step);
    const snapshot = JSON.parse(JSON.stringify(searches[n].snapshot()));
    assert.deepEqual(snapshot, { ...snapshot, ...counters, queens: cols.map((col, row) => ({ row, col })) });
  }
});

test("a search past the limits of a whole timeline measures as null, and still seeks", async () => {
  for (const options of [
    ...BACKTRACKING.map((algorithm) => ({ n: TRAITS[algorithm].timelineLines + 1, algorithm })),
    { n: 14, algorithm: "brute-force" },
  ]) {
    const [search, walker] = [new Search(options), new Search(options)];
    assert.equal(await search.measure(), null);
    await search.seek(20_000);
    walker.take(20_000);
    assert.deepEqual(search.snapshot(), walker.snapshot());
    await assert.rejects(search.seek(FAR + 1), /step.*1,000,000,000,000/);
  }
  assert.ok(Number.isSafeInteger(await new Search({ n: 13, algorithm: "brute-force" }).measure()));
});

test("a wide search that ends soon is measured", async () => {
  assert.equal(await new Search({ ...HOPELESS, algorithm: "forward-checking" }).measure(), 0);
  const options = { n: 20, until: "first" };
  assert.equal(await new Search(options).measure(), new Search(options).take(2 ** 26).length);
});

test("steps past the limit of seeking are counted rightly", async () => {
  const search = new Search({ n: 32, algorithm: "brute-force" });
  await search.seek(FAR);
  for (let step = 0; step < 10; step++) search.next();
  assert.equal(search.snapshot().step, FAR + 10);
});

test("a local search says when it has given up, and only then", () => {
  for (const [n, gaveUp] of [
    [3, true],
    [8, false],
  ]) {
    const search = new Search({ n, algorithm: "min-conflicts" });
    assert.equal(search.snapshot().gaveUp, false);
    search.take(100_000);
    assert.deepEqual([search.snapshot().done, search.snapshot().gaveUp], [true, gaveUp]);
  }
});

test("a seek past the end rejects, names the end, and stays put", async () => {
  const search = new Search({ n: 4 });
  search.take(5);
  for (const step of [79, 2 ** 32 + 8]) await assert.rejects(search.seek(step), /step.* 78, not \d+/);
  assert.equal(search.snapshot().step, 5);
});

test("a newer seek replaces one under way, and stepping during one throws", async () => {
  const search = new Search({ n: 32 });
  search.next();
  const replaced = search.seek(FAR);
  for (const move of [() => search.next(), () => search.back(), () => search.take(1)])
    assert.throws(move, /seek/);
  assert.equal(search.snapshot().step, 1);
  await search.seek(7);
  await assert.rejects(replaced, { name: "AbortError" });
  assert.deepEqual(search.snapshot(), await freshRun({ n: 32 }, 7));
});

test("a long seek reports progress, and aborting it leaves the search where it was", async () => {
  const search = new Search({ n: 32 });
  const controller = new AbortController();
  const shares = [];
  const onProgress = (share) => shares.push(share) === 3 && setTimeout(() => controller.abort("enough"));
  await assert.rejects(
    search.seek(FAR, { signal: controller.signal, onProgress }),
    (reason) => reason === "enough",
  );
  assert.ok(shares.every((share, index) => share > (shares[index - 1] ?? 0) && share < 1));
  assert.deepEqual(search.next().value, { kind: "place", row: 0, col: 0 });
});

test("freeing a search stops its work, and it may be freed again", async () => {
  for (const workers of [0, 2]) {
    const search = new Search({ n: 16 });
    search.next();
    search.next();
    let reports = 0;
    const onProgress = () => {
      reports++;
      search.free();
      search.free();
    };
    await assert.rejects(search.measure({ workers, onProgress }), /freed/);
    assert.equal(reports, 1);
    for (const use of [() => search.next(), () => search.snapshot()]) assert.throws(use, /freed/);
  }
  const search = new Search({ n: 32 });
  await assert.rejects(search.seek(FAR, { onProgress: () => search.free() }), { name: "AbortError" });
});
