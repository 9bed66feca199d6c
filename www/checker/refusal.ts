import type { Refused, TraceError } from "./generated/queenstep.js";

/** Why a log got no verdict. Its message is for programmers; its fact can be worded in any language. */
export class LogRefusal extends RangeError {
  constructor(
    message: string,
    readonly fact: TraceError,
  ) {
    super(message);
  }
}

/** Makes a call into the checker, which throws its refusals as plain objects. */
export function refusing<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    const refused = thrown as Refused | Error;
    throw refused instanceof Error ? refused : new LogRefusal(refused.message, refused.fact);
  }
}
