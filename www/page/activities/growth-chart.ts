// A line chart with a log scale.

import { range, svg } from "../../toolkit.js";

export interface Series {
  name: string;
  /** One for each n from 1, as far as is known. */
  values: number[];
  /** Drawn dashed: a formula, not a search. */
  isBound?: boolean;
}

const [WIDTH, HEIGHT] = [720, 520];
const PLOT = { left: 56, right: 545, top: 16, bottom: 470 };
const LABEL_HEIGHT = 19;

export function chart(allSeries: Series[], largestN: number): SVGElement {
  const decades = Math.ceil(Math.log10(largestN ** largestN));
  const x = (n: number) => PLOT.left + ((n - 1) / (largestN - 1)) * (PLOT.right - PLOT.left);
  const y = (value: number) => PLOT.bottom - (Math.log10(value) / decades) * (PLOT.bottom - PLOT.top);
  const text = (left: number, top: number, anchor: string, ...content: (string | SVGElement)[]) =>
    svg("text", { x: left, y: top + 5, "text-anchor": anchor }, ...content);

  const scale = range(decades + 1)
    .filter((power) => power % 3 === 0)
    .flatMap((power) => [
      svg("path", { class: "rule", d: `M${PLOT.left} ${y(10 ** power)}H${PLOT.right}` }),
      text(
        PLOT.left - 8,
        y(10 ** power),
        "end",
        "10",
        svg("tspan", { dy: -7, "font-size": "0.75em" }, `${power}`),
      ),
    ]);
  const sizes = range(largestN).map((index) =>
    text(x(index + 1), PLOT.bottom + 18, "middle", `${index + 1}`),
  );

  // Each line is named at its end, pushed down just far enough to clear the name above.
  let labelled = 0;
  const lines = allSeries
    .filter(({ values }) => values.length)
    .map((series, index) => ({ ...series, index, end: y(series.values.at(-1) as number) }))
    .sort((first, second) => first.end - second.end)
    .map(({ name, values, isBound, index, end }) => {
      labelled = Math.max(end, labelled + LABEL_HEIGHT);
      const points = values.map((value, at) => `${x(at + 1)} ${y(value)}`);
      return svg(
        "g",
        { class: isBound ? "bound" : `series-${index}` },
        svg("path", { d: `M${points.join("L")}` }),
        svg("path", { class: "leader", d: `M${points.at(-1)}L${PLOT.right + 14} ${labelled}` }),
        text(PLOT.right + 18, labelled, "start", name),
      );
    });
  const label = "Queens placed against n, on a log scale. The table has the same figures.";
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...scale,
    ...sizes,
    text((PLOT.left + PLOT.right) / 2, HEIGHT - 12, "middle", "n"),
    text(PLOT.left + 8, PLOT.top + 14, "start", "Queens placed (log scale)"),
    ...lines,
  );
}
