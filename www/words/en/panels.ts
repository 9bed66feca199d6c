import { list, number, plural } from "./grammar.js";

type Count = { count: number };

export const panels = {
  tree: "Tree",
  code: "Code",
  stack: "Stack",
  arrays: "Arrays",
  solutions: "Solutions",
};

export const stack = {
  label: "Call stack",
  over: "Step over",
  out: "Step out",
  overMeaning: "Run the next call to its end",
  outMeaning: "Run this call until it returns",
  fates: { queen: "queen", tried: "tried", rejected: "refused", waiting: "to try" },
  fate: ({ fate, squares }: { fate: string; squares: string[] }) => `${fate}: ${list(squares)}`,
  row: ({ line }: { line: string }) => `row ${line}`,
  column: ({ line }: { line: string }) => `column ${line}`,
  finished: "base case",
  none: "There is no stack to show: these moves do not come from a recursion.",
};

export const solutions = {
  earlier: "Earlier solutions",
  later: "Later solutions",
  first: "First solution shown",
  outOf: ({ count }: Count) => `of ${number(count)}`,
  none: "This search finds no solution.",
  noneInReach: "No solution from this number on is within reach.",
  name: ({ count }: Count) => `Solution ${number(count)}`,
  falseClaim: ({ count }: Count) => `Claim ${number(count)}, false`,
  tile: ({ name, squares }: { name: string; squares: string }) => `${name}: ${squares}`,
  family: ({ count }: Count) => `Solution ${number(count)}, with its rotations and reflections:`,
  familyName: ({ count }: Count) => `Family ${number(count)}`,
  unique: "Unique",
  uniqueMeaning: ({ most }: { most: number }) =>
    `One of each family of rotations and reflections, up to n = ${most} without pins`,
  countAll: "Count all",
  counted: ({ count }: Count) => `${plural(count, { one: "# solution", other: "# solutions" })} in all.`,
  countedUnique: ({ count, unique }: Count & { unique: number }) =>
    `${plural(count, { one: "# solution", other: "# solutions" })} in all, ${number(unique)} unique.`,
  take: "Export",
  copyText: "Copy as text",
  copyJson: "Copy as JSON",
  saveText: "Download as text",
  saveJson: "Download as JSON",
  copied: ({ count }: Count) => `Copied ${plural(count, { one: "# solution", other: "# solutions" })}.`,
  cutShort: ({ count }: Count) => `These are only the first ${number(count)}.`,
};
