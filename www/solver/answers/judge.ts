// Holds answers against the rules. It accuses only on what it has surely read.

import {
  attackingPair,
  boardKey,
  countFamilies,
  countSolutions,
  familyKey,
  findSolution,
  isOnBoard,
  isSolution,
  isSolvable,
  MAX_COUNTED,
  type Square,
} from "../rules.js";
import type { Doubt, Flaw, Gives, LeetCode, Verdict } from "../verdict.js";
import type { Board } from "./notations.js";
import { type Answer, type Reply, readAnswers } from "./read.js";
import { excerpt, isWhole, tally, type Value } from "./value.js";

export interface Expectation {
  problem?: LeetCode;
  /** The program speaks of turns and mirror images, so it may mean to leave them out. */
  mayFold?: boolean;
  /** The program has no way of giving an answer, so its silence does not mean "no solution". */
  isMute?: boolean;
  /** It is known to search on after a solution, so one board is not all that it means to give. */
  wantsAll?: boolean;
}

/** A flaw, a reason for not knowing, or nothing if the answer is right. */
type Finding = Flaw | Doubt | undefined;

function boardFlaw({ queens, misshapen }: Board, n: number): Flaw | undefined {
  if (misshapen) return { kind: "shape", text: misshapen };
  const standing = queens.filter((queen) => isOnBoard(queen, n));
  if (queens.length !== n) return { kind: "queens", queens };
  if (standing.length < n) return { kind: "off-board", queens: standing };
  const pair = attackingPair(queens);
  return pair && { kind: "attack", queens, pair };
}

function repeated(boards: readonly Board[]): Flaw | undefined {
  const [key, times = 0] = tally(boards.map(({ queens }) => boardKey(queens)))[0] ?? [];
  const board = times > 1 ? boards.find(({ queens }) => boardKey(queens) === key) : undefined;
  return board && { kind: "repeat", queens: board.queens, times };
}

const noneGiven = (n: number): Finding =>
  n > 2 * MAX_COUNTED ? "too-large" : { kind: "none", queens: findSolution(n, () => true) as Square[] };

function missed({ n, boards }: Answer, gives: Gives, total: number): Flaw | undefined {
  const key = (queens: Square[]) => (gives === "families" ? familyKey(queens, n) : boardKey(queens));
  const given = new Set(boards.map(({ queens }) => key(queens)));
  const queens = given.size < total ? findSolution(n, (solution) => !given.has(key(solution))) : undefined;
  return queens && { kind: "missed", queens, given: given.size, total };
}

function judgeAmount(answer: Answer, gives: Gives): Finding {
  const { n, boards, stated, possible } = answer;
  const isCounted = stated.length > 0;
  if (gives === "one" && boards.length > 0 && !isCounted) return undefined;
  if (n > MAX_COUNTED) return "too-large";
  const total = gives === "families" ? countFamilies(n) : countSolutions(n);
  // Of a running count, only the last matters.
  const claims = stated.length > 3 ? stated.slice(-1) : stated;
  const isTotal = (count: number) => count === total || count === countSolutions(n);
  const countsRight = (isCounted ? claims : possible).some(isTotal);
  // With the right count, a few printed boards are a sample.
  if (countsRight && answer.isPrinted) return undefined;
  const lack = boards.length > 0 && gives !== "one" ? missed(answer, gives, total) : undefined;
  if (lack) return lack;
  if (isCounted && !countsRight) return { kind: "count", given: stated.at(-1) as number, total };
  return boards.length > 0 || total === 0 ? undefined : noneGiven(n);
}

function judgeEmpty(answer: Answer, gives: Gives): Finding {
  const { n, exists, possible, isUnread } = answer;
  if (gives === "exists" && exists) return isSolvable(n) ? undefined : { kind: "impossible" };
  if (!isSolvable(n)) return undefined;
  if (exists === false && !isUnread) return noneGiven(n);
  if (possible.length > 0) return judgeAmount(answer, gives) && "unreadable";
  return isUnread || exists ? "unreadable" : noneGiven(n);
}

function judgeAnswer(answer: Answer, gives: Gives): Finding {
  const { n, boards, stated } = answer;
  if (boards.length === 0 && stated.length === 0) return judgeEmpty(answer, gives);
  for (const board of boards) {
    const flaw = boardFlaw(board, n);
    if (flaw) return flaw;
  }
  return repeated(boards) ?? judgeAmount(answer, gives);
}

/** Whether printed boards include the stages of the search: partial ones, or attempts that end in a solution. */
function showsWorking({ n, boards, isPrinted }: Answer): boolean {
  const solved = boards.filter(({ queens }) => isSolution(queens, n));
  if (!isPrinted || n < 4 || solved.length === 0) return false;
  const endsWell = solved.length === 1 && boards.length > 1 && solved[0] === boards.at(-1);
  return endsWell || boards.some(({ queens }) => queens.length < n - 1);
}

