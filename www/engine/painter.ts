// Drawing, and the board's symmetries: the rest of what views need from the wasm.

import { packSquares, type Square, unpackSquares } from "./events.js";
import { symmetricImage } from "./generated/page/queenstep.js";

export { Painter } from "./generated/page/queenstep.js";

/** The colours that a palette lists, in the order of the crate's `Ink`. */
export const INKS = [
  "surface",
  "muted",
  "light-square",
  "dark-square",
  "shade",
  "queen",
  "queen-edge",
  "accent",
  "bad",
  "good",
];

/** A board under each symmetry: four clockwise turns from none, then each of those mirrored. */
export function symmetricImages(n: number, queens: readonly Square[]): Square[][] {
  const packed = packSquares(queens);
  return Array.from({ length: 8 }, (_, symmetry) => unpackSquares(symmetricImage(n, packed, symmetry)));
}
