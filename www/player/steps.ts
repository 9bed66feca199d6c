// Steps by name, and finding them.

import type { TaskOptions } from "../engine/slices.js";
import type { Goal, Outcome, Source } from "../engine/source.js";

export type StepName = number | `solution ${number}` | `placement ${number}` | "end";

/** Why a request to move did nothing. */
export type Setback =
  | {
      kind:
        | "noLaterSolution"
        | "noEarlierSolution"
        | "noLaterDeadEnd"
        | "outsideRange"
        | "openEnded"
        | "pastLimit";
    }
  | { kind: "pastEnd"; name: string; step: number; last: number }
  | { kind: "noSuchStep"; name: string; text: string };

function goalOf(step: StepName): Goal {
  if (step === "end") return { to: step };
  if (typeof step === "number") return { to: "step", value: step };
  const [to, value] = step.split(" ") as ["solution" | "placement", string];
  return { to, value: Number(value) };
}

function setbackOf(outcome: Outcome, source: Source, step: StepName, name: string): Setback | null {
  if (outcome === "arrived" || outcome === "travelling") return null;
  if (outcome === "out of reach") return { kind: "pastLimit" };
  const last = source.whole?.steps;
  return typeof step === "number" && last !== undefined
    ? { kind: "pastEnd", name, step, last }
    : { kind: "noSuchStep", name, text: String(step) };
}

/** What is wrong with a step, as far as one slice of work can tell. `name` is what the step is for. */
export function quickSetback(source: Source, step: StepName, name: string): Setback | null {
  if (step === "end") return null;
  const probe = source.fork();
  const outcome = probe.advance(goalOf(step));
  probe.free();
  return setbackOf(outcome, source, step, name);
}

/** Takes a source to a step, or leaves it where it is and says why. */
export async function travel(
  source: Source,
  step: StepName,
  name: string,
  task: TaskOptions,
): Promise<Setback | null> {
  if (step === "end" && !source.whole) {
    const whole = await source.measure(task);
    if (!whole && source.setup?.until !== "first") return { kind: "openEnded" };
  }
  return setbackOf(await source.reach(goalOf(step), task), source, step, name);
}

/** The number of a step, found without moving the source. */
export async function numberOf(
  source: Source,
  step: StepName,
  name: string,
  task: TaskOptions,
): Promise<number | Setback> {
  if (typeof step === "number") return step;
  return source.withFork(async (probe) => (await travel(probe, step, name, task)) ?? probe.step);
}
