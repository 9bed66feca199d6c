// The lesson's boards. Links name a stop and a slide by number, so new ones go only at the end.

import type { Changes, StepName } from "../../toolkit.js";
import type { PageWords } from "../../words/en/page-index.js";

export interface Slide {
  /** From 1, as in links. */
  stop: number;
  slide: number;
  title: string;
  board: Changes;
  question?: string;
  text?: string;
}

type KeyMoment = [step: StepName, text: string, board?: Changes];

interface Stop {
  words: { title: string; question: string; answer: string };
  board: Changes;
  moments: KeyMoment[];
  answer: [step: StepName, board?: Changes];
  afterwards?: KeyMoment[];
}

const FIRST = "solution 1";

function stopsOf(lesson: PageWords["lesson"]): Stop[] {
  const { rules, bruteForce, permutations, dryRun, stack, tree, testing, cost, smarter, bug, pattern } =
    lesson;
  return [
    {
      words: rules,
      board: { n: 8, pins: "3,3" },
      moments: [
        [0, rules.attacks],
        [FIRST, rules.puzzle],
      ],
      answer: [FIRST],
    },
    {
      words: bruteForce,
      board: { n: 4, algorithm: "brute-force" },
      moments: [
        [5, bruteForce.plan],
        [8, bruteForce.again],
        [FIRST, bruteForce.first],
      ],
      answer: ["end"],
    },
    {
      words: permutations,
      board: { n: 4, algorithm: "permutations" },
      moments: [
        [5, permutations.plan],
        ["end", permutations.boards],
        [2, permutations.start],
      ],
      answer: [5],
    },
    {
      words: dryRun,
      board: { n: 4 },
      moments: [
        [1, dryRun.place],
        [3, dryRun.test],
        [4, dryRun.take],
        [8, dryRun.stuck],
      ],
      answer: [10],
    },
    {
      words: stack,
      board: { n: 4, panels: "stack" },
      moments: [
        [12, stack.call],
        [21, stack.returns],
        [FIRST, stack.found],
      ],
      answer: [FIRST],
    },
    {
      words: tree,
      board: { n: 4, panels: "tree" },
      moments: [
        [4, tree.nodes],
        [FIRST, tree.pruning],
        ["end", tree.whole],
      ],
      answer: ["end", { algorithm: "brute-force" }],
    },
    {
      words: testing,
      board: { n: 6, panels: "arrays" },
      moments: [
        [15, testing.scan, { algorithm: "scan" }],
        [8, testing.arrays],
      ],
      answer: [8, { indices: "sum" }],
    },
    {
      words: cost,
      board: { n: 8 },
      moments: [
        ["end", cost.eight],
        ["end", cost.twelve, { n: 12 }],
      ],
      answer: ["end", { n: 16 }],
    },
    {
      words: smarter,
      board: { n: 20, algorithm: "fewest-first", panels: "arrays" },
      moments: [
        [FIRST, smarter.plain, { algorithm: "bitmask", panels: "none" }],
        [11, smarter.forward, { algorithm: "forward-checking" }],
        [FIRST, smarter.forwardCost, { algorithm: "forward-checking" }],
        // The panel and the caption would answer the question that comes next.
        [8, smarter.order, { panels: "none", ui: "none" }],
      ],
      answer: [FIRST],
      afterwards: [
        [FIRST, smarter.arcs, { algorithm: "arc-consistency" }],
        ["end", smarter.local, { algorithm: "min-conflicts" }],
      ],
    },
    {
      words: bug,
      board: { n: 4, mistake: "no-undo", panels: "code" },
      moments: [
        [9, bug.forgets],
        [17, bug.refuses],
      ],
      answer: ["end"],
    },
    {
      words: pattern,
      board: { n: 6, panels: "code" },
      moments: [
        [1, pattern.choose],
        [4, pattern.recurse],
        [22, pattern.undo],
      ],
      answer: [FIRST],
    },
  ];
}

/** Each stop's key moments, then its question over the last of them, then its answer. */
export function slidesOf(lesson: PageWords["lesson"]): Slide[] {
  return stopsOf(lesson).flatMap(
    ({ words: { title, question, answer: text }, board, moments, answer, afterwards = [] }, index) => {
      const plain = ([step, text, own]: KeyMoment) => ({ board: { ...board, ...own, step }, text });
      const slides = [
        ...moments.map(plain),
        { board: plain(moments.at(-1) as KeyMoment).board, question },
        { ...plain([answer[0], text, answer[1]]), question },
        ...afterwards.map(plain),
      ];
      return slides.map((slide, at) => ({ ...slide, stop: index + 1, slide: at + 1, title }));
    },
  );
}
