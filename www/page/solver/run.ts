// The run of the draft as it stands. Any edit ends it, so that no verdict outlives its program.

import { signal } from "@preact/signals";
import type { Picture } from "../../solver/picture/picture.js";
import type { Progress, Runner } from "../../solver/runner.js";
import type { Report } from "../../solver/session.js";
import { loadSibling, type MissingFile } from "../../solver/sibling.js";
import type * as Workbench from "../../solver/workbench.js";
import { draft } from "./draft.js";

export type Run =
  | { stage: "idle" | "stopped" }
  | Progress
  /** `lost`: the tracer was stopped or died. `choice` is what the reader asked to be shown. */
  | {
      stage: "judged";
      report: Report;
      drawing: Picture | "tracing" | "unfit" | "lost" | null;
      variables: string[];
      choice: Choice;
    };

export interface Choice {
  n?: number;
  variable?: string;
}

export const workbench = signal<typeof Workbench | MissingFile | null>(null);
export const run = signal<Run>({ stage: "idle" });

let runner: Runner | undefined;
/** The way in that the reader picked for this draft. */
let pickedEntry: number | undefined;

draft.subscribe(() => {
  runner?.abandon();
  pickedEntry = undefined;
  run.value = { stage: "idle" };
});

export async function loadWorkbench(): Promise<void> {
  if (runner) return;
  workbench.value = null;
  try {
    const loaded = await loadSibling("queenstep-solver.js");
    runner ??= new loaded.Runner();
    workbench.value = loaded;
  } catch (missing) {
    workbench.value = missing as MissingFile;
  }
}

export async function start(entry = pickedEntry): Promise<void> {
  if (!runner) return;
  pickedEntry = entry;
  const report = await runner.judge(draft.peek(), entry, (progress) => {
    run.value = progress;
  });
  if (!report) return;
  run.value = { stage: "judged", report, drawing: null, variables: [], choice: {} };
  if (report.entry !== undefined) await draw({});
}

export async function draw(choice: Choice): Promise<void> {
  const before = run.peek();
  if (before.stage !== "judged") return;
  const waiting = { ...before, drawing: "tracing" as const, choice };
  run.value = waiting;
  const drawing = await runner?.draw(choice.n, choice.variable);
  if (run.peek() !== waiting) return;
  const { picture, variables = [] } = drawing ?? {};
  const shown = picture ? { n: picture.n, variable: picture.follows } : choice;
  run.value = { ...waiting, drawing: drawing ? (picture ?? "unfit") : "lost", variables, choice: shown };
}

export const pictureOf = (now: Run): Picture | undefined =>
  now.stage === "judged" && typeof now.drawing !== "string" ? (now.drawing ?? undefined) : undefined;

export function isBusy(now: Run): boolean {
  return now.stage === "judged" ? now.drawing === "tracing" : now.stage !== "idle" && now.stage !== "stopped";
}

export function stop(): void {
  runner?.stop();
  // A verdict that has been reached stands.
  if (run.peek().stage !== "judged") run.value = { stage: "stopped" };
}
