import type { Snapshot } from "../engine/source.js";

/** The speeds on offer, in steps a second. Infinity is as fast as the machine goes. */
export const SPEEDS = [0.5, 1, 2, 3, 5, 10, 30, 100, 300, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, Infinity];

export function faster(speed: number): number {
  return SPEEDS.find((offered) => offered > speed) ?? speed;
}

export function slower(speed: number): number {
  return SPEEDS.findLast((offered) => offered < speed) ?? speed;
}

/** The most steps a second at which anything may change without counting as a flash. */
export const CALM_SPEED = 3;

/** The most steps a second that a reader can follow one by one. */
export const FOLLOWABLE = 10;

/** How much a picture may change at each step without flashing. */
export function detailAt(speed: number): "full" | "sparse" | "blur" {
  if (speed <= CALM_SPEED) return "full";
  return speed <= FOLLOWABLE ? "sparse" : "blur";
}

/** Milliseconds for a queen to come or go, and for a solution to have its moment. */
const [MOVE, TRIUMPH] = [300, 900];

/** Milliseconds for which a step is animated. In playback at `speed`, a move ends before the next begins. */
export function animationOf({ event }: Snapshot, speed = 0): number {
  return event?.kind === "solution" ? TRIUMPH : Math.min(MOVE, 800 / speed);
}
