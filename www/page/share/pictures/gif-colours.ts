// A frame's pixels as indices into a colour table of its own. Flat colours stay exact, since they are
// the commonest; only smoothed edges are rounded. A general quantizer would block the page.

import { nearestColorIndex } from "gifenc/src/index.js";
import { inSlices, type TaskOptions } from "../../../toolkit.js";

/** Index 0 lets the frame before show through, which leaves this many. */
const MOST_COLOURS = 255;
/** Pixels between looks at the clock. */
const BATCH = 2048;

const channels = (pixel: number) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** Each pixel is a canvas's four bytes read as one number. */
export async function indexChanges(now: Int32Array, before: Int32Array, task: TaskOptions) {
  const eachChange = (visit: (pixel: number, at: number) => void) => {
    let at = 0;
    const batch = () => {
      for (const end = Math.min(at + BATCH, now.length); at < end; at++)
        if (now[at] !== before[at]) visit(now[at] as number, at);
      return at === now.length;
    };
    return inSlices(batch, task, () => at / now.length);
  };
  const counts = new Map<number, number>();
  await eachChange((pixel) => counts.set(pixel, (counts.get(pixel) ?? 0) + 1));
  const commonest = [...counts].sort((one, other) => other[1] - one[1]).slice(0, MOST_COLOURS);
  const colours = commonest.map(([pixel]) => channels(pixel));
  const [known, indices] = [new Map<number, number>(), new Uint8Array(now.length)];
  await eachChange((pixel, at) => {
    if (!known.has(pixel)) known.set(pixel, 1 + nearestColorIndex(colours, channels(pixel)));
    indices[at] = known.get(pixel) as number;
  });
  return { indices, palette: [[0, 0, 0], ...colours] };
}
