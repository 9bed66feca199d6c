// Runs a program at each size and comes to a verdict.

import { type Expectation, judge } from "./answers/judge.js";
import type { Reply } from "./answers/read.js";
import { LIMITS } from "./limits.js";
import { isSolvable, upTo } from "./rules.js";
import type { Program, Run } from "./run/program.js";
import type { Verdict } from "./verdict.js";

export interface Examination {
  program: Program;
  verdict: Verdict;
  runs: Run[];
}

/** Sizes up to this are run even after a wrong answer, as they show how the answers are written. */
const TELLING_SIZE = 5;
const DECLINES = /at least|must be|should be|invalid|too small|greater than|minimum|usage|[≥>]=? ?[34]/i;

export function expectationOf({ entry, source }: Program): Expectation {
  const problem = entry.kind === "function" ? entry.problem : undefined;
  return { problem, isMute: entry.isMute && !problem, mayFold: /rotat|canonical|fundamental/i.test(source) };
}

/** Whether a program turns down a small size on purpose, which is no fault of its search. */
function declines({ reply, failure, terminal, returned, hasRefused }: Run, { entry }: Program): boolean {
  if (reply.n > 3 || entry.kind === "constant" || (entry.kind === "function" && entry.problem)) return false;
  const isRefusal = hasRefused || (reply.printed.length < 200 && DECLINES.test(reply.printed) && !returned);
  return failure?.kind === "raised" || isRefusal || (terminal.wantedMore && (!!failure || terminal.isNagged));
}

/** The verdict on a run that gave no answer to judge. */
function breakdown({
  reply: { n, printed },
  failure,
  wasStopped,
  endless,
  terminal,
}: Run): Verdict | undefined {
  if (terminal.wantedMore && (failure || wasStopped)) {
    // It may have answered, and then asked what to do next.
    const hasAnswered = isSolvable(n) && judge([{ n, printed }]).kind === "right";
    return hasAnswered ? undefined : { kind: "unknown", reason: "input", n };
  }
  if (endless) return { kind: "endless", n, ...endless };
  if (wasStopped) return { kind: "unknown", reason: "time", n };
  if (!failure) return terminal.overflowed ? { kind: "unknown", reason: "output", n } : undefined;
  const { kind, line, message } = failure;
  // No search of so small a board needs a thousand calls on the stack.
  const isCrash = kind === "error" || kind === "raised" || (kind === "depth" && n <= TELLING_SIZE);
  return isCrash
    ? { kind: "crash", n, line, message }
    : { kind: "unknown", reason: kind, n, detail: message };
}

function conclude(replies: Reply[], broken: Verdict | undefined, expectation: Expectation): Verdict {
  const verdict = replies.length > 0 ? judge(replies, expectation) : undefined;
  if (!broken) return verdict ?? { kind: "unknown", reason: "unreadable" };
  if (verdict?.kind === "wrong-answer") return verdict;
  const outOfTime = broken.kind === "unknown" && broken.reason === "time" ? (broken.n ?? 0) : 0;
  return verdict?.kind === "right" && outOfTime > TELLING_SIZE ? { ...verdict, outOfTime } : broken;
}

/** Runs sizes in turn, in one process. */
export async function examineSizes(program: Program, sizes: readonly number[]): Promise<Examination> {
  const [run, expectation] = [program.start(), expectationOf(program)];
  const runs: Run[] = [];
  const replies: Reply[] = [];
  let broken: Verdict | undefined;
  for (const n of sizes) {
    const result = await run(n);
    runs.push(result);
    if (declines(result, program)) continue;
    broken = breakdown(result);
    if (broken) break;
    replies.push(result.reply);
    if (n === TELLING_SIZE && judge(replies, expectation).kind === "wrong-answer") break;
  }
  const verdict = conclude(replies, broken, expectation);
  // It may have held its boards back because of how a further question was answered.
  const mayHoldBack =
    runs.some(({ terminal }) => terminal.wantedMore) &&
    verdict.kind === "wrong-answer" &&
    /none|missed/.test(verdict.flaw.kind);
  return { program, runs, verdict: mayHoldBack ? { kind: "unknown", reason: "input" } : verdict };
}

export async function examine(program: Program): Promise<Examination> {
  const { entry } = program;
  const sizes = entry.kind === "constant" ? [entry.n] : upTo(LIMITS.n).map((index) => index + 1);
  const examination = await examineSizes(program, sizes);
  const { verdict } = examination;
  const mayKeepState =
    entry.kind === "function" && (verdict.kind === "wrong-answer" || verdict.kind === "crash");
  if (!mayKeepState || verdict.n === 1) return examination;
  // The same answers, with a new process for each size.
  const alone: Run[] = [];
  for (const n of sizes.slice(0, Math.max(verdict.n, TELLING_SIZE))) alone.push(await program.start()(n));
  const answered = alone.filter((run) => !declines(run, program));
  const isRightAlone =
    !answered.some(breakdown) &&
    judge(
      answered.map(({ reply }) => reply),
      expectationOf(program),
    ).kind === "right";
  const isChance = /random/i.test(program.source);
  return isRightAlone && !isChance
    ? { ...examination, verdict: { ...verdict, cause: "kept-state" } }
    : examination;
}
