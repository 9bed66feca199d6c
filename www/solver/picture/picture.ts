// A program's own search, as steps for the board.

import type { Examination } from "../examine.js";
import { LIMITS } from "../limits.js";
import { boardKey, type Square, transposed } from "../rules.js";
import type { Run } from "../run/program.js";
import { type Claims, claimsAt } from "./claims.js";
import { type Fit, isOrderly } from "./fit.js";
import type { Position } from "./readings.js";
import { traceOf } from "./trace.js";
import { isSolved, lastQueen, type Move, type Node, type Walk, walk } from "./tree.js";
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
function shownMoves({ moves }: Walk, n: number, { wantsAll, isEndless }: Claims): Move[] {
  const repeats = moves.flatMap(({ kind, node }, index) =>
    isEndless && kind === "place" && node.isRepeat ? index : [],
  );
  const last = moves.findLastIndex(({ kind }) => kind === "place");
  const end = !wantsAll && isSolved(moves[last]?.node, n) ? last + 1 : moves.length;
  return moves.slice(0, Math.min(end, repeats[REPEATS_SHOWN] ?? end, LIMITS.steps));
}

/** One traced run, studied as if its search went by rows. */
interface Study {
  n: number;
  walked: Walk;
  moves: Move[];
  claims: Claims;
  /** The program ran to its end, and all of it is shown. */
  isWhole: boolean;
  /** It is a full board that the program gave as an answer. */
  isGiven(node: Node): boolean;
  triesAll: boolean;
}

/** Whether an attacked queen was only put down to be tested. */
function isRefused(node: Node, { n, claims, isGiven, triesAll }: Study): boolean {
  const mayBeCounted =
    claims.given.size > 0 ? isGiven(node) : claims.givesTooMany && node.queens.length === n;
  return triesAll && !node.isLegal && !!node.parent?.isLegal && node.children.length === 0 && !mayBeCounted;
}

function stepsOf(study: Study) {
  const events: Step[] = [];
  const lines: number[] = [];
  /** The number of events before each move, and after the last. */
  const starts = [0];
  for (const { kind, node, line } of study.moves) {
    if (!isRefused(node, study)) events.push({ kind, ...lastQueen(node) });
    else if (kind === "place") events.push({ kind: "reject", ...lastQueen(node) });
    starts.push(events.length);
    if (kind === "place" && (isSolved(node, study.n) || study.isGiven(node)))
      events.push({ kind: "solution" });
    while (lines.length < events.length) lines.push(line);
  }
  return { events, lines, starts };
}

function misstepOf(study: Study): [Misstep, number] | undefined {
  const { n, walked, moves, claims } = study;
  const neverPrunes = walked.nodes.every((node) => node.queens.length === n || node.children.length > 0);
  const isByLines = walked.nodes.every((node) => lastQueen(node).row === node.queens.length - 1);
  return firstMisstep(moves, walked.root, {
    n,
    isExcused: (node) => isRefused(node, study) || (neverPrunes && !claims.givesTooMany),
    // A search that mirrors its first line leaves half of it out, and that cannot make too many answers.
    isOwed: ({ row }) => isByLines && (row > 0 || !claims.givesTooMany),
    isFinished: study.isWhole && (claims.wantsAll || !isSolved(moves.at(-1)?.node, n)),
    goesRound: claims.isEndless || claims.repeats,
  });
}

function drawn(study: Study, turn: (square: Square) => Square) {
  const { events, lines, starts } = stepsOf(study);
  const turned = events.map((event) => (event.kind === "solution" ? event : { ...event, ...turn(event) }));
  const [found, after = 0] = (!study.claims.isRight && misstepOf(study)) || [];
  if (!found) return { events: turned, lines };
  const step = starts[after] as number;
  const attacker = found.kind === "attacked" && { attacker: turn(found.attacker) };
  const line = lines[Math.max(step - 1, 0)] as number;
  return {
    events: turned,
    lines,
    misstep: { ...found, ...attacker, square: turn(found.square), step, line },
  };
}

/** Nothing, where the variable does not hold up at this size. */
export function pictureOf(run: Run, fit: Fit, examination: Examination): Picture | undefined {
  const { n } = run.reply;
  const claims = claimsAt(n, examination);
  const read = fit.reading.read(traceOf(run.notes ?? []), fit.name, n) ?? [];
  const by = direction(read, fit, examination.program.source);
  const turn = (square: Square) => (by === "columns" ? transposed(square) : square);
  // A list is read by rows already. Squares named outright must be turned, and turned back to be compared.
  const flip = (queens: Square[]) => (fit.reading.kind === "squares" ? queens.map(turn) : queens);
  const walked = walk(read.map(({ queens, line }) => ({ queens: flip(queens), line })));
  if (walked.nodes.length === 0 || !isOrderly(walked, !claims.isRight)) return undefined;

  const moves = shownMoves(walked, n, claims);
  const isCut = !!run.wasStopped || moves.length === LIMITS.steps;
  const solutions = new Set(moves.flatMap(({ node }) => (isSolved(node, n) ? boardKey(node.queens) : [])))
    .size;
  // A right program may leave out mirror images, but a variable that shows fewer solutions is not its board.
  if (claims.isRight && !isCut && solutions * 2 < claims.due) return undefined;

  const isWhole = !isCut && !run.failure;
  const isGiven = ({ queens }: Node) => queens.length === n && claims.given.has(boardKey(flip(queens)));
  const steps = drawn({ n, walked, moves, claims, isWhole, isGiven, triesAll: fit.triesAll }, turn);
  const isSearchRight =
    claims.isWrongHere && isWhole && !steps.misstep && solutions >= Math.max(claims.due, 1);
  return { n, follows: fit.name, by, ...steps, isCut, solutions, isSearchRight };
}
