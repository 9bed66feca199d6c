// The range of steps to share: as it was typed, and checked against the search.

import {
  asLanguageWrites,
  attempt,
  Complaint,
  explain,
  LIMITS,
  numberOf,
  readStep,
  type Source,
  type StepName,
  type TaskOptions,
  type Tasks,
  tidy,
  useResult,
} from "../../toolkit.js";
import { kept } from "../state/kept.js";
import { boardWords, words } from "../state/words.js";
import type { Subject } from "./subject.js";

export interface TypedRange {
  from: string;
  to: string;
}

export interface Range {
  start: StepName;
  end: StepName | null;
  /** The ends as numbers, once they have been found. With no end in sight, `last` is Infinity. */
  steps?: { first: number; last: number };
  fault?: Fault;
}

interface Fault {
  field: keyof TypedRange;
  text: string;
}

const remembered = kept<(TypedRange & { search: string }) | null>("share range", null);

/** A link with a range of its own outranks what was typed under another. */
const keyOf = ({ source, shown }: Subject) => JSON.stringify([source.setup, shown.start, shown.end]);

export function recallRange(subject: Subject): TypedRange {
  const [known, { start, end }] = [remembered.peek(), subject.shown];
  if (subject.isPosition) return { from: "", to: "" };
  if (known?.search === keyOf(subject)) return { from: known.from, to: known.to };
  return { from: `${start || ""}`, to: `${end ?? ""}` };
}

export function rememberRange(subject: Subject, { from, to }: TypedRange): void {
  if (subject.source.setup) remembered.value = { search: keyOf(subject), from, to };
}

export function readTypedStep(label: string, text: string): StepName | Complaint {
  // The field's own hint for the end must be good to type.
  if (tidy(text) === words.peek().share.toTheEnd) return "end";
  return attempt(() => readStep(label, asLanguageWrites(text, boardWords.peek().number)));
}

/** The step's number, or why there is none. The source must have been measured. */
async function locate(source: Source, step: StepName, name: string, task: TaskOptions) {
  const [found, last] = [await numberOf(source, step, name, task), source.whole?.steps];
  if (typeof found !== "number") return explain(found, boardWords.peek());
  if (found <= (last ?? LIMITS.openEndedStep)) return found;
  const { notices } = boardWords.peek();
  return last === undefined
    ? notices.pastLimit({ limit: LIMITS.openEndedStep })
    : notices.pastEnd({ name, step: found, last });
}

async function check(source: Source, { start, end }: Range, task: TaskOptions): Promise<Range> {
  const { share } = words.peek();
  const refuse = (field: Fault["field"], text: string) => ({ start: 0, end: null, fault: { field, text } });
  const whole = await source.measure(task);
  const first = await locate(source, start, share.from, task);
  if (typeof first === "string") return refuse("from", first);
  const last =
    end === null || end === "end" ? (whole?.steps ?? Infinity) : await locate(source, end, share.to, task);
  if (typeof last === "string") return refuse("to", last);
  return last < first ? refuse("to", share.backwards) : { start, end, steps: { first, last } };
}

function read(typed: TypedRange): Range {
  const range: Range = { start: 0, end: null };
  for (const field of ["from", "to"] as const) {
    if (!typed[field].trim()) continue;
    const step = readTypedStep(words.value.share[field], typed[field]);
    if (step instanceof Complaint)
      return { start: 0, end: null, fault: { field, text: explain(step.problem, boardWords.value) } };
    range[field === "from" ? "start" : "end"] = step;
  }
  return range;
}

/** It stands as typed until the search is known to lack one of its ends. */
export function useRange(source: Source, typed: TypedRange, tasks: Tasks): Range {
  const range = read(typed);
  const isDue = !range.fault && Boolean(typed.from || typed.to);
  const checked = useResult(
    isDue && ((task) => check(source, range, task)),
    [typed.from, typed.to],
    [tasks, "measuring"],
  );
  return checked ?? range;
}
