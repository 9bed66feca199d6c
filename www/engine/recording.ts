import type { By } from "./definitions.js";
import { packEvent, packSquares, type SearchEvent, type Square } from "./events.js";
import * as wasm from "./generated/core/queenstep.js";
import { Source } from "./source.js";
import { loadWasm } from "./wasm.js";

/** Somebody else's moves, to play in place of a search. */
export interface Recording {
  n: number;
  events: readonly SearchEvent[] | Uint16Array;
  /** The lines that it fills; by default `rows`. */
  by?: By;
}

/** Events from anywhere, as a source at step 0. The caller frees it. */
export function replay(
  n: number,
  events: readonly SearchEvent[] | Uint16Array,
  { by = "rows", pins = [] }: { by?: By; pins?: readonly Square[] } = {},
): Source {
  loadWasm();
  const packed = events instanceof Uint16Array ? events : Uint16Array.from(events, packEvent);
  return new Source(wasm.replay(n, packed, by === "columns", packSquares(pins)), null);
}
