// Which steps a GIF shows and how fast, so that it fits where people publish and does not flash.

import { CALM_SPEED, range, type Snapshot } from "../../../toolkit.js";
import type { Choices } from "../draft.js";
import type { Span } from "./span.js";

/** dev.to's limits on frames and on their pixels in all, and GitHub's on bytes. */
const MOST_FRAMES = 500;
const MOST_PIXELS = 200e6;
export const MOST_BYTES = 10e6;

/** Frames a second. Beyond ten even the sparse board would flash, which is why the element blurs. */
export const GIF_SPEEDS = [1, 2, 3, 5, 10];
export const GIF_SIZES = [320, 480, 640];
/** Pixels. */
const LARGEST_FAST_SQUARE = 120;
/** Milliseconds on the last frame, so that a loop has a visible end. */
const REST = 2000;
/** Milliseconds on a solution, which changes too much of the board to come and go quickly. */
const TRIUMPH = 1000;
/** The caption's height, as a share of the board's. */
const CAPTION = 0.15;

export type GifOptions = Pick<Choices, "size" | "speed" | "withCaption" | "withTree"> & Span & { n: number };

export interface GifPlan extends GifOptions {
  width: number;
  height: number;
  /** The step that each frame shows. */
  steps: number[];
  stride: number;
}

/** Evenly spaced steps, with both ends among them. With no end in sight, as many as fit. */
export function planGif(options: GifOptions, mostFrames = MOST_FRAMES): GifPlan {
  const { n, size, first, withCaption, withTree } = options;
  const [width, height] = [withTree ? 2 * size : size, withCaption ? Math.round(size * (1 + CAPTION)) : size];
  const most = Math.min(mostFrames, Math.floor(MOST_PIXELS / (width * height)));
  const last = Number.isFinite(options.last) ? options.last : first + most - 1;
  const stride = Math.max(Math.ceil((last - first) / (most - 1)), 1);
  const steps = range(Math.ceil((last - first) / stride) + 1).map((frame) =>
    Math.min(first + frame * stride, last),
  );
  // Where frames skip steps, the queens are huge or a tree pans, more speed would flash.
  const changesMuch = stride > 1 || withTree || size / n > LARGEST_FAST_SQUARE;
  const speed = changesMuch ? Math.min(options.speed, CALM_SPEED) : options.speed;
  return { ...options, width, height, last, steps, stride, speed };
}

export const isLastFrame = (plan: GifPlan, { step, done }: Snapshot) => step === plan.last || done;

/** Milliseconds. A GIF counts in hundredths of a second, and rounding down would make three a second more. */
export function delayOf(plan: GifPlan, frame: Snapshot): number {
  if (isLastFrame(plan, frame)) return REST;
  return frame.event?.kind === "solution" ? TRIUMPH : Math.ceil(100 / plan.speed) * 10;
}
