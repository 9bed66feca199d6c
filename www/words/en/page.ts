import type { Algorithm, Mistake } from "../../engine/definitions.js";
import { plural } from "./grammar.js";

export const page = {
  title: "Queenstep: watch N-Queens backtracking",
  activities: "Activities",
  tabs: { watch: "Watch", learn: "Learn", practise: "Practise", compare: "Compare", solver: "My solver" },
  views: {
    watch: "Watch",
    lesson: "Lesson",
    try: "Try it yourself",
    predict: "Predict",
    worksheet: "Worksheet",
    race: "Race",
    growth: "Growth",
    check: "My solver",
  },
  article: "Read the article",
  present: "Present",
  share: "Share",
  /** `{size}` stands for the control that picks the number. */
  puzzle: ({ n }: { n: number }): string =>
    n === 1
      ? "Place {size} queen so that none attacks another."
      : "Place {size} queens so that none attacks another.",
  size: "Size",
  method: "Method",
  panels: "Panels",
  unknownSetting: ({ text, names }: { text: string; names: string[] }) =>
    `The link has a setting ${text}. The settings are ${names.join(", ")}.`,
  pinsDropped: ({ count }: { count: number }) =>
    plural(count, {
      one: "# pinned queen did not fit, and was taken off.",
      other: "# pinned queens did not fit, and were taken off.",
    }),
  mistakeDropped: "The deliberate bug does not go with that, and was switched off.",
  clear: "Clear",
  solveFromHere: "Solve from here",
  nauck: "Nauck’s puzzle of 1850",
  nauckMeaning: "Two queens are given. Add six more.",
};

export const settings = {
  title: "Settings",
  labels: "Number squares",
  labelChoices: { 0: "From 0", 1: "From 1", chess: "As in chess", none: "Not at all" },
  by: "Fill the board",
  byChoices: { rows: "By rows", columns: "By columns" },
  until: "Look for",
  untilChoices: { all: "All solutions", first: "The first solution" },
  indices: "Print in each square",
  indexChoices: { none: "Nothing", sum: "row + col", difference: "row − col + n − 1" },
  pins: "Pinned queens",
  seed: "Random seed",
  mistake: "Deliberate bug",
  noMistake: "None",
  mistakeNeeds: ({ most }: { most: number }) => `A bug needs a board up to ${most} wide, with no pins.`,
  theme: "Theme",
  themeChoices: { auto: "Automatic", light: "Light", dark: "Dark" },
  language: "Language",
  pinned: ({ count }: { count: number }) =>
    plural(count, { one: "# pinned queen", other: "# pinned queens" }),
  ranged: "Part of the search",
  position: "A fixed position",
  switchOff: ({ setting }: { setting: string }) => `Switch off: ${setting}`,
};

export const watch = {
  offer: "Now try 8 queens",
  firstWrongStep: "Go to the first wrong step",
  bugIsHarmless: "On this board the bug changes nothing.",
};

export const algorithms = {
  "brute-force": {
    name: "Brute force",
    idea: "Put a queen anywhere in each line, and test the board only when it is full.",
    cost: "It builds all nⁿ boards.",
  },
  permutations: {
    name: "Permutations",
    idea: "Give every queen a row and a column of her own, and test the board only when it is full.",
    cost: "It builds all n! boards.",
  },
  scan: {
    name: "Backtracking with isSafe",
    idea: "Go line by line, and test each square by looking back for a queen who attacks it.",
    cost: "At most O(n!) calls, and O(n) time for each test.",
  },
  arrays: {
    name: "Backtracking with three arrays",
    idea: "Go line by line, and keep the lines and diagonals that are in use in three arrays.",
    cost: "At most O(n!) calls, and O(1) time for each test.",
  },
  bitmask: {
    name: "Bitmask",
    idea: "Keep the three arrays as bits, and jump straight to the safe squares.",
    cost: "The same calls as with three arrays, and no time spent on attacked squares.",
  },
  "forward-checking": {
    name: "Forward checking",
    idea: "After each queen, look at every free line, and turn back if one has no safe square.",
    cost: "Fewer calls, but each looks at all the free lines.",
  },
  "fewest-first": {
    name: "Fewest first (MRV)",
    idea: "Always fill the line with the fewest safe squares, so that failure comes early. Textbooks call it minimum remaining values.",
    cost: "Fewer calls, but each counts the safe squares of all the free lines.",
  },
  "arc-consistency": {
    name: "Arc consistency (MAC)",
    idea: "After each queen, also rule out any square that attacks all that is left of another line, until nothing changes.",
    cost: "Fewer calls than forward checking, but each compares every pair of free lines.",
  },
  "min-conflicts": {
    name: "Min-conflicts",
    idea: "No backtracking: fill the board, then keep moving an attacked queen to the least attacked square of her line.",
    cost: "It is quick on large boards, but finds one solution at most, and cannot prove that there is none.",
  },
} satisfies Record<Algorithm, object>;

export const mistakeEffects = {
  "no-undo":
    "The arrays are not cleared when a queen comes off, so she goes on blocking squares after she has gone.",
  "one-diagonal": "diag2 is never tested, so queens may share a diagonal that rises to the right.",
  "abs-index": "diag1 is indexed by abs(row − col), so two different diagonals share each entry.",
  "early-base-case": "The base case is row == n − 1, so boards are claimed with their last row empty.",
} satisfies Record<Mistake, string>;
