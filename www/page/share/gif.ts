// A range of steps as an animated GIF, made in slices.

import { GIFEncoder } from "gifenc/src/index.js";
import { inSlices, nextTask, type Source, type TaskOptions } from "../../toolkit.js";
import { GifColours, UNCHANGED } from "./gif-colours.js";
import { CALM_SPEED, type GifOptions, type GifPlan, MOST_BYTES, mostFrames, planGif } from "./gif-plan.js";
import { blankCanvas, paintBoard } from "./pictures.js";

/** Frames a second. Beyond ten even the sparse board would flash, which is why the element blurs. */
export const GIF_SPEEDS = [1, 2, 3, 5, 10];
export const GIF_SIZES = [320, 480, 640];
/** Milliseconds on the last frame, so that a loop has a visible end. */
const REST = 2000;
/** GIF's disposal method that leaves a frame in place under the next. */
const KEEP = 1;

export interface Gif extends GifPlan {
  file: Blob;
}

/** Fills `indices` with one row of what differs from `before`. */
function indexRow(
  indices: Uint8Array,
  now: Int32Array,
  before: Int32Array,
  colours: GifColours,
  row: number,
  size: number,
) {
  for (let at = row * size, end = at + size; at < end; at++) {
    const pixel = now[at] as number;
    indices[at] = pixel === before[at] ? UNCHANGED : colours.indexOf(pixel);
  }
}

/** Stops early at the end of the search, or as soon as the file is too large. */
async function encode(
  source: Source,
  { steps: wanted, speed }: GifPlan,
  options: GifOptions,
  task: TaskOptions,
): Promise<Gif> {
  const { size, palette } = options;
  const { signal, onProgress } = task;
  const [encoder, pen, colours] = [GIFEncoder(), blankCanvas(size), new GifColours(palette)];
  const indices = new Uint8Array(size * size);
  const steps: number[] = [];
  const showProgress = () => onProgress?.(steps.length / wanted.length);
  let before = new Int32Array(size * size);
  for (const step of wanted) {
    // One frame may be a long seek from the last, and must not leave the bar and its Cancel unshown.
    await source.seek(step, { signal, onProgress: showProgress });
    showProgress();
    await nextTask();
    paintBoard(pen, source, palette, speed > CALM_SPEED);
    const now = new Int32Array(pen.getImageData(0, 0, size, size).data.buffer);
    await nextTask();
    let row = 0;
    const indexNextRow = () => {
      indexRow(indices, now, before, colours, row, size);
      return ++row === size;
    };
    await inSlices(indexNextRow, { signal }, () => row / size);
    await nextTask();
    const isLast = step === wanted.at(-1) || source.snapshot().done;
    encoder.writeFrame(indices, size, size, {
      palette: steps.length ? undefined : colours.table,
      // A GIF counts in hundredths of a second, and rounding down would make three a second more.
      delay: isLast ? REST : Math.ceil(100 / speed) * 10,
      transparent: steps.length > 0,
      dispose: KEEP,
    });
    before = now;
    steps.push(step);
    if (isLast || encoder.bytesView().length > MOST_BYTES) break;
  }
  signal?.throwIfAborted();
  encoder.finish();
  return { file: new Blob([encoder.bytesView()], { type: "image/gif" }), steps, speed };
}

export function makeGif(source: Source, options: GifOptions, task: TaskOptions): Promise<Gif> {
  return source.withFork(async (fork) => {
    if (options.end === null) await fork.measure(task);
    for (let most = mostFrames(options.size); ; ) {
      const gif = await encode(fork, planGif(fork, options, most), options, task);
      if (gif.file.size <= MOST_BYTES) return gif;
      // Frames further apart have less in common, so somewhat fewer will fit than just did.
      most = Math.floor(gif.steps.length * 0.8);
    }
  });
}
