// Finds the variables that behave like the board of a depth-first search.

import { best } from "../answers/value.js";
import type { Note } from "../run/runtime.js";
import { READINGS, type Reading } from "./readings.js";
import { idleFunctions, traceOf } from "./trace.js";
import { type Walk, walk } from "./tree.js";

export interface Fit {
  name: string;
  reading: Reading;
  /** It puts a queen on every square of a line and tests her afterwards. */
  triesAll: boolean;
  /** The functions that were seen to run without a queen moving. */
  idle: string[];
}

/** Whether a walk goes one queen at a time, and mostly over new ground unless the program is known to go astray. */
export function isOrderly({ nodes, jumps }: Walk, mayRepeat: boolean): boolean {
  const repeats = nodes.filter((node) => node.isRepeat).length;
  return jumps <= nodes.length / 100 && (mayRepeat || repeats <= nodes.length / 20);
}

/** Boards are not scored by being legal alone, as the reading that hides a bug's attacked queens would then win. */
function growth({ nodes, jumps }: Walk): number {
  const fresh = nodes.filter((node) => !node.isRepeat);
  const legal = fresh.filter((node) => node.isLegal).length;
  return legal - jumps - (fresh.length < nodes.length ? 0.5 : 0);
}

function triesAll({ nodes }: Walk, n: number): boolean {
  const parents = nodes.filter((node) => node.children.length > 0);
  return parents.filter((node) => node.children.length >= n).length > parents.length * 0.7;
}

/** The variables that fit, best first. */
export function fitVariables(notes: readonly Note[], n: number, mayRepeat: boolean): Fit[] {
  const trace = traceOf(notes);
  const lists = new Set(notes.flatMap((note) => (note.kind === "set" ? note.name : [])));
  const numbers = new Set(
    trace.notes.flatMap((note) => (note.kind === "enter" ? Object.keys(note.numbers) : [])),
  );
  const fits = [...new Set([...lists, ...numbers])].flatMap((name) => {
    const own = trace.notes.filter(
      (note) => note.kind === "enter" || note.kind === "leave" || note.name === name,
    );
    const readings = READINGS.filter(({ kind }) => lists.has(name) || kind === "calls");
    const tried = readings.flatMap((reading) => {
      const walked = walk(reading.read({ ...trace, notes: own }, name, n) ?? []);
      // Numbers that happen to look like queens must do so for longer than squares named outright.
      const pairs = walked.nodes.filter((node) => node.isLegal && !node.isRepeat && node.queens.length > 1);
      const isSure = pairs.length >= (reading.kind === "squares" ? 1 : 2);
      return isSure && isOrderly(walked, mayRepeat) ? { reading, walked, score: growth(walked) } : [];
    });
    const chosen = best(tried, ({ score }) => score);
    return chosen ? { name, ...chosen } : [];
  });
  const rank = ({ reading, name }: (typeof fits)[0]) =>
    READINGS.indexOf(reading) + (lists.has(name) ? 0 : 100);
  fits.sort((a, b) => b.score - a.score || rank(a) - rank(b));
  // One that misses much of what the best one shows is not the board.
  return fits
    .filter(({ score }) => score >= (fits[0]?.score ?? 0) * 0.8)
    .map(({ name, reading, walked }) => ({
      name,
      reading,
      triesAll: triesAll(walked, n),
      idle: idleFunctions(notes, name),
    }));
}
