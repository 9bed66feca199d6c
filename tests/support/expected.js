// The right answers, and states to compare with.

import { readFileSync } from "node:fs";
import { ALGORITHMS, Search, TRAITS } from "../../dist/lib/index.js";

const read = (name) => JSON.parse(readFileSync(new URL(`../expected/${name}.json`, import.meta.url)));

export const published = read("published");
export const { streams, arraysStates } = read("streams");
export const localStreams = read("min-conflicts").streams;
export { ALGORITHMS };
/** The algorithms that grow a tree. */
export const BACKTRACKING = ALGORITHMS.filter((algorithm) => !TRAITS[algorithm].local);
/** Pins on 32 queens that leave 21 rows free, one of them with no safe square. */
export const HOPELESS = { n: 32, pins: "21,18 20,20 28,22 30,12 27,6 26,21 16,15 29,5 25,23 11,4 18,14" };

/** The snapshot of a new search that has gone straight to this step. */
export async function freshRun(options, step) {
  const search = new Search(options);
  await search.seek(step);
  return search.snapshot();
}

/** Whole numbers below a bound, the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
