// The listings, the searches that they must make, and the settings to try.

import { importSource } from "../support/source.js";

export const product = await importSource(
  "element/listings/index.ts",
  "element/listings/follow.ts",
  "element/panels/domains-table.ts",
  "engine/definitions.ts",
  "engine/options.ts",
  "engine/source.ts",
  "words/en/code.ts",
);
const { ALGORITHMS, BYS, MISTAKES, Source, TRAITS, UNTILS, checkOptions, code, languagesFor, textOf } =
  product;

export const written = (listing) => textOf(listing, code.remarks);

/** The moment at each step of a search, from step 0. */
export function momentsOf(setup) {
  const source = Source.search(setup);
  const moments = [source.moment()];
  while (!moments.at(-1).snapshot.done) {
    source.advance({ to: "step", value: moments.length });
    moments.push(source.moment());
  }
  source.free();
  return moments;
}

/** No pins, pins behind and ahead, pins with no completion, and a board that is all pins. */
const BOARDS = [{ n: 4 }, { n: 6, pins: "1,3 4,2" }, { n: 4, pins: "0,0" }];
const MORE_BOARDS = [{ n: 1 }, { n: 3 }, { n: 4, pins: "0,1 1,3 2,0 3,2" }, { n: 5, pins: "4,1" }];

function boardsFor(algorithm, language) {
  // Compilers are slow, and all languages are written from the same plan.
  if (language !== "python" && language !== "javascript") return BOARDS;
  const { local, looksAhead, testsOnlyFullBoards } = TRAITS[algorithm];
  if (testsOnlyFullBoards) return [...BOARDS, ...MORE_BOARDS].filter(({ n }) => n <= 4);
  const seeded = [0, 7, 2 ** 32 - 1].map((seed) => ({ n: 8, seed }));
  return [...BOARDS, ...MORE_BOARDS, ...(local ? seeded : []), ...(looksAhead ? [{ n: 7 }] : [])];
}

export const algorithmsIn = (language) => ALGORITHMS.filter((name) => languagesFor(name).includes(language));

/** Every algorithm, direction, ending and mistake that a language has, on several boards. */
export function setupsIn(language) {
  const sound = algorithmsIn(language).flatMap((algorithm) =>
    boardsFor(algorithm, language).flatMap((board) =>
      BYS.flatMap((by) => UNTILS.map((until) => ({ ...board, algorithm, by, until }))),
    ),
  );
  return [...sound, ...MISTAKES.map((mistake) => ({ n: 5, mistake }))].map((options) =>
    checkOptions(options),
  );
}
