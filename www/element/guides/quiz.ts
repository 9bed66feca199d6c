// The next move of a search, and why a guess at it is right or wrong.

import { includesSquare, isSameSquare, type Square } from "../../engine/events.js";
import type { Setup } from "../../engine/options.js";
import { attacksOn } from "../../engine/painter.js";
import type { Source } from "../../engine/source.js";
import { onLine, type Telling, testOf } from "../narration.js";

/** The next queen to go on or come off, and the step at which she does. */
export interface Move extends Square {
  kind: "place" | "remove";
  step: number;
  /** Whether she completes a true solution. */
  solves: boolean;
}

/** A square for the next queen, or null for a backtrack. */
export type Guess = Square | null;

export function nextMove(source: Source, last: number): Move | undefined {
  const probe = source.fork();
  const stepOn = () => probe.turn({ to: "step", value: probe.step + 1 }) === "arrived" && probe.snapshot();
  try {
    for (let now = stepOn(); now && now.step <= last; now = stepOn()) {
      const { event, step, solutions, falseSolutions } = now;
      if (event?.kind !== "place" && event?.kind !== "remove") continue;
      const after = event.kind === "place" && stepOn();
      return {
        ...event,
        kind: event.kind,
        step,
        solves: after && after.solutions > solutions && after.falseSolutions === falseSolutions,
      };
    }
    return undefined;
  } finally {
    probe.free();
  }
}

export function isRight(guess: Guess, move: Move): boolean {
  return guess ? move.kind === "place" && isSameSquare(move, guess) : move.kind === "remove";
}

/** Why the search makes that move from the step being told. */
export function reasonFor(move: Move, telling: Telling): string {
  const {
    moment,
    names,
    words: { predict },
  } = telling;
  const [test, line] = [testOf(telling.setup as Setup), moment.levels.at(-1)?.line];
  if (move.kind === "place") return predict.places[test]({ square: names.square(move) });
  if (line !== undefined) return predict.backtracks[test](onLine(telling, line));
  return moment.snapshot.queens.length === moment.n ? predict.full : predict.takenForFull;
}

/** Why the search does not put its next queen on that square; empty if the reason says it all. */
export function objectionTo(square: Square, move: Move, source: Source, telling: Telling): string {
  const {
    moment: { levels, byColumns, snapshot },
    names,
    words: { predict },
  } = telling;
  const { line, pending = 0, accepted = 0 } = levels.at(-1) ?? {};
  const [ownLine, index] = byColumns ? [square.col, square.row] : [square.row, square.col];
  if (includesSquare(snapshot.queens, square)) return predict.occupied;
  if (line === undefined) return "";
  if (ownLine !== line) return move.kind === "place" ? predict.otherLine(onLine(telling, line)) : "";
  if ((accepted >> index) & 1) return (pending >> index) & 1 ? predict.later : predict.tried;
  const [attack] = attacksOn(source, square);
  return attack ? predict.attacked({ queen: names.square(attack.from) }) : predict.passedOver;
}
