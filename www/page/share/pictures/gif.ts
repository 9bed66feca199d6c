// A range of steps as an animated GIF, made in slices.

import { GIFEncoder } from "gifenc/src/index.js";
import { nextTask, type Source, type TaskOptions } from "../../../toolkit.js";
import { indexChanges } from "./gif-colours.js";
import { framePainter } from "./gif-frame.js";
import { delayOf, type GifPlan, isLastFrame, MOST_BYTES, planGif } from "./gif-plan.js";
import { blankCanvas, type Look } from "./look.js";

/** GIF's disposal method that leaves a frame in place under the next. */
const KEEP = 1;

export interface Gif {
  file: Blob;
  /** The steps that it turned out to have room for. */
  steps: number[];
}

/** Stops early at the end of the search, or as soon as the file is too large. */
async function encode(
  source: Source,
  plan: GifPlan,
  paint: (pen: CanvasRenderingContext2D, source: Source) => void,
  { signal, onProgress }: TaskOptions,
): Promise<Gif> {
  const { width, height } = plan;
  const [encoder, pen] = [GIFEncoder(), blankCanvas(width, height)];
  const steps: number[] = [];
  let before = new Int32Array(width * height);
  for (const step of plan.steps) {
    await source.reach({ to: "step", value: step }, { signal });
    if (source.step !== step) await source.reach({ to: "end" }, { signal });
    paint(pen, source);
    const now = new Int32Array(pen.getImageData(0, 0, width, height).data.buffer);
    await nextTask();
    const { indices, palette } = await indexChanges(now, before, { signal });
    await nextTask();
    const shown = source.snapshot();
    const frame = { palette, delay: delayOf(plan, shown), transparent: steps.length > 0, dispose: KEEP };
    encoder.writeFrame(indices, width, height, frame);
    before = now;
    onProgress?.(steps.push(source.step) / plan.steps.length);
    if (isLastFrame(plan, shown) || encoder.bytesView().length > MOST_BYTES) break;
    await nextTask();
  }
  encoder.finish();
  return { file: new Blob([encoder.bytesView()], { type: "image/gif" }), steps };
}

export async function makeGif(source: Source, plan: GifPlan, look: Look, task: TaskOptions): Promise<Gif> {
  const { paint, free } = framePainter(plan, look);
  const gif = await source.withFork((fork) => encode(fork, plan, paint, task)).finally(free);
  if (gif.file.size <= MOST_BYTES) return gif;
  // Frames further apart have less in common, so somewhat fewer will fit than just did.
  return makeGif(source, planGif(plan, Math.floor(gif.steps.length * 0.8)), look, task);
}
