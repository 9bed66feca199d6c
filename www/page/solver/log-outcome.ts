// Judges what was entered: as a log if it has moves, and otherwise as answers.

import type { TraceOptions, TraceReport } from "../../checker/check.js";
import { LogRefusal } from "../../checker/refusal.js";
import { readLog } from "../../checker/stream.js";
import { loadSibling, MissingFile } from "../../solver/sibling.js";
import type { Verdict } from "../../solver/verdict.js";
import type { TaskOptions } from "../../toolkit.js";
import { type Excerpt, excerptAround } from "./log-excerpt.js";

export interface JudgedLog {
  kind: "log";
  report: TraceReport;
  excerpt: Excerpt;
}

export type Outcome =
  | JudgedLog
  | { kind: "answers"; verdict: Verdict }
  | { kind: "refused"; fact: LogRefusal["fact"] }
  | { kind: "unreadable" };

/** The step that the verdict is about. */
function stepOf({ verdict, fault, firstMissed }: TraceReport): number | "end" {
  if (verdict.kind === "endless") return verdict.step;
  if (verdict.kind === "crash") return "end";
  if (verdict.kind === "half") return 0;
  return fault?.step ?? firstMissed?.step ?? 0;
}

async function judgeLog(log: string | Blob, options: TraceOptions, task: TaskOptions): Promise<Outcome> {
  try {
    const { report, events } = await readLog(log, options, task);
    const step = stepOf(report);
    return {
      kind: "log",
      report,
      excerpt: await excerptAround(report, events, step === "end" ? events.length : step),
    };
  } catch (error) {
    if (error instanceof LogRefusal) return { kind: "refused", fact: error.fact };
    // A file that has changed or gone since it was chosen.
    if (error instanceof DOMException && !task.signal?.aborted) return { kind: "unreadable" };
    throw error;
  }
}

function hasNoMoves(outcome: Outcome): boolean {
  if (outcome.kind === "refused") return outcome.fact.kind === "no-events" && !outcome.fact.value;
  const verdict = outcome.kind === "log" ? outcome.report.verdict : null;
  return verdict?.kind === "unclear" && verdict.doubt.kind === "no-moves";
}

async function judgeAnswers(
  text: string | Blob,
  n: number | undefined,
  { signal }: TaskOptions,
): Promise<Verdict> {
  // A file is left unread only when it is far past the limit on answers.
  if (typeof text !== "string") return { kind: "unknown", reason: "output" };
  try {
    return await (await loadSibling("queenstep-solver.js")).judgeAnswers(text, n, signal);
  } catch (error) {
    if (error instanceof MissingFile) return { kind: "unknown", reason: "missing", detail: error.file };
    throw error;
  }
}

export async function judgeOutput(
  log: string | Blob,
  options: TraceOptions,
  task: TaskOptions,
): Promise<Outcome> {
  const outcome = await judgeLog(log, options, task);
  if (!hasNoMoves(outcome)) return outcome;
  const verdict = await judgeAnswers(log, options.n, task);
  const hasAnswers = verdict.kind !== "unknown" || verdict.reason !== "unreadable";
  return hasAnswers ? { kind: "answers", verdict } : outcome;
}
