// How each method's work grows with n.

import { signal } from "@preact/signals";
import { nextTask, range, Source, type TaskOptions, useResult, type Whole } from "../../toolkit.js";
import { boardWords, words } from "../state/words.js";
import { Scroller } from "../widgets/scroller.js";
import { ViewTabs } from "../widgets/view-tabs.js";
import { GrowthChart, type Series } from "./growth-chart.js";

/** The largest board on which every one of these can be measured. */
const LARGEST_N = 13;
const COMPARED = [
  "brute-force",
  "permutations",
  "arrays",
  "forward-checking",
  "fewest-first",
  "arc-consistency",
] as const;

/** For each n from 1, the queens that each method places. It is kept, so that a second visit costs nothing. */
const measured = signal<number[][]>([]);

async function measureTheRest({ signal }: TaskOptions): Promise<void> {
  for (let n = measured.peek().length + 1; n <= LARGEST_N; n++) {
    const counts: number[] = [];
    for (const algorithm of COMPARED) {
      await nextTask();
      const source = Source.search({ n, algorithm });
      const whole = await source.measure({ signal }).finally(() => source.free());
      counts.push((whole as Whole).placed);
    }
    measured.value = [...measured.peek(), counts];
  }
}

function Table({ series }: { series: Series[] }) {
  const [{ growth }, { number }] = [words.value, boardWords.value];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be within the keyboard's reach
    <section class="figures scrolls" tabIndex={0} aria-label={growth.measure}>
      <table>
        <caption>{growth.measure}</caption>
        <thead>
          <tr>
            {["n", ...series.map(({ name }) => name)].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(LARGEST_N).map((at) => (
            <tr key={at}>
              <th scope="row">{at + 1}</th>
              {series.map(({ name, counts }) => (
                <td key={name}>{counts[at] === undefined ? "…" : number(counts[at])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function saving([bruteForce, , backtracking]: number[]): string {
  const times = Number(((bruteForce as number) / (backtracking as number)).toPrecision(2));
  return words.value.growth.saving({ n: LARGEST_N, times });
}

export function Growth() {
  const { growth } = words.value;
  useResult(measureTheRest, []);
  const series = COMPARED.map((algorithm, index) => ({
    name: growth.series[algorithm],
    counts: measured.value.map((counts) => counts[index] as number),
  }));
  const largest = measured.value[LARGEST_N - 1];
  return (
    <Scroller name="growth">
      <header class="row view-head">
        <ViewTabs />
        <h2 class="puzzle">{growth.title}</h2>
      </header>
      <GrowthChart series={series} largestN={LARGEST_N} />
      <div class="reading">
        <p class="saving">{largest ? saving(largest) : `${boardWords.value.tasks.kinds.counting}…`}</p>
        {Object.values(growth.notes).map(({ title, text }) => (
          <div key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        ))}
      </div>
      <Table series={series} />
    </Scroller>
  );
}
