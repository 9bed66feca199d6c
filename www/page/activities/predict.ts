// A quiz: where does the next queen go, or does the search backtrack?

import {
  attackedBy,
  attackersOf,
  button,
  capitalized,
  h,
  includesSquare,
  type Moment,
  type Source,
  type Square,
  setText,
  squareName,
} from "../../toolkit.js";
import type { Activity, App } from "../app.js";
import { card, row } from "../widgets.js";

/** The next queen to go on or come off, and the step at which she does. */
interface Move extends Square {
  kind: "place" | "remove";
  step: number;
}

function nextMove(source: Source): Move | undefined {
  const probe = source.fork();
  try {
    while (probe.turn({ to: "step", value: probe.step + 1 }) === "arrived") {
      const { event, step } = probe.snapshot();
      if (event?.kind === "place" || event?.kind === "remove") return { ...event, kind: event.kind, step };
    }
    return undefined;
  } finally {
    probe.free();
  }
}

/** Why the search makes that move. */
function reasonFor(move: Move, { levels, byColumns }: Moment, isBlind: boolean): string {
  const line = levels.at(-1)?.line;
  const name = `${byColumns ? "column" : "row"} ${line}`;
  const safe = isBlind ? "" : "safe ";
  if (move.kind === "place")
    return `${capitalized(squareName(move))} is the first ${safe}square not yet tried.`;
  return `${line === undefined ? "The board is full" : `${capitalized(name)} has no untried ${safe}square`}, so the search backtracks.`;
}

/** Why the search does not put its next queen on that square. */
function objectionTo(square: Square, source: Source, moment: Moment): string {
  const { levels, byColumns, snapshot } = moment;
  const { line, pending = 0, accepted = 0 } = levels.at(-1) ?? {};
  const [ownLine, index] = byColumns ? [square.col, square.row] : [square.row, square.col];
  const attackers = attackersOf(source, square);
  if (includesSquare(snapshot.queens, square)) return "That square has a queen already.";
  if (line === undefined) return "";
  if (ownLine !== line) return `The search is filling ${byColumns ? "column" : "row"} ${line}.`;
  if ((accepted >> index) & 1)
    return (pending >> index) & 1 ? "That square's turn comes later." : "That square has been tried.";
  return attackers.length
    ? `That square is ${attackedBy(square, attackers, byColumns)}.`
    : "The search passes that square over.";
}

export function predict(app: App): Activity {
  const { player, view } = app;
  const verdict = h("p", { role: "status", class: "verdict" });
  const score = h("span", { class: "note" });
  let quizzed = player.source;
  let [right, asked] = [0, 0];

  const answer = (square?: Square) => {
    const { source } = player;
    const [move, moment] = [nextMove(source), source.moment()];
    if (!move) return;
    const isRight = square ? move.kind === "place" && includesSquare([move], square) : move.kind === "remove";
    const isBlind = ["brute-force", "permutations"].includes(app.settings.algorithm);
    const objection = square && !isRight ? `${objectionTo(square, source, moment)} ` : "";
    asked++;
    right += Number(isRight);
    verdict.dataset.right = String(isRight);
    setText(
      verdict,
      `${isRight ? "✓ Right." : "✕ Not quite."} ${objection}${reasonFor(move, moment, isBlind)}`,
    );
    setText(score, `Score: ${right} of ${asked}`);
    player.go({ to: "step", value: move.step });
  };

  const backtrack = button("It backtracks", () => answer(), { class: "primary" });
  const element = card(
    "Predict",
    h("p", {}, "Choose a square on the board, or:"),
    row(backtrack, score),
    verdict,
  );
  player.pause();
  view.plain = true;
  view.board.onSquare = answer;
  view.refresh();
  return {
    element,
    update() {
      if (player.source !== quizzed) setText(verdict, "");
      quizzed = player.source;
      // Playback runs on to the next question and stops there.
      const move = nextMove(player.source);
      if (player.playing && move?.step === player.source.step + 1) player.pause();
      const caption = move ? "Where does the next queen go, or does the search backtrack?" : "";
      backtrack.ariaDisabled = String(!move);
      if (caption === view.caption) return;
      view.caption = caption;
      view.refresh();
    },
    close() {
      Object.assign(view, { plain: false, caption: "" });
      view.board.onSquare = undefined;
      view.refresh();
    },
  };
}
