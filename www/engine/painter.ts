// Drawing, and the board's symmetries: the rest of what views need from the wasm.

import { packSquares, type Square, unpackSquares } from "./events.js";
import { symmetricImage } from "./generated/core/queenstep.js";

export { INKS } from "./definitions.js";
export { Painter } from "./generated/core/queenstep.js";

/** A board under each symmetry: four clockwise turns from none, then each of those mirrored. */
export function symmetricImages(n: number, queens: readonly Square[]): Square[][] {
  const packed = packSquares(queens);
  return Array.from({ length: 8 }, (_, symmetry) => unpackSquares(symmetricImage(n, packed, symmetry)));
}
