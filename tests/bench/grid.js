// Every algorithm at every size, with and without a pin. It runs in Node and in a browser.

export { ALGORITHMS } from "../../dist/lib/index.js";
export const SIZES = [4, 8, 12, 16, 32];
const OPEN_ENDED_STEP = 10_000_000;

export const variants = (n, algorithm) =>
  [[], [{ row: n / 2, col: 0 }]].map((pins) => ({ n, algorithm, pins }));

/** Milliseconds to measure on one thread and seek a third of the way, or to step 10^7 if open-ended. */
export async function* gridRows({ ALGORITHMS, Search }) {
  const time = async (options) => {
    const start = performance.now();
    const search = new Search(options);
    const total = await search.measure({ workers: 0 });
    await search.seek(total === null ? OPEN_ENDED_STEP : Math.floor(total / 3));
    search.free();
    return performance.now() - start;
  };
  for (const algorithm of ALGORITHMS) {
    const cells = [];
    for (const n of SIZES) {
      const times = [];
      for (const options of variants(n, algorithm))
        times.push(Math.min(await time(options), await time(options)).toFixed(2));
      cells.push(`${times[0]} (${times[1]})`);
    }
    yield [algorithm, cells.join(", "), ""];
  }
}

/** A correct solver's log of about this many megabytes. */
export function logOf({ Search }, megabytes) {
  const lines = [];
  let length = 0;
  for (const event of new Search({ n: 12 })) {
    const line = Object.values(event).join(" ");
    length += line.length + 1;
    if (length > megabytes * 1e6) break;
    lines.push(line);
  }
  return lines.join("\n");
}

export async function* logRows(api) {
  for (const megabytes of [5, 50]) {
    const log = logOf(api, megabytes);
    const start = performance.now();
    api.checkTrace(log, { n: 12 });
    yield [`checkTrace, ${megabytes} MB`, `${Math.round(performance.now() - start)} ms`, "linear"];
  }
}
