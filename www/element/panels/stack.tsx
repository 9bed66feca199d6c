// The call stack: one frame a call, with what has become of each square of its line.

import type { Level } from "../../engine/source.js";
import { useStage } from "../model/stage.js";
import { classes } from "../widgets/classes.js";
import { Button } from "../widgets/fields.js";
import { indicesIn } from "../widgets/range.js";

const RING = "m2 5a3 3 0 0 0 6 0 3 3 0 0 0-6 0";
/** What can have become of a square, and its mark in a box 10 wide. */
const MARKS = { queen: RING, tried: RING, rejected: "m2.5 2.5 5 5m0-5-5 5", waiting: "m2 2h6v6h-6z" };
type Fate = keyof typeof MARKS;
const FATES = Object.keys(MARKS) as Fate[];

function Marks({ n, squares }: { n: number; squares: Partial<Record<Fate, number[]>> }) {
  return (
    <svg
      class="fates"
      viewBox={`0 0 ${n * 10} 10`}
      preserveAspectRatio="xMinYMid"
      style={{ "--n": n }}
      aria-hidden="true"
    >
      {FATES.map((fate) => (
        <path
          key={fate}
          class={fate}
          d={squares[fate]?.map((index) => `M${index * 10} 0${MARKS[fate]}`).join("")}
        />
      ))}
    </svg>
  );
}

/** Its props are plain values, so a frame that has not changed is not rendered again. */
function Frame({
  n,
  byColumns,
  isRunning,
  line,
  visited,
  accepted,
  pending,
}: Level & { n: number; byColumns: boolean; isRunning: boolean }) {
  const { words, names, settings, setup } = useStage();
  const { stack } = words.value;
  const handled = line === undefined ? 0 : visited ^ pending;
  const queen = isRunning ? 0 : 1 << (31 - Math.clz32(handled));
  const masks = {
    queen,
    tried: handled & accepted & ~queen,
    rejected: handled & ~accepted,
    waiting: line === undefined ? 0 : pending,
  };
  const squares = Object.fromEntries(FATES.map((fate) => [fate, indicesIn(masks[fate], n)]));
  const across = (index: number) => names.value.line(byColumns ? "rows" : "columns", index);
  const told = FATES.flatMap((fate) =>
    squares[fate]?.length
      ? [stack.fate({ fate: stack.fates[fate], squares: squares[fate].map(across) })]
      : [],
  );
  // The program counts from 0. Where the board does not, or the call has no such argument, the frame goes by its line.
  const isCall =
    settings.value.labels === "0" && setup.value !== null && setup.value.algorithm !== "fewest-first";
  const name =
    line === undefined
      ? stack.finished
      : isCall
        ? `solve(${line})`
        : stack[byColumns ? "column" : "row"]({
            line: names.value.line(byColumns ? "columns" : "rows", line),
          });
  return (
    <li class={classes("call", { running: isRunning })}>
      <code>{name}</code>
      <Marks n={n} squares={squares} />
      <span class="unseen">{told.join("; ")}</span>
    </li>
  );
}

export function StackPanel() {
  const { moment, player, controls, setup } = useStage();
  const words = useStage().words.value.stack;
  const { n, levels, byColumns, snapshot } = moment.value;
  const depth = levels.length - 1;
  if (!levels.length) return <p class="note empty">{words.none}</p>;
  const returnTo = (value: number) => player.go({ to: "depth", value, after: player.step.peek() });
  // A recording may break off with its queens standing.
  const hasReturned = snapshot.done && !/solution|place/.test(snapshot.event?.kind ?? "");
  // Nor does it say which line a call had, if no call so deep did anything. That is no base case.
  const known = levels.filter(({ line }) => line !== undefined || snapshot.queens.length >= n);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="calls scrolls" tabIndex={0} aria-label={words.label} style={{ "--levels": n + 1 }}>
        <ol>
          {!hasReturned &&
            known.map((level, index) => (
              <Frame key={index} n={n} byColumns={byColumns} isRunning={index === depth} {...level} />
            ))}
        </ol>
      </section>
      <footer>
        <ul class="key note">
          {FATES.map((fate) => (
            <li key={fate}>
              <Marks n={1} squares={{ [fate]: [0] }} />
              {words.fates[fate]}
            </li>
          ))}
        </ul>
        {controls.value === "full" && setup.value && (
          <div class="row">
            <Button class="quiet" title={words.overMeaning} onClick={() => returnTo(depth)}>
              {words.over}
            </Button>
            <Button
              class="quiet"
              title={words.outMeaning}
              onClick={() => (depth ? returnTo(depth - 1) : player.toEnd())}
            >
              {words.out}
            </Button>
          </div>
        )}
      </footer>
    </>
  );
}
