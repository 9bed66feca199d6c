// The right answers, and states to compare with.

import { readFileSync } from "node:fs";
import { Search } from "../../dist/lib/index.js";

const read = (name) => JSON.parse(readFileSync(new URL(`../expected/${name}.json`, import.meta.url)));

export const published = read("published");
export const { streams, arraysStates } = read("streams");
export const ALGORITHMS = [...new Set(streams.map(({ options }) => options.algorithm))];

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
