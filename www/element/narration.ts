// One plain sentence for each step.

import { grouped } from "../engine/check.js";
import { includesSquare, type Square } from "../engine/events.js";
import type { Setup } from "../engine/options.js";
import { type Moment, Source } from "../engine/source.js";

export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function squareName({ row, col }: Square): string {
  return `row ${row}, column ${col}`;
}

/** How queens attack a square, as in "attacked along a diagonal by the queen in row 0". */
export function attackedBy(square: Square, attackers: readonly Square[], byColumns: boolean): string {
  const line = byColumns ? "column" : "row";
  const lines = attackers.map(({ row, col }) => (byColumns ? col : row)).sort((a, b) => a - b);
  const [first = square] = attackers;
  if (lines.length > 1)
    return `attacked by the queens in ${line}s ${lines.slice(0, -1).join(", ")} and ${lines.at(-1)}`;
  const way = first.col === square.col ? "its column" : first.row === square.row ? "its row" : "a diagonal";
  return `attacked along ${way} by the queen in ${line} ${lines[0]}`;
}

/** Why a full or claimed board is no solution; empty if it is one. */
export function flaw({ clashes: [pair], emptyRows }: Moment): string {
  if (pair)
    return `the queens at ${pair.map(({ row, col }) => `(${row}, ${col})`).join(" and ")} attack each other`;
  return emptyRows ? `row ${31 - Math.clz32(emptyRows & -emptyRows)} has no queen` : "";
}

function trueSolutions(n: number): number {
  const sound = Source.search({ n });
  while (sound.turn({ to: "step", value: Number.MAX_SAFE_INTEGER }) === "travelling");
  const { solutions } = sound.snapshot();
  sound.free();
  return solutions;
}

function ending(
  { snapshot: { solutions, falseSolutions, step }, pins }: Moment,
  { n, mistake }: Setup,
): string {
  if (mistake) {
    const claims = solutions
      ? `${plural(solutions, "solution")}, ${grouped(falseSolutions)} of them false`
      : "no solutions";
    return `The buggy search claimed ${claims}; the true number is ${trueSolutions(n)}.`;
  }
  if (solutions)
    return `The search is over: it found ${plural(solutions, "solution")} in ${plural(step, "step")}.`;
  const why = pins.length ? "these pins cannot be completed" : `${n} queens do not fit on this board`;
  return `The search is over and found no solution: ${why}.`;
}

/** `setup` is null for a recording, of which only the events are known. */
export function narrate(moment: Moment, setup: Setup | null): string {
  const { n, snapshot, byColumns, blockers, levels, pins, exhausted } = moment;
  const { event } = snapshot;
  const line = byColumns ? "column" : "row";
  const nextLine = levels.at(-1)?.line;
  const isBlind = setup?.algorithm === "brute-force" || setup?.algorithm === "permutations";
  // A buggy search may pass over squares that are in fact safe.
  const square = isBlind || setup?.mistake ? "square" : "safe square";
  if (snapshot.done && setup) return ending(moment, setup);
  switch (event?.kind) {
    case undefined: {
      const pinned = pins.length ? `, ${pins.length} of them pinned,` : "";
      return `Place ${plural(n, "queen")}${pinned} so that none attacks another.`;
    }
    case "place": {
      const placing = `Place a queen in ${squareName(event)}`;
      if (moment.deadEnd && !isBlind)
        return `${placing}, which leaves ${line} ${nextLine} no ${square}: a dead end.`;
      if (setup?.algorithm === "fewest-first") return `${placing}, as no row has fewer safe squares.`;
      return `${placing}${isBlind ? ", without checking" : ""}.`;
    }
    case "remove": {
      const taking = `take back the queen in ${line} ${byColumns ? event.col : event.row}`;
      if (!setup) return `Take back the queen in ${squareName(event)}.`;
      if (exhausted === undefined) return `That board is dealt with, so ${taking} and look for more.`;
      return `${capitalized(line)} ${exhausted} has no ${square} left, so ${taking}.`;
    }
    case "reject": {
      const name = capitalized(squareName(event));
      const isWrong = setup?.mistake && ((moment.safe[event.row] ?? 0) >> event.col) & 1;
      const standing = blockers.filter((queen) => includesSquare(snapshot.queens, queen));
      if (isWrong) {
        const why = standing.length
          ? "abs() mixes up two diagonals"
          : "a queen who has gone is still in the arrays";
        return `${name} is safe, but is rejected because ${why}.`;
      }
      return `${name} is ${standing.length ? attackedBy(event, standing, byColumns) : "rejected"}.`;
    }
    case "invalid":
      return `The board is full, but ${flaw(moment)}.`;
    case "solution": {
      const number = grouped(snapshot.solutions);
      if (flaw(moment)) return `Claimed solution ${number} is false: ${flaw(moment)}.`;
      const name = setup?.mistake || !setup ? `Claimed solution ${number} is true` : `Solution ${number}`;
      return `${name}: ${plural(n, "queen")}, and none attacks another.`;
    }
  }
}
