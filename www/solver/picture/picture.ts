// A program's own search, as steps for the board.

import { judge } from "../answers/judge.js";
import { readAnswers } from "../answers/read.js";
import { type Examination, expectationOf } from "../examine.js";
import { LIMITS } from "../limits.js";
import { boardKey, countSolutions, isSolvable, MAX_COUNTED, type Square, transposed } from "../rules.js";
import type { Run } from "../run/program.js";
import type { Verdict } from "../verdict.js";
import { type Fit, isOrderly } from "./fit.js";
import type { Position } from "./readings.js";
import { traceOf } from "./trace.js";
import { lastQueen, type Move, type Node, walk } from "./tree.js";
import { firstMisstep, type Misstep } from "./wrong-step.js";

export type Step = ({ kind: "place" | "remove" | "reject" } & Square) | { kind: "solution" };

export interface Picture {
  n: number;
  follows: string;
  by: "rows" | "columns";
  events: Step[];
  /** The line of the program that made each event. */
  lines: number[];
  /** The search was longer than is recorded. */
  isCut: boolean;
  /** Distinct true solutions that stood on the board. */
  solutions: number;
  /** Present if the verdict is bad and the search shows why. `step` is where the board shows it. */
  misstep?: Misstep & { step: number; line: number };
  /** The verdict is bad, yet the search reached every solution that it had to and took no wrong step. */
  isSearchRight: boolean;
}

/** An endless search is shown for this many repeated placements. */
const REPEATS_SHOWN = 12;

/** Which way the lines run. A list does not say, so the names in the program decide. */
function direction(positions: readonly Position[], { name, reading }: Fit, source: string): Picture["by"] {
  const fills = (side: keyof Square) =>
    positions.every(({ queens }) => queens.every((queen, i) => queen[side] === i));
  if (reading.kind === "squares") return !fills("row") && fills("col") ? "columns" : "rows";
  const list = name.replace(/[$.]/g, "\\$&");
  const holdsRows = new RegExp(
    `\\b${list}(\\[(c|col\\w*)\\] *=[^=]|(\\.append\\(|\\.push\\(| \\+ \\[)(r|row)[)\\]])`,
  );
  return /^(r|row)$/.test(name) || holdsRows.test(source) ? "columns" : "rows";
}

/** The moves worth showing: not the unwinding after a last solution, nor the same loop thousands of times. */
function shownMoves(moves: Move[], n: number, stopsAtOne: boolean, isEndless: boolean): Move[] {
  const repeats = moves.flatMap(({ kind, node }, index) =>
    isEndless && kind === "place" && node.isRepeat ? index : [],
  );
  const last = moves.findLastIndex(({ kind }) => kind === "place");
  const endsSolved = stopsAtOne && moves[last]?.node.isLegal && moves[last].node.queens.length === n;
  return moves.slice(
    0,
    Math.min(endsSolved ? last + 1 : LIMITS.steps, repeats[REPEATS_SHOWN] ?? LIMITS.steps),
  );
}

function givesTooMany(verdict: Verdict): boolean {
  if (verdict.kind !== "wrong-answer") return false;
  return (
    verdict.flaw.kind === "attack" ||
    (verdict.flaw.kind === "count" && verdict.flaw.given > verdict.flaw.total)
  );
}

function stepsOf(
  moves: readonly Move[],
  isRefused: (node: Node) => boolean,
  isAnswer: (node: Node) => boolean,
) {
  const events: Step[] = [];
  const lines: number[] = [];
  /** The number of events before each move, and after the last. */
  const starts = [0];
  for (const { kind, node, line } of moves) {
    if (!isRefused(node)) events.push({ kind, ...lastQueen(node) });
    else if (kind === "place") events.push({ kind: "reject", ...lastQueen(node) });
    starts.push(events.length);
    if (kind === "place" && isAnswer(node)) events.push({ kind: "solution" });
    while (lines.length < events.length) lines.push(line);
  }
  return { events, lines, starts };
}

