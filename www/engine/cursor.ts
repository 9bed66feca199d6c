import { packSquares } from "./events.js";
import { ALGORITHMS, BYS, MISTAKES, UNTILS } from "./generated/core/definitions.js";
import { Cursor } from "./generated/core/queenstep.js";
import type { Setup } from "./options.js";

export function openCursor({ n, algorithm, mistake, pins, by, until, seed }: Setup): Cursor {
  return new Cursor(
    n,
    ALGORITHMS.indexOf(algorithm),
    mistake && MISTAKES.indexOf(mistake),
    packSquares(pins),
    BYS.indexOf(by),
    UNTILS.indexOf(until),
    seed,
  );
}
