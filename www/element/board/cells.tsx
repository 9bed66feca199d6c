// What each square holds, in words.
// biome-ignore-all lint/a11y/useSemanticElements: a table would not stretch over the canvas as evenly
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active cell

import { useRef } from "preact/hooks";
import type { Square } from "../../engine/events.js";
import type { Moment } from "../../engine/source.js";
import { useStage } from "../model/stage.js";
import { range } from "../widgets/range.js";

export const cellId = ({ row, col }: Square): string => `square-${row}-${col}`;

const maskOf = (squares: readonly Square[], row: number) =>
  squares.reduce((mask, square) => mask | (square.row === row ? 1 << square.col : 0), 0);

export function Cells({ quiz, hints }: { quiz: boolean; hints: Square[] | undefined }) {
  const { moment, settings, player, hurried } = useStage();
  const { n, marks } = settings.value;
  // Nobody reads the squares while they race by, so they are left as they were.
  const described = useRef<Moment | null>(null);
  if (described.current?.n !== n || !(player.playing.value || hurried.value))
    described.current = moment.value;
  const { snapshot, pins, safe } = described.current;
  return (
    <>
      {range(n).map((row) => (
        <Row
          key={row}
          n={n}
          row={row}
          queens={maskOf(snapshot.queens, row)}
          pins={maskOf(pins, row)}
          marks={maskOf(hints ?? marks, row)}
          safe={quiz ? null : (safe[row] ?? 0)}
        />
      ))}
    </>
  );
}

/** Its masks are plain numbers, so a row that has not changed is not rendered again. */
function Row({
  n,
  row,
  queens,
  pins,
  marks,
  safe,
}: Record<"n" | "row" | "queens" | "pins" | "marks", number> & { safe: number | null }) {
  const { words, names } = useStage();
  const holds = (bit: number) => {
    if (queens & bit) return pins & bit ? "pin" : "queen";
    if (marks & bit) return "marked";
    return safe === null ? "empty" : safe & bit ? "safe" : "attacked";
  };
  return (
    <div role="row">
      {range(n).map((col) => (
        <div
          key={col}
          id={cellId({ row, col })}
          role="gridcell"
          class={queens & (1 << col) ? "held" : undefined}
          aria-label={words.value.board.holds[holds(1 << col)]({ square: names.value.square({ row, col }) })}
        />
      ))}
    </div>
  );
}