/** Nothing, where the variable does not hold up at this size. */
export function pictureOf(run: Run, fit: Fit, { verdict, program, runs }: Examination): Picture | undefined {
  const { n } = run.reply;
  const read = fit.reading.read(traceOf(run.notes ?? []), fit.name, n) ?? [];
  const by = direction(read, fit, program.source);
  // The search is studied as if it went by rows, and turned back at the end.
  const turn = (square: Square) => (by === "columns" ? transposed(square) : square);
  const isDrawn = fit.reading.kind === "squares";
  const walked = walk(isDrawn ? read.map(({ queens, line }) => ({ queens: queens.map(turn), line })) : read);
  const isRight = verdict.kind === "right";
  if (walked.nodes.length === 0 || !isOrderly(walked, !isRight)) return undefined;

  const answer = readAnswers(runs.map(({ reply }) => reply)).find((some) => some.n === n);
  const given = new Set(answer?.boards.map(({ queens }) => boardKey(queens)));
  const isFull = (node: Node) => node.queens.length === n;
  const isGiven = (node: Node) =>
    isFull(node) && given.has(boardKey(node.queens.map(isDrawn ? turn : (q) => q)));
  const mayBeCounted = (node: Node) =>
    isFull(node) && (given.size > 0 ? isGiven(node) : givesTooMany(verdict));
  const isRefused = (node: Node) =>
    fit.triesAll &&
    !node.isLegal &&
    !!node.parent?.isLegal &&
    node.children.length === 0 &&
    !mayBeCounted(node);

  const wantsAll = isRight
    ? !/one|exists/.test(verdict.gives)
    : verdict.kind === "wrong-answer" && /missed|count/.test(verdict.flaw.kind);
  const moves = shownMoves(walked.moves, n, !wantsAll, verdict.kind === "endless");
  const isCut = !!run.wasStopped || moves.length === LIMITS.steps;
  const solved = moves.filter(({ node }) => node.isLegal && isFull(node));
  const solutions = new Set(solved.map(({ node }) => boardKey(node.queens))).size;
  const due = wantsAll && n <= MAX_COUNTED ? countSolutions(n) : Number(isSolvable(n));
  // A right program may leave out mirror images, but a variable that shows fewer solutions is not its board.
  if (isRight && !isCut && solutions * 2 < due) return undefined;

  const { events, lines, starts } = stepsOf(
    moves,
    isRefused,
    (node) => (node.isLegal && isFull(node)) || isGiven(node),
  );
  const neverPrunes = walked.nodes.every((node) => isFull(node) || node.children.length > 0);
  const stopsSolved = !wantsAll && solved.at(-1) === moves.at(-1);
  const [misstep, after = 0] =
    (!isRight &&
      firstMisstep(moves, walked.root, {
        n,
        isExcused: (node) => isRefused(node) || (neverPrunes && !givesTooMany(verdict)),
        isByLines: walked.nodes.every((node) => lastQueen(node).row === node.queens.length - 1),
        isFinished: !isCut && !run.failure && !stopsSolved,
        goesRound:
          verdict.kind === "endless" || (verdict.kind === "wrong-answer" && verdict.flaw.kind === "repeat"),
      })) ||
    [];
  const replies = runs.flatMap(({ reply }) => (reply.n === n ? reply : []));
  const isAnswerWrong =
    verdict.kind === "wrong-answer" &&
    (verdict.n === n || judge(replies, expectationOf(program)).kind === "wrong-answer");
  const step = starts[after] as number;
  const attacker = misstep?.kind === "attacked" ? { attacker: turn(misstep.attacker) } : {};
  return {
    n,
    follows: fit.name,
    by,
    events: events.map((event) => (event.kind === "solution" ? event : { ...event, ...turn(event) })),
    lines,
    isCut,
    solutions,
    misstep: misstep && {
      ...misstep,
      ...attacker,
      square: turn(misstep.square),
      step,
      line: lines[Math.max(step - 1, 0)] as number,
    },
    isSearchRight: isAnswerWrong && !misstep && !isCut && !run.failure && due > 0 && solutions >= due,
  };
}
