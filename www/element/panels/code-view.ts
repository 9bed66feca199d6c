// Which lines of the listing to keep in view.

import { TRAITS } from "../../engine/definitions.js";
import type { Role } from "../listings/draft.js";
import type { Listing } from "../listings/index.js";
import type { Mark } from "../listings/marks.js";

/** The numbers of a run's first and last lines. */
type Run = [first: number, last: number];

function run({ lines }: Listing, first: Role, last: Role): Run {
  const lineOf = (role: Role) => lines.findIndex((line) => line.role === role);
  return [lineOf(first), lineOf(last)];
}

/** The stretch in which the search spends its time: `solve`, and `isSafe` above it if there is one. */
export function heartOf(program: Listing): Run {
  return run(program, program.setup.algorithm === "scan" ? "tester" : "call", "ran out");
}

/** Runs that are the same at many steps. Showing them first keeps the text still. */
function steadyRuns(program: Listing, isRefusal: boolean): Run[] {
  const { algorithm } = program.setup;
  if (TRAITS[algorithm].local) return [run(program, "call", "recurse")];
  if (algorithm === "scan" && isRefusal)
    return [run(program, "test", "test"), run(program, "tester", "rising")];
  return [run(program, "call", "ran out"), run(program, "loop", "ran out")];
}

/** Runs of lines, the most wanted last. */
export function wantedLines(program: Listing, marks: Mark[]): number[][] {
  const where = (test: (mark: Mark) => unknown) => marks.flatMap((mark, at) => (test(mark) ? [at] : []));
  const [refusal, current] = [where(({ refused }) => refused), where(({ state }) => state === "current")];
  const first = [...refusal, ...current].slice(0, 1);
  return [
    ...steadyRuns(program, refusal.length > 0),
    heartOf(program),
    first.flatMap((at) => [at - 1, at + 1]),
    where(({ state }) => state === "current" || state === "passed"),
    current,
    first,
  ];
}
