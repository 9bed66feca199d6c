import { refuse } from "../engine/check.js";
import { Check, type TraceOptions, type TraceReport } from "./check.js";

export { LogRefusal } from "./refusal.js";
export type { TraceOptions, TraceReport };

/** Checks the `place ROW COL`, `remove ROW COL` and `solution` lines that a solver printed. */
export function checkTrace(text: string, options: TraceOptions = {}): TraceReport {
  if (typeof text !== "string") refuse("text", "a string", text);
  const check = new Check(options);
  try {
    toEnd(check.read(text));
    return toEnd(check.judge());
  } finally {
    check.free();
  }
}

function toEnd<T>(turns: Generator<number, T>): T {
  for (;;) {
    const turn = turns.next();
    if (turn.done) return turn.value;
  }
}
