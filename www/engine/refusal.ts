import type { Fact, Refused } from "./generated/core/queenstep.js";

export type { Fact };

/** An error that a reader can cause. Its message is for programmers; its fact can be worded in any language. */
export class Refusal extends RangeError {
  constructor(
    message: string,
    readonly fact: Fact,
  ) {
    super(message);
  }
}

/** Makes a call into the wasm, which throws its refusals as plain objects. */
export function refusing<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { message, fact } = thrown as Refused;
    throw new Refusal(message, fact);
  }
}
