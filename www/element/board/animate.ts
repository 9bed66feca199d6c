/** The in-between pictures that one frame has time for, over all the boards on a page. */
const PICTURES_A_FRAME = 4;

const moving = new Set<object>();

/**
 * Paints now, and at later frames for as long as `paint` returns true. Where many boards move at once, they
 * take turns. Returns how to stop.
 */
export function animate(view: Window, paint: () => boolean): () => void {
  let [request, frame] = [0, moving.size];
  const stop = () => {
    view.cancelAnimationFrame(request);
    moving.delete(stop);
  };
  const onFrame = () => {
    const isTurn = frame++ % Math.ceil(moving.size / PICTURES_A_FRAME) === 0;
    if (isTurn && !paint()) stop();
    else request = view.requestAnimationFrame(onFrame);
  };
  if (paint()) {
    moving.add(stop);
    request = view.requestAnimationFrame(onFrame);
  }
  return stop;
}
