import { packSquares } from "./events.js";
import { Cursor } from "./generated/page/queenstep.js";
import { ALGORITHMS, MISTAKES, type Setup } from "./options.js";

export function openCursor({ n, algorithm, mistake, pins }: Setup): Cursor {
  return new Cursor(
    n,
    ALGORITHMS.indexOf(algorithm),
    mistake ? MISTAKES.indexOf(mistake) : -1,
    packSquares(pins),
  );
}