function withoutWorking(answer: Answer): Answer {
  const full = answer.boards.filter(({ queens }) => queens.length >= answer.n);
  const distinct = [...new Map(full.map((board) => [boardKey(board.queens), board])).values()];
  const boards = distinct.filter(({ queens }) => isSolution(queens, answer.n));
  return { ...answer, boards, isUnread: boards.length > 1 && boards.length < distinct.length };
}

function whatItGives(answers: readonly Answer[], { problem, wantsAll }: Expectation): Gives {
  if (problem) return problem === 51 ? "all" : "count";
  const large = answers.filter(({ n }) => n > 3);
  if (answers.every(({ boards }) => boards.length === 0)) {
    return answers.some(({ stated, possible }) => stated.length + possible.length > 0) ? "count" : "exists";
  }
  return wantsAll || large.some(({ boards, isList }) => isList || boards.length > 1) ? "all" : "one";
}

/** What a program leaves on a board that it could not solve is not an answer. */
function withoutLeftovers(answer: Answer): Answer {
  const [board] = answer.boards;
  const gaveUp = answer.exists === false || board?.queens.length === 0;
  return gaveUp && !isSolvable(answer.n) && !answer.isList ? { ...answer, boards: [] } : answer;
}

/** At n = 1 a printed 1 can be the board, its column or the count, and often it is all three. */
const withOneBoard = (answer: Answer): Answer =>
  answer.n === 1 && answer.isPrinted && answer.boards.some(({ queens }) => isSolution(queens, 1))
    ? { ...answer, boards: [{ queens: [{ row: 0, col: 0 }] }] }
    : answer;

function formFlaw({ returned = null }: Reply, problem: LeetCode): Flaw | undefined {
  const isBoard = (board: Value) =>
    Array.isArray(board) && board.every((row) => typeof row === "string" && /^[Q.]*$/.test(row));
  const fits = problem === 52 ? isWhole(returned) : Array.isArray(returned) && returned.every(isBoard);
  return fits ? undefined : { kind: "form", problem, text: excerpt(returned) };
}

/** As many boards as there are solutions, and every one the same: one board, saved many times. */
const isOneBoardSavedOften = ({ n, boards }: Answer): boolean =>
  n <= MAX_COUNTED &&
  boards.length > 1 &&
  boards.length === countSolutions(n) &&
  boards.every((board) => !board.misshapen && boardKey(board.queens) === boardKey(boards[0]?.queens ?? []));

/** Its count has cleared it, but it shows only some of the boards. A board of one square reads as anything. */
const isSample = ({ n, boards }: Answer): boolean =>
  n > 1 && n <= MAX_COUNTED && boards.length < countSolutions(n);

function verdictOn(
  answers: Answer[],
  gives: Gives,
  find: (answer: Answer, index: number) => Finding,
): Verdict {
  for (const [index, answer] of answers.entries()) {
    const finding = find(answer, index);
    if (typeof finding === "string") return { kind: "unknown", reason: finding, n: answer.n };
    if (!finding) continue;
    const cause = answers.some(isOneBoardSavedOften) ? { cause: "no-copy" as const } : {};
    return { kind: "wrong-answer", n: answer.n, flaw: finding, ...cause };
  }
  const sizes = answers.map(({ n }) => n);
  return { kind: "right", sizes, gives: gives === "all" && answers.some(isSample) ? "count" : gives };
}

/** The boards that a program gives as answers at one size, and not as stages of its search. */
export function boardsGiven(replies: readonly Reply[], n: number): Board[] {
  const read = readAnswers(replies);
  const answers = read.some(showsWorking) ? read.map(withoutWorking) : read;
  return answers.find((answer) => answer.n === n)?.boards ?? [];
}

/** The verdict on replies in rising order of size. */
export function judge(replies: readonly Reply[], expectation: Expectation = {}): Verdict {
  const { problem, mayFold, isMute } = expectation;
  const read = readAnswers(problem ? replies.map((reply) => ({ ...reply, printed: "" })) : replies);
  const hasWorking = read.some(showsWorking);
  const shown = hasWorking ? read.map(withoutWorking) : read.map(withOneBoard);
  const gives = whatItGives(shown, expectation);
  const answers = gives === "one" ? shown.map(withoutLeftovers) : shown;
  const isSilent = gives === "exists" && answers.every(({ exists }) => exists === undefined);
  if (isSilent && isMute) return { kind: "unknown", reason: "unreadable" };
  const verdict = verdictOn(answers, gives, (answer, index) => {
    // Full boards under attack may be working or false answers, and only a count can tell which.
    if (hasWorking && answer.isUnread && answer.stated.length === 0) return "unreadable";
    return (problem && formFlaw(replies[index] as Reply, problem)) || judgeAnswer(answer, gives);
  });
  if (verdict.kind === "right" || !mayFold || problem) return verdict;
  const folded = verdictOn(answers, "families", (answer) => judgeAnswer(answer, "families"));
  return folded.kind === "right" ? folded : verdict;
}
