// Which steps a GIF shows, so that it fits where people publish.

import { grouped, plural, range, type Source } from "../../toolkit.js";

/** dev.to's limits on frames and on their pixels in all, and GitHub's on bytes. */
const MOST_FRAMES = 500;
const MOST_PIXELS = 200e6;
export const MOST_BYTES = 10e6;

/** Frames a second at which anything may change without counting as a flash. */
export const CALM_SPEED = 3;
/** Pixels. */
const LARGEST_FAST_SQUARE = 120;

export interface GifOptions {
  start: number;
  end: number | null;
  size: number;
  speed: number;
  palette: string[];
}

export interface GifPlan {
  /** The step that each frame shows. */
  steps: number[];
  speed: number;
}

export function mostFrames(size: number): number {
  return Math.min(MOST_FRAMES, Math.floor(MOST_PIXELS / size ** 2));
}

/** Evenly spaced steps, with both ends among them. With no end in sight, as many as fit. */
function frameSteps(first: number, last: number, most: number): number[] {
  const end = Number.isFinite(last) ? last : first + most - 1;
  const stride = Math.max(Math.ceil((end - first) / (most - 1)), 1);
  return range(Math.ceil((end - first) / stride) + 1).map((frame) => Math.min(first + frame * stride, end));
}

function strideOf([first = 0, second = first + 1]: number[]): number {
  return second - first;
}

/** Where frames skip steps, or the queens are huge, so much changes that more speed would flash. */
function safeSpeed(wanted: number, square: number, steps: number[]): number {
  return strideOf(steps) > 1 || square > LARGEST_FAST_SQUARE ? Math.min(wanted, CALM_SPEED) : wanted;
}

/** As far as the search's length is known. */
export function planGif(source: Source, options: GifOptions, most = mostFrames(options.size)): GifPlan {
  const last = Math.min(options.end ?? Infinity, source.whole?.steps ?? Infinity);
  const steps = frameSteps(Math.min(options.start, last), last, most);
  return { steps, speed: safeSpeed(options.speed, options.size / source.moment().n, steps) };
}

export function describeFrames({ steps, speed }: GifPlan): string {
  const [first = 0] = steps;
  const span = `from ${grouped(first)} to ${grouped(steps.at(-1) ?? first)}`;
  const frames = `${plural(steps.length, "frame")} at ${speed} a second`;
  return strideOf(steps) > 1
    ? `${frames}, thinned to fit: one step in every ${grouped(strideOf(steps))} ${span}.`
    : `${frames}: every step ${span}.`;
}
