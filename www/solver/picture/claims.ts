// What a program's answers say of the search that made them.

import { boardsGiven, judge } from "../answers/judge.js";
import { type Examination, expectationOf } from "../examine.js";
import { boardKey, countSolutions, isSolvable, MAX_COUNTED } from "../rules.js";

export interface Claims {
  /** The keys of the boards that it gave at this size. */
  given: Set<string>;
  isRight: boolean;
  /** Its answer at this very size is wrong. */
  isWrongHere: boolean;
  isEndless: boolean;
  /** It must find every solution, and not stop at the first. */
  wantsAll: boolean;
  /** How many solutions that makes. */
  due: number;
  givesTooMany: boolean;
  repeats: boolean;
}

export function claimsAt(n: number, { verdict, program, runs }: Examination): Claims {
  const replies = runs.map(({ reply }) => reply);
  const boards = boardsGiven(replies, n);
  const flaw = verdict.kind === "wrong-answer" ? verdict.flaw : undefined;
  const wantsAll =
    verdict.kind === "right" ? !/one|exists/.test(verdict.gives) : /missed|count/.test(flaw?.kind ?? "");
  const failsAlone = () =>
    judge(
      replies.filter((reply) => reply.n === n),
      expectationOf(program),
    ).kind === "wrong-answer";
  return {
    given: new Set(boards.map(({ queens }) => boardKey(queens))),
    isRight: verdict.kind === "right",
    isWrongHere: verdict.kind === "wrong-answer" && (verdict.n === n || failsAlone()),
    isEndless: verdict.kind === "endless",
    wantsAll,
    due: wantsAll && n <= MAX_COUNTED ? countSolutions(n) : Number(isSolvable(n)),
    givesTooMany:
      flaw?.kind === "attack" || (flaw?.kind === "count" && flaw.given > flaw.total && !("cause" in verdict)),
    repeats: flaw?.kind === "repeat",
  };
}
