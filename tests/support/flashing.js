// WCAG 2.3.1, measured from the frames that the canvases really draw.

/** An init script that hands the page's frames to `drawFrame`, so that they come at exactly 60 a second. */
export function takeOverFrames() {
  const waiting = new Map();
  let [id, now] = [0, 1e6];
  window.requestAnimationFrame = (callback) => waiting.set(++id, callback) && id;
  performance.now = () => now;
  window.cancelAnimationFrame = (cancelled) => waiting.delete(cancelled);
  window.drawFrame = () => {
    now += 1000 / 60;
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
}

/**
 * Runs in the page. Gives the largest share of any 341 × 256 pixel area that flashes more than three
 * times in one second; the limit is a quarter. `beforeFrame` is the source of a function of the frame.
 */
export async function flashingShare({ selector, beforeFrame = "() => {}" }) {
  const [SHRINK, FRAMES] = [6, 80];
  const canvas = board.shadowRoot.querySelector(selector);
  const ground = getComputedStyle(document.body).backgroundColor;
  const [width, height] = [canvas.width, canvas.height].map((side) => Math.floor(side / SHRINK));
  const small = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  small.imageSmoothingEnabled = false;
  const linear = Array.from({ length: 256 }, (_, byte) =>
    byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  const pixels = Array.from({ length: width * height }, () => ({ way: 0, turns: [] }));
  const act = new Function(`return ${beforeFrame}`)();
  for (let frame = 0; frame < FRAMES; frame++) {
    await act(frame);
    drawFrame();
    // The canvas is clear wherever the page shows through.
    Object.assign(small, { fillStyle: ground }).fillRect(0, 0, width, height);
    small.drawImage(canvas, 0, 0, width, height);
    const { data } = small.getImageData(0, 0, width, height);
    pixels.forEach((pixel, at) => {
      const light =
        0.2126 * linear[data[4 * at]] + 0.7152 * linear[data[4 * at + 1]] + 0.0722 * linear[data[4 * at + 2]];
      pixel.extreme ??= light;
      const change = light - pixel.extreme;
      if (Math.sign(change) === pixel.way) pixel.extreme = light;
      else if (Math.abs(change) >= 0.1 && Math.min(light, pixel.extreme) < 0.8) {
        Object.assign(pixel, { way: Math.sign(change), extreme: light }).turns.push(frame);
      }
    });
  }
  // A flash is two opposing changes, so seven within a second are more than three flashes.
  const flashes = pixels.map(({ turns }) => turns.some((frame, index) => turns[index + 6] - frame < 60));
  const [across, down] = [341, 256].map((side) => Math.floor(side / SHRINK));
  let most = 0;
  for (let top = 0; top <= Math.max(height - down, 0); top += 2) {
    for (let left = 0; left <= Math.max(width - across, 0); left += 2) {
      let count = 0;
      for (let y = top; y < Math.min(top + down, height); y++) {
        for (let x = left; x < Math.min(left + across, width); x++) count += flashes[y * width + x];
      }
      most = Math.max(most, count);
    }
  }
  return most / (across * down);
}
