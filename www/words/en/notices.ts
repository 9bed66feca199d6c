// Why something was refused. Names of attributes and their values are never translated.

import { number } from "./grammar.js";

type Typed = { name: string; text: string };

export const notices = {
  noLaterSolution: "There is no later solution.",
  noEarlierSolution: "There is no earlier solution.",
  noLaterDeadEnd: "There is no later dead end.",
  outsideRange: "That lies outside the range of steps on show.",
  openEnded: "This search is open-ended: its end is too far off to go to.",
  pastLimit: ({ limit }: { limit: number }) =>
    `An open-ended search goes no further than step ${number(limit)}.`,
  pastEnd: ({ name, step, last }: { name: string; step: number; last: number }) =>
    `${name} must be from 0 to ${number(last)}, not ${number(step)}.`,
  noSuchStep: ({ name, text }: Typed) => `${name} is ${text}, but this search has no such step.`,
  endBeforeStart: ({ start, end }: { start: string; end: string }) =>
    `end must be at least start, which is ${start}, not ${end}.`,

  notWhole: ({ name, text, least, most }: Typed & { least: number; most: number }) =>
    `${name} must be a whole number from ${number(least)} to ${number(most)}, not ${text}.`,
  notAChoice: ({ name, text, choices }: Typed & { choices: readonly string[] }) =>
    `${name} must be one of ${choices.join(", ")}, not ${text}.`,
  notAStep: ({ name, text }: Typed) =>
    `${name} must be a whole number from 0, “solution 1” or the like, or “end”, not ${text}.`,
  notASpeed: ({ name, text }: Typed) => `${name} must be steps a second above 0, or max, not ${text}.`,
  notSquares: ({ name, text }: Typed) =>
    `${name} must be pairs of row and column such as 3,3 4,1, or chess names such as d5 b4, not ${text}.`,
  offBoard: ({ name, text, n }: Typed & { n: number }) =>
    `${name} must all be on the ${n} × ${n} board, not ${text}.`,
  pinsAttack: ({ first, second }: { first: string; second: string }) =>
    `pins must not attack each other, but ${first} and ${second} do.`,
  mistakeOptions: ({ most }: { most: number }) =>
    `A mistake needs the arrays algorithm, by rows and through all solutions, with no pins and n up to ${most}.`,
  needlessSeed: "seed is only for the min-conflicts algorithm.",
  noListing: ({ algorithm, language }: { algorithm: string; language: string }) =>
    `language is ${language}, but ${algorithm} is listed only in Python.`,
  noWasm: "Queenstep needs WebAssembly with SIMD, which is blocked or missing here.",
  noHeight: 'fill needs the element to have a height, such as style="height: 500px".',
};
