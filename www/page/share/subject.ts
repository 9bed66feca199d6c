// What there is to share in the open view, as it stands when the dialog opens.

import {
  type NQueensElement,
  positionOf,
  replay,
  type Settings,
  Source,
  setupOf,
  standing,
} from "../../toolkit.js";
import type { Place, View } from "../state/link.js";
import { board, current, place, view } from "../state/state.js";

export type Way = "link" | "script" | "iframe" | "file" | "picture" | "gif";

const BOARD_VIEWS = ["watch", "try", "predict"] as const;
export type BoardView = (typeof BOARD_VIEWS)[number];
export const isBoardView = (name: View): name is BoardView => BOARD_VIEWS.some((other) => other === name);

export interface Subject {
  view: View;
  ways: Way[];
  /** What a link says. */
  linked: Settings;
  place: Place;
  /** The board on show, which in the lesson and My solver is not the link's. */
  shown: Settings;
  /** A source of its own, so that the page's board never moves. */
  source: Source;
  /** Whether the queens merely stand there, with no steps to go through. */
  isPosition: boolean;
}

/** The board of a view that no snippet can rebuild, but that a picture can show. */
function ownBoard(name: View): NQueensElement | undefined {
  const boards = [...document.querySelectorAll<NQueensElement>("main n-queens:not([hidden] *)")];
  return name === "lesson" ? boards[0] : boards.find(({ recording }) => name === "check" && recording);
}

function waysFor(name: View, hasOwnBoard: boolean): Way[] {
  if (isBoardView(name)) return ["link", "script", "iframe", "file", "picture", "gif"];
  if (name === "lesson") return ["link", "iframe", "file", "picture", "gif"];
  return hasOwnBoard ? ["link", "file", "picture", "gif"] : ["link", "file"];
}

/** It pauses the board, so that the reader finds it where it was. */
export function takeSubject(): Subject {
  const name = view.peek();
  const own = ownBoard(name);
  // A score is the sharer's own.
  const linked: Settings = {
    ...current.peek(),
    answers: [],
    fill: false,
    activity: name === "try" || name === "predict" ? name : "watch",
  };
  const shown = own ? { ...own.settings, step: own.destination, autoplay: false } : linked;
  const recording = own?.recording;
  const position = recording ? null : positionOf(shown);
  const source = recording
    ? replay(recording.n, recording.events, recording)
    : position
      ? standing(shown.n, position)
      : Source.search(setupOf(shown));
  (own ?? board.peek()).pause();
  return {
    view: name,
    ways: waysFor(name, Boolean(own)),
    linked,
    place: { ...place.peek(), view: name },
    shown,
    source,
    isPosition: position !== null,
  };
}
