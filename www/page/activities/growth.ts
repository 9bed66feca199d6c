// How each algorithm's work grows with n.

import { type Algorithm, fill, grouped, h, isAbort, nextTask, range, Source } from "../../toolkit.js";
import type { Activity, App } from "../app.js";
import { table } from "../widgets.js";
import { chart, type Series } from "./growth-chart.js";

/** The largest board that every algorithm can measure. */
const LARGEST_N = 13;

const SEARCHES: [string, Algorithm][] = [
  ["Brute force", "brute-force"],
  ["Permutations", "permutations"],
  ["Backtracking", "arrays"],
  ["Forward checking", "forward-checking"],
  ["Fewest first", "fewest-first"],
];

const EXPLANATION = [
  [
    "Time",
    "Brute force builds nⁿ boards and permutations n!. Backtracking never does worse than n!, and in practice far better, yet its line still bends upward: on a log scale, that is faster than any exponential.",
  ],
  [
    "One tree, three costs",
    "isSafe, three arrays and bitmask place the same queens, so they share a line. They differ in the cost of a call: O(n²), O(n), and O(1) for each queen placed.",
  ],
  [
    "Space",
    "Each search keeps only its current path: O(n) for the stack and the arrays, or O(n²) if the board is a grid. The look-ahead programs keep the safe squares at every level too.",
  ],
];

export function growth(app: App): Activity {
  const sizes = range(LARGEST_N).map((index) => index + 1);
  const searches: Series[] = SEARCHES.map(([name]) => ({ name, values: [] }));
  const series: Series[] = [
    ...searches,
    { name: "nⁿ", values: sizes.map((n) => Number(BigInt(n) ** BigInt(n))), isBound: true },
    {
      name: "n!",
      values: sizes.map((n) => sizes.slice(0, n).reduce((product, factor) => product * factor)),
      isBound: true,
    },
  ];
  const picture = h("div");
  const figures = h("div", { class: "figures", tabindex: 0, role: "group", "aria-label": "Table" });
  const working = new AbortController();

  const draw = () => {
    const cells = (n: number) =>
      series.map(({ values }) => (values[n - 1] ? grouped(values[n - 1] as number) : "…"));
    fill(picture, [chart(series, LARGEST_N)]);
    const headings = ["n", ...series.map(({ name }) => name)];
    fill(figures, [
      table(
        "Queens placed to find every solution",
        headings,
        sizes.map((n) => [`${n}`, ...cells(n)]),
      ),
    ]);
  };
  const measure = async () => {
    for (const n of sizes) {
      for (const [index, [, algorithm]] of SEARCHES.entries()) {
        const source = Source.search({ n, algorithm });
        const whole = await source.measure({ signal: working.signal }).finally(() => source.free());
        searches[index]?.values.push(whole?.placed ?? 0);
        await nextTask();
      }
      draw();
    }
  };

  app.player.pause();
  draw();
  measure().catch((error) => isAbort(error) || reportError(error));
  const paragraphs = EXPLANATION.map(([title, text]) => h("p", {}, h("strong", {}, `${title}. `), text));
  return {
    element: h(
      "section",
      { class: "growth" },
      picture,
      h("div", { class: "prose" }, h("h2", {}, "How the work grows"), ...paragraphs),
      figures,
    ),
    replacesBoard: true,
    close: () => working.abort(),
  };
}
