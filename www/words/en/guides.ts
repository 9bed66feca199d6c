import type { By } from "../../engine/definitions.js";
import { list, number, opening, plural } from "./grammar.js";

type At = { square: string };
type OnLine = { by: By; line: string };

const lineName = ({ by, line }: OnLine) => `${by === "rows" ? "row" : "column"} ${line}`;

export const byHand = {
  begin: "Choose a square to put a queen on it. Drag her to move her.",
  undo: "Undo",
  reset: "Start again",
  hint: "Hint",
  reachable: ({ count }: { count: number }) =>
    `${plural(count, { one: "# solution", other: "# solutions" })} can still be reached.`,
  someReachable: "At least one solution can still be reached.",
  unreachable: "No solution can be reached from here.",
  unknown: "It is too far to tell whether a solution can be reached.",
  unsolvable: "This board has no solution at all.",
  hinted: "A queen on any ticked square keeps a solution within reach.",
  takeBack: ({ squares }: { squares: string[] }) =>
    `Take back the ${squares.length > 1 ? "queens" : "queen"} on ${list(squares)}, and a solution is within reach.`,
};

export const predict = {
  question: "Where does the next queen go? Or does the search backtrack?",
  finished: "There is no move left to predict.",
  random: "This search moves at random, so there is nothing to predict.",
  backtrack: "It backtracks",
  reset: "Start again",
  score: ({ right, asked }: { right: number; asked: number }) =>
    `Score: ${number(right)} of ${number(asked)}`,
  right: "Right.",
  wrong: "Not quite.",
  solved: "That completes a solution!",
  places: {
    any: ({ square }: At) => `${opening(square)} is the first square not yet tried.`,
    unused: ({ square }: At) =>
      `${opening(square)} is the first untried square in a line that no queen uses.`,
    safe: ({ square }: At) => `${opening(square)} is the first safe square not yet tried.`,
    domain: ({ square }: At) => `${opening(square)} is the first untried square in the domain.`,
    buggy: ({ square }: At) => `${opening(square)} is the first untried square that passes the buggy test.`,
  },
  backtracks: {
    any: (at: OnLine) => `${opening(lineName(at))} has no square left to try, so the search backtracks.`,
    unused: (at: OnLine) =>
      `${opening(lineName(at))} has no unused square left to try, so the search backtracks.`,
    safe: (at: OnLine) =>
      `${opening(lineName(at))} has no safe square left to try, so the search backtracks.`,
    domain: (at: OnLine) =>
      `${opening(lineName(at))} has nothing left in its domain, so the search backtracks.`,
    buggy: (at: OnLine) =>
      `No untried square of ${lineName(at)} passes the buggy test, so the search backtracks.`,
  },
  full: "The board is full, so the search backtracks.",
  takenForFull: "The program takes this board for finished, so it backtracks.",
  occupied: "That square has a queen already.",
  otherLine: (at: OnLine) => `The search is filling ${lineName(at)}.`,
  later: "That square’s turn comes later.",
  tried: "That square has been tried.",
  attacked: ({ queen }: { queen: string }) => `The queen on ${queen} attacks that square.`,
  passedOver: "The search passes that square over.",
};

export const stops = {
  back: "Back",
  next: "Next",
  place: ({ stop, stops }: { stop: number; stops: number }) => `${stop} of ${stops}`,
};
