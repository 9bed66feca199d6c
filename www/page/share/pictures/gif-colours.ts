// A frame's pixels as indices into a colour table of its own. Flat colours stay exact, since they are
// the commonest; only smoothed edges are rounded. A general quantizer would block the page.

import { nearestColorIndex } from "gifenc/src/index.js";
import { inSlices, type TaskOptions } from "../../../toolkit.js";

/** Index 0 lets the frame before show through, which leaves this many. */
const MOST_COLOURS = 255;
/** Runs between looks at the clock. */
const BATCH = 256;

type Run = [pixel: number, from: number, to: number];

const channels = (pixel: number) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** The changed pixels, in stretches of one colour. */
function changedRuns(now: Int32Array, before: Int32Array): Run[] {
  const runs: Run[] = [];
  for (let at = 0; at < now.length; at++) {
    if (now[at] === before[at]) continue;
    const [pixel, from] = [now[at] as number, at];
    while (at + 1 < now.length && now[at + 1] === pixel && before[at + 1] !== pixel) at++;
    runs.push([pixel, from, at + 1]);
  }
  return runs;
}

/** Each pixel is a canvas's four bytes read as one number. */
export async function indexChanges(now: Int32Array, before: Int32Array, task: TaskOptions) {
  const runs = changedRuns(now, before);
  const counts = new Map<number, number>();
  for (const [pixel, from, to] of runs) counts.set(pixel, (counts.get(pixel) ?? 0) + to - from);
  const commonest = [...counts].sort((one, other) => other[1] - one[1]).slice(0, MOST_COLOURS);
  const colours = commonest.map(([pixel]) => channels(pixel));
  const known = new Map(commonest.map(([pixel], place) => [pixel, place + 1]));
  const indices = new Uint8Array(now.length);
  const batch = () => {
    for (const [pixel, from, to] of runs.splice(-BATCH)) {
      if (!known.has(pixel)) known.set(pixel, 1 + nearestColorIndex(colours, channels(pixel)));
      indices.fill(known.get(pixel) as number, from, to);
    }
    return !runs.length;
  };
  await inSlices(batch, task, () => Number.NaN);
  return { indices, palette: [[0, 0, 0], ...colours] };
}
