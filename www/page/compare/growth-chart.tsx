// A line chart on a log scale. It is drawn at its real size, so that its words never shrink.

import { range } from "../../toolkit.js";
import { words } from "../state/words.js";
import { useBox } from "./use-box.js";

export interface Series {
  name: string;
  /** One for each n from 1, as far as they are known. */
  counts: number[];
}

interface Props {
  series: Series[];
  largestN: number;
}

/** Powers of ten between the rules. */
const RULE_EVERY = 3;

/** How wide a text is in the chart's type. A count of letters will not do for every script. */
function rulerFor({ fontSize, fontFamily }: CSSStyleDeclaration) {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  return (text: string, weight = 600) => {
    context.font = `${weight} ${fontSize} ${fontFamily}`;
    return context.measureText(text).width;
  };
}

/** Attributes that narrow a text which is wider than its room. */
const squeezed = (wide: number, room: number) =>
  wide > room + 1 && { textLength: room, lengthAdjust: "spacingAndGlyphs" };

type PlotProps = Props & { width: number; height: number; style: CSSStyleDeclaration };

function Plot({ series, largestN, width, height, style }: PlotProps) {
  const [em, widthOf, { growth }] = [Number.parseFloat(style.fontSize), rulerFor(style), words.value];
  const longest = Math.max(...series.map(({ name }) => widthOf(name)));
  const [left, top, bottom] = [2.4 * em, 2.2 * em, height - 1.8 * em];
  const right = width - Math.min(longest + em, width * 0.45);
  const decades = Math.ceil(largestN * Math.log10(largestN));
  const x = (n: number) => left + ((n - 1) / (largestN - 1)) * (right - left);
  const y = (count: number) => bottom - (Math.log10(count) / decades) * (bottom - top);
  const stride = x(2) - x(1) < 1.7 * em ? 2 : 1;
  const lines = series
    .map(({ name, counts }, index) => {
      const points = counts.flatMap((count, at) => (count ? [[x(at + 1), y(count)] as const] : []));
      // A log scale has no 0, so the line breaks there.
      const path = counts.map((count, at) =>
        count ? `${counts[at - 1] ? "L" : "M"}${x(at + 1)} ${y(count)}` : "",
      );
      return { name, index, points, path: path.join(""), end: points.at(-1) ?? [left, bottom], label: 0 };
    })
    .sort((first, second) => first.end[1] - second.end[1]);
  // Each line is named at its end, pushed down just far enough to clear the name above.
  lines.forEach((line, rank) => {
    const lowest = bottom - (lines.length - rank) * 1.3 * em;
    line.label = Math.max(Math.min(line.end[1], lowest), (lines[rank - 1]?.label ?? 0) + 1.3 * em);
  });
  return (
    <svg width={width} height={height} role="img" aria-label={growth.chart}>
      <text y={0.7 * em} {...squeezed(widthOf(growth.scale, 400), width)}>
        {growth.scale}
      </text>
      {range(Math.floor(decades / RULE_EVERY) + 1).map((rule) => (
        <g key={rule} transform={`translate(${left} ${y(10 ** (rule * RULE_EVERY))})`}>
          <path class="rule" d={`M0 0H${right - left}`} />
          <text x={-left}>
            10
            <tspan dy="-0.5em" font-size="0.8em">
              {rule * RULE_EVERY}
            </tspan>
          </text>
        </g>
      ))}
      {range(Math.ceil(largestN / stride)).map((tick) => (
        <text key={tick} x={x(tick * stride + 1)} y={bottom + em} text-anchor="middle">
          {tick * stride + 1}
        </text>
      ))}
      <text x={right + 1.2 * em} y={bottom + em} font-style="italic">
        n
      </text>
      {lines.map(({ name, index, points, path, end, label }) => (
        <g key={name} class={`series series-${index}`}>
          <path d={path} />
          {points.map(([cx, cy]) => (
            <circle key={cx} cx={cx} cy={cy} r={stride > 1 ? 2 : 0.2 * em} />
          ))}
          <path class="leader" d={`M${end}L${right + 0.8 * em} ${label}`} />
          <text x={right + em} y={label} {...squeezed(widthOf(name), width - right - em)}>
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function GrowthChart(props: Props) {
  const { ref, box } = useBox<HTMLDivElement>();
  const style = ref.current && getComputedStyle(ref.current);
  return (
    <div class="chart" ref={ref}>
      {box.value.width > 0 && style && <Plot {...props} {...box.value} style={style} />}
    </div>
  );
}
