import { packSquares } from "./events.js";
import { Cursor } from "./generated/page/queenstep.js";
import type { Setup } from "./options.js";

export function openCursor({ n, algorithm, mistake, pins }: Setup): Cursor {
  return new Cursor(n, algorithm, mistake ?? "", packSquares(pins));
}
