// How the camera follows the search across the tree.

import type { Camera } from "../../engine/tree.js";

/** In view widths: how far the search may stray before the camera follows, and the longest glide. */
const [LEEWAY, LONGEST_GLIDE] = [0.24, 1.5];
/** Milliseconds. */
const GLIDE = 320;

/** How far apart two cameras are, in view widths. */
const distance = (from: Camera, to: Camera) =>
  from.zoom === to.zoom ? Math.abs(to.centre - from.centre) * to.zoom : Infinity;

/** The camera stays still while the search is well in view, and at an end of the tree. */
export function keeping(before: Camera | undefined, wanted: Camera): Camera {
  const isAtEnd = Math.min(wanted.centre, 1 - wanted.centre) * wanted.zoom < 0.501;
  return before && !isAtEnd && distance(before, wanted) < LEEWAY ? before : wanted;
}

/** To chase a drag would flash. The camera stays while it can see the search, and then gives up. */
export function holding(before: Camera | undefined, wanted: Camera): Camera | undefined {
  return before && distance(before, wanted) < 0.45 ? before : undefined;
}

/** A glide is for a short way at the same zoom. Any other change is a cut. */
export function canGlide(from: Camera, to: Camera): boolean {
  return from.centre !== to.centre && distance(from, to) <= LONGEST_GLIDE;
}

/** Paints each frame on the way from one camera to another. Returns how to stop. */
export function glide(from: Camera, to: Camera, paint: (camera: Camera) => void, view: Window): () => void {
  const start = performance.now();
  let frame = 0;
  const next = () => {
    const left = Math.max(1 - (performance.now() - start) / GLIDE, 0) ** 3;
    paint({ centre: to.centre + (from.centre - to.centre) * left, zoom: to.zoom });
    if (left > 0) frame = view.requestAnimationFrame(next);
  };
  next();
  return () => view.cancelAnimationFrame(frame);
}
