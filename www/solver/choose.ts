// Picks the way into a program, where the reader has not.

import { type Examination, examine, examineSizes } from "./examine.js";
import { LIMITS } from "./limits.js";
import type { Program } from "./run/program.js";

const MOST_TRIED = 4;

/** Whether another way in may do better: this one gave nothing to judge, or only a yes or no. */
function saysLittle({ verdict }: Examination): boolean {
  if (verdict.kind === "right") return verdict.gives === "exists";
  return verdict.kind === "unknown" && /unreadable|input/.test(verdict.reason);
}

/** Holds the verdict on a function against what the script round it prints. */
async function withScript(called: Examination, script: Program): Promise<Examination> {
  const { verdict, program } = called;
  const { entry } = script;
  if (entry.kind !== "constant" || entry.n > LIMITS.n || verdict.kind === "unknown") return called;
  if (verdict.kind === "right" && verdict.outOfTime) return called;
  const whole = await examine(script);
  const found = whole.verdict;
  if (verdict.kind === "right") {
    // The search is right, so only a crash or a false board in the rest of the script counts.
    const isSpoilt = found.kind === "wrong-answer" && /attack|queens/.test(found.flaw.kind);
    return isSpoilt || found.kind === "crash" ? whole : called;
  }
  if (found.kind !== "right") return called;
  // A script that calls its function once may keep what state it likes.
  if ("cause" in verdict && verdict.cause === "kept-state") return whole;
  // If the script is right at a size where the function seems wrong, the function is not the way in.
  return (await examineSizes(program, [entry.n])).verdict.kind === "right" ? called : whole;
}

export async function chooseAndExamine(programs: readonly Program[]): Promise<Examination> {
  const scripts = programs.filter(({ entry }) => entry.kind === "constant");
  const tried: Examination[] = [];
  for (const program of programs.slice(0, MOST_TRIED)) {
    const examination = await examine(program);
    const { entry } = program;
    // Of several constants, only one that the answers bear out is known to be the size.
    if (scripts.includes(program) && scripts.length > 1 && examination.verdict.kind === "wrong-answer") {
      examination.verdict = { kind: "unknown", reason: "unreadable" };
    }
    tried.push(examination);
    if (saysLittle(examination)) continue;
    const [script] = scripts;
    const hasScript = entry.kind === "function" && !entry.problem && script && scripts.length === 1;
    return hasScript ? withScript(examination, script) : examination;
  }
  return tried.find(({ verdict }) => verdict.kind === "right") ?? (tried[0] as Examination);
}
