// Turns what a program returned and printed into answers. One notation must serve for every size.

import { isOnBoard, isSolution, isSolvable } from "../rules.js";
import { type Counts, promisesAll, readCounts, saysNone } from "./counts.js";
import { type Board, grid, NOTATIONS, type Notation } from "./notations.js";
import { type Item, type Line, printedItems, readLines } from "./printed.js";
import { best, isEmptyList, isRecord, isWhole, type Value } from "./value.js";

export interface Reply {
  n: number;
  /** Absent for a script. */
  returned?: Value;
  printed: string;
}

export interface Answer extends Counts {
  n: number;
  boards: Board[];
  /** The boards came as a list, or under a heading that says so: they are meant to be all there are. */
  isList: boolean;
  /** The boards were printed, so some of them may only show the program's working. */
  isPrinted: boolean;
  /** A yes or no: is there a solution? */
  exists?: boolean;
  /** There is something in it that may be an answer, and could not be read. */
  isUnread: boolean;
}

interface Material {
  reply: Reply;
  lines: Line[];
  returned: Item[];
  printed: Item[];
}

function gather(reply: Reply): Material {
  const { n, returned, printed } = reply;
  const lines = readLines(typeof returned === "string" ? `${printed}\n${returned}` : printed);
  const values = typeof returned === "object" && returned ? [returned] : [];
  return {
    reply,
    lines,
    returned: values.map((value) => ({ value, lines: [] })),
    printed: printedItems(lines, n),
  };
}

const membersOf = (value: Value | undefined): Value[] =>
  isRecord(value) ? Object.values(value) : Array.isArray(value) && value.length < 5 ? value : [];

interface Reading {
  boards: Board[];
  isList: boolean;
}

function readValue(value: Value, n: number, notation: Notation): Reading | undefined {
  if (isEmptyList(value)) return { boards: [], isList: false };
  // A list that was saved without a copy has been emptied by the end of the search.
  if (Array.isArray(value) && value.every(isEmptyList) && isSolvable(n))
    return { boards: value.map(() => ({ queens: [] })), isList: true };
  const one = notation(value, n);
  const isDrawing = notation !== grid && n > 2 && grid(value, n);
  const many = Array.isArray(value) && !isDrawing ? value.map((item) => notation(item, n)) : [undefined];
  const list = many.every((board) => board !== undefined) ? many : undefined;
  const isNested = Array.isArray(value) && value.every((item) => typeof item === "object");
  if (list && (!one || (one.misshapen && (isNested || list.every((board) => !board.misshapen))))) {
    return { boards: list, isList: true };
  }
  return one && { boards: [one], isList: false };
}

/** Looks inside a result such as `(boards, count)` too. */
function readResult(value: Value, n: number, notation: Notation): Reading | undefined {
  const inside = () => membersOf(value).filter((member) => typeof member === "object" && member);
  const isMixed =
    isRecord(value) || new Set(membersOf(value).map((member) => Array.isArray(member))).size > 1;
  return (
    readValue(value, n, notation) ??
    (isMixed ? inside().map((member) => readValue(member, n, notation)) : []).find(Boolean)
  );
}

function boardsOf({ reply, returned, printed }: Material, notation: Notation) {
  const read = (items: Item[]) =>
    items.flatMap(({ value, lines }) => {
      const reading = readResult(value, reply.n, notation);
      return reading ? { ...reading, lines } : [];
    });
  const fromResult = read(returned);
  const readings = fromResult.length ? fromResult : read(printed);
  return {
    boards: readings.flatMap((reading) => reading.boards),
    isList: readings.some((reading) => reading.isList),
    isPrinted: fromResult.length === 0,
    used: new Set(readings.flatMap((reading) => reading.lines)),
    isRead: readings.length > 0,
  };
}

/** How well a notation explains a reply. Small boards say little, since a lone digit reads as anything. */
function fit(material: Material, notation: Notation): number {
  const { n } = material.reply;
  const { boards, isPrinted } = boardsOf(material, notation);
  const worth = ({ queens, misshapen }: Board) => {
    if (misshapen) return 0.5;
    const isFull = queens.length === n && queens.every((queen) => isOnBoard(queen, n));
    return isSolution(queens, n) ? 4 : isFull ? 2 : 1;
  };
  const mean = boards.reduce((sum, board) => sum + worth(board), 0) / (boards.length || 1);
  return mean * (1 + Math.log1p(boards.length)) * (n > 3 ? 1 : 0.01) * (isPrinted ? 1 : 4);
}

/** Whether a returned number is only a flag for success beside printed boards. */
const returnsFlag = (replies: readonly Reply[]): boolean =>
  replies.every(({ n, returned }) => returned === Number(isSolvable(n))) &&
  replies.some(({ n, printed }) => n > 3 && printed !== "");

function answerOf(material: Material, notation: Notation | undefined, isFlag: boolean): Answer {
  const { n, returned } = material.reply;
  const { used, isRead, ...found } = boardsOf(material, notation ?? (() => undefined));
  const rest = found.isPrinted ? material.lines.filter((line) => !used.has(line)) : [];
  const prose = rest.map((line) => line.prose);
  const counts = readCounts(prose, n);
  const isNone = returned === false || returned === -1;
  if (typeof returned === "number" && !isNone && !isFlag) counts.stated = [returned];
  if (!isRead) counts.possible.push(...membersOf(returned).filter(isWhole));
  const lists = rest.flatMap((line) => line.lists);
  const isDrawing = ({ cells = [] }: Line) => cells.length >= n && new Set(cells).size > 1;
  const isLeft = material.returned.length > 0 || !lists.every(isEmptyList) || rest.some(isDrawing);
  return {
    n,
    ...found,
    ...counts,
    exists:
      returned === true ? true : isNone || saysNone(prose) || lists.some(isEmptyList) ? false : undefined,
    isList: found.isList || promisesAll(prose),
    isUnread: !isRead && isLeft,
  };
}

export function readAnswers(replies: readonly Reply[]): Answer[] {
  const materials = replies.map(gather);
  const score = (notation: Notation) => materials.reduce((sum, material) => sum + fit(material, notation), 0);
  const notation = best(NOTATIONS, score) as Notation;
  const isFlag = returnsFlag(replies);
  const answers = materials.map((material) => answerOf(material, notation, isFlag));
  const large = answers.filter(({ n }) => n > 3);
  const isLoneNumber = ({ stated, possible, isUnread }: Answer) =>
    !isUnread && stated.length === 0 && possible.length === 1;
  const givesNumber = (answer: Answer) =>
    answer.stated.length > 0 || (isLoneNumber(answer) && answer.possible[0] !== answer.n);
  if (large.some(({ boards }) => boards.length > 0) || !large.some(givesNumber)) return answers;
  // With no boards at the larger sizes, a "1" at n = 1 is a count, and so is the one number in any sentence.
  return materials
    .map((material) => answerOf(material, material.returned.length > 0 ? notation : undefined, false))
    .map((answer) =>
      isLoneNumber(answer) && answer.exists !== false ? { ...answer, stated: answer.possible } : answer,
    );
}
