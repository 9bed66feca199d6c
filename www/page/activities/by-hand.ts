// Try it yourself: the moves are a recording, so undo is a step back.

import {
  button,
  capitalized,
  flaw,
  h,
  includesSquare,
  Latest,
  type Moment,
  plural,
  replay,
  type Square,
  setText,
} from "../../toolkit.js";
import type { Activity, App } from "../app.js";
import { card, row } from "../widgets.js";
import { describeCompletions, findLiveSquares } from "./completions.js";

type Move = Square & { kind: "place" | "remove" };

/** Franz Nauck asked in 1850 for the solutions that include these two queens. */
const NAUCK = [
  { row: 3, col: 3 },
  { row: 4, col: 1 },
];

function standing(moment: Moment): string {
  const {
    n,
    snapshot: { queens },
  } = moment;
  if (moment.clashes.length) return `${capitalized(flaw(moment))}.`;
  if (queens.length === n) return `Solved: ${plural(n, "queen")}, and none attacks another.`;
  return queens.length
    ? `${queens.length} of ${plural(n, "queen")} placed.`
    : "Choose a square to put a queen on it.";
}

export function byHand(app: App): Activity {
  const { player, view } = app;
  const [asking, hinting] = [new Latest(), new Latest()];
  const outlook = h("p", { role: "status", class: "verdict" });
  let moves: Move[] = [];
  let startedFor = "";
  let shown: Moment | undefined;

  const showMoves = (list: Move[]) => {
    moves = list;
    player.pause();
    app.controller.show(replay(app.settings.n, moves));
  };
  const startFrom = (queens: Square[]) => showMoves(queens.map((queen) => ({ ...queen, kind: "place" })));
  const toggle = (square: Square) => {
    const { queens, step } = player.source.snapshot();
    showMoves([
      ...moves.slice(0, step),
      { ...square, kind: includesSquare(queens, square) ? "remove" : "place" },
    ]);
  };
  const showHints = (squares: Square[]) => {
    view.board.hints = squares;
    view.refresh();
  };

  const assess = (moment: Moment) => {
    const { n, snapshot, safe, clashes } = moment;
    const { queens } = snapshot;
    view.caption = standing(moment);
    solve.disabled = clashes.length > 0;
    undo.ariaDisabled = String(snapshot.step === 0);
    showHints([]);
    asking.abort();
    hinting.abort();
    setText(outlook, clashes.length ? "No solution can be reached from here." : "");
    if (clashes.length || queens.length === n) return;
    const asked = player.tasks.run(asking, "Looking for solutions", async (task) => {
      const text = await describeCompletions(n, queens, task);
      task.signal.throwIfAborted();
      setText(outlook, text);
    });
    player.attempt(asked);
    if (hint.ariaPressed !== "true") return;
    player.attempt(
      player.tasks.run(hinting, "Finding hints", (task) => findLiveSquares(queens, safe, task, showHints)),
    );
  };

  const undo = button("Undo", () => player.stepBy(-1));
  const toggleHint = () => {
    hint.ariaPressed = String(hint.ariaPressed !== "true");
    assess(player.source.moment());
  };
  const hint = button("Hint", toggleHint, {
    "aria-pressed": "false",
    title: "Mark the squares that keep a solution alive",
  });
  const solveFromHere = () => {
    const { queens } = player.source.snapshot();
    app.watch();
    app.configure({ pins: queens, mistake: null });
    app.board.focus();
    player.play();
  };
  const solve = button("Solve from here", solveFromHere, { class: "primary" });
  const startAfresh = (n: number, queens: Square[]) => {
    app.configure({ n, pins: null, mistake: null });
    startFrom(queens);
  };
  const element = card(
    "Try it yourself",
    outlook,
    row(
      undo,
      button("Clear", () => startAfresh(app.settings.n, [])),
      hint,
      solve,
    ),
    row(
      button("Nauck’s puzzle of 1850", () => startAfresh(8, NAUCK)),
      h("span", { class: "note" }, "Two queens are given."),
    ),
  );

  app.configure({ start: 0, end: null, mistake: null });
  view.board.onSquare = toggle;
  return {
    element,
    update() {
      // A search on the board means that the settings have changed, or that this has just opened.
      if (player.source.setup) {
        const { n, pins } = app.settings;
        const isSameBoard = JSON.stringify([n, pins]) === startedFor;
        startedFor = JSON.stringify([n, pins]);
        return isSameBoard ? showMoves(moves.slice(0, shown?.snapshot.step)) : startFrom(pins);
      }
      const moment = view.state?.moment;
      if (!moment || moment === shown) return;
      shown = moment;
      assess(moment);
    },
    close() {
      asking.abort();
      hinting.abort();
      view.caption = "";
      view.board.onSquare = undefined;
      showHints([]);
      app.restoreSearch();
    },
  };
}
