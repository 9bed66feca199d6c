// The big board: a picture for the eye, and over it a grid for screen readers, keys and pointers.

import { useSignal } from "@preact/signals";
import type { Square } from "../../engine/events.js";
import { BOARD_MARGINS } from "../../engine/painter.js";
import { Grid, type Handling } from "./grid.js";
import { type Carried, Picture } from "./picture.js";

interface Props extends Handling {
  /** Hides whatever tells which squares are safe. */
  quiz?: boolean;
  hints?: Square[];
  /** Squares to draw the eye to. */
  ringed?: Square[];
}

export function Board({ quiz = false, hints, ringed, ...handling }: Props) {
  const carried = useSignal<Carried | undefined>(undefined);
  return (
    <div class="board-room">
      <div
        class="board"
        part="board"
        style={{ "--gutter": BOARD_MARGINS.gutter, "--rim": BOARD_MARGINS.rim }}
      >
        <Picture quiz={quiz} ringed={ringed} hints={hints} carried={carried} />
        <Grid quiz={quiz} hints={hints} carried={carried} {...handling} />
      </div>
    </div>
  );
}
