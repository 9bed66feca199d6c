// What can be wrong with a setting or a request, and its wording.

import { LIMITS } from "../../engine/definitions.js";
import type { Setback } from "../../player/steps.js";
import { english, type Words } from "../../words/en/index.js";

type Notices = Words["notices"];
type Stated = {
  [Kind in keyof Notices]: { kind: Kind } & (Notices[Kind] extends (values: infer Values) => string
    ? Values
    : unknown);
}[keyof Notices];

/** The kind names a sentence of the catalogue, and the other fields are its values. */
export type Problem = Stated | Setback;

export function explain(problem: Problem, words: Words): string {
  const sentence = words.notices[problem.kind] as string | ((values: object) => string);
  return typeof sentence === "string" ? sentence : sentence({ limit: LIMITS.openEndedStep, ...problem });
}

/** A problem as a programmer meets it: an error, in English. */
export class Complaint extends RangeError {
  constructor(
    readonly problem: Problem,
    /** The part of the value that could be read, if that is of any use. */
    readonly salvage?: unknown,
  ) {
    super(explain(problem, english));
  }
}

/** What `read` gives, or its complaint. */
export function attempt<T>(read: () => T): T | Complaint {
  try {
    return read();
  } catch (error) {
    if (error instanceof Complaint) return error;
    throw error;
  }
}
