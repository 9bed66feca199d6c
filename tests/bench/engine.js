// Times the JavaScript API beside the baselines. It runs unchanged in Node and in a browser.

import { countMirrored, countPinned, events, firstSolution } from "./baselines.js";

/** OEIS A000170. */
const SOLUTIONS_OF_18 = 666_090_624;

/** The best of several runs, in milliseconds, and the result. Quick ones are run more often. */
export async function best(task, leastRuns = 3) {
  let [time, spent, result] = [Number.POSITIVE_INFINITY, 0, undefined];
  for (let run = 0; run < leastRuns || spent < 300; run++) {
    // A browser's clock is coarse, so a very quick task is timed over many calls.
    const start = performance.now();
    let calls = 0;
    do {
      result = await task();
      calls++;
    } while (performance.now() - start < 10);
    const elapsed = performance.now() - start;
    [time, spent] = [Math.min(time, elapsed / calls), spent + elapsed];
  }
  return { time, result };
}

function ratio(what, ours, baseline, target = "") {
  if (JSON.stringify(ours.result) !== JSON.stringify(baseline.result))
    throw new Error(`${what}: results differ`);
  const ms = ({ time }) => `${Number(time.toPrecision(3))} ms`;
  return [what, `${(baseline.time / ours.time).toFixed(2)}× (${ms(ours)} against ${ms(baseline)})`, target];
}

function sumOfColumns(iterable) {
  let sum = 0;
  for (const event of iterable) if (event.kind === "place") sum += event.col;
  return sum;
}

async function* stepping({ Search }) {
  const generator = await best(() => {
    let sum = 0;
    for (const event of events(11)) if (event.kind === "place") sum += event.col;
    return sum;
  });
  yield ratio("for…of, n=11", await best(() => sumOfColumns(new Search({ n: 11 }))), generator, "10×");
  const taking = await best(() => {
    const search = new Search({ n: 11 });
    while (search.take(65_536).length);
    return search.snapshot().step;
  });
  yield ratio("take, n=11", taking, { ...generator, result: [...events(11)].length }, "40×");
}

async function solutionsByMeasuring(Search, options) {
  const search = new Search(options);
  await search.seek(await search.measure({ workers: 0 }));
  const { solutions } = search.snapshot();
  search.free();
  return solutions;
}

async function* counting({ Search, count }) {
  const boards = [
    ...[8, 12, 15, 16, 17].map((n) => ({ n })),
    { n: 16, pins: [{ row: 5, col: 3 }] },
    {
      n: 20,
      pins: [
        [2, 7],
        [9, 12],
        [13, 1],
        [17, 10],
      ].map(([row, col]) => ({ row, col })),
    },
  ];
  for (const options of boards) {
    const { n, pins } = options;
    const name = `n=${n}${pins ? `, ${pins.length} pinned` : ""}`;
    const isHeadline = n === 16 && !pins;
    const baseline = await best(() => (pins ? countPinned(n, pins) : countMirrored(n)), n > 16 ? 1 : 2);
    const counted = (workers) => best(async () => (await count(options, { workers })).total);
    yield ratio(`count, ${name}`, await counted(0), baseline, isHeadline ? "16×, toward 36×" : "");
    if (n === 17) {
      yield ratio(
        "count, n=17, two workers against one",
        await counted(2),
        await counted(1),
        "1.8×, toward 1.95×",
      );
    } else {
      yield ratio(
        `measure, ${name}`,
        await best(() => solutionsByMeasuring(Search, options)),
        baseline,
        isHeadline ? "8×, toward 12×" : "",
      );
    }
  }
}

/** The largest jobs on one thread, each over the time that the plain counter takes for n=16. */
async function* largest({ Search, count }) {
  const plain = await best(() => countMirrored(16), 2);
  const share = (what, { time }, target) => [
    what,
    `${(time / plain.time).toFixed(2)} (${Math.round(time)} ms against ${Math.round(plain.time)} ms)`,
    target,
  ];
  const counted = await best(async () => (await count({ n: 18 }, { workers: 0 })).total, 2);
  if (counted.result !== SOLUTIONS_OF_18) throw new Error("count, n=18: the result is wrong");
  yield share("count, n=18, over the plain n=16", counted, "0.85, toward 0.55");
  for (const algorithm of ["forward-checking", "fewest-first"]) {
    const measured = await best(() => solutionsByMeasuring(Search, { n: 16, algorithm }), 2);
    if (measured.result !== plain.result) throw new Error(`measure, ${algorithm}: results differ`);
    yield share(`measure, n=16, ${algorithm}, over the plain n=16`, measured, "1, toward 0.3");
  }
}

async function* seeking({ Search, solutions }) {
  for (const n of [8, 12, 15, 16]) {
    const search = new Search({ n });
    const total = await search.measure();
    const times = [];
    for (let index = 1; index <= 1000; index++) {
      const start = performance.now();
      await search.seek(Math.floor(((index * index * Math.SQRT2) % 1) * total));
      times.push(performance.now() - start);
    }
    const time = times.sort((a, b) => a - b)[949];
    yield [`seek, n=${n}, 95th percentile`, `${time.toFixed(2)} ms`, n === 16 ? "16.7 ms, toward 2 ms" : ""];
  }
  for (const n of [20, 28, 32]) {
    const ours = await best(() => {
      const [board] = solutions({ n });
      return board.map((row) => row.indexOf("Q"));
    });
    yield ratio(
      `first solution, n=${n}`,
      ours,
      await best(() => firstSolution(n)),
      n === 32 ? "2×, toward 5×" : "",
    );
  }
}

/** Yields rows of what was timed, the result, and the target if there is one. */
export async function* engineRows(api) {
  yield* stepping(api);
  yield* counting(api);
  yield* largest(api);
  yield* seeking(api);
}
