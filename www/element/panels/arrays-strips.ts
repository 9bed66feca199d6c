// Each algorithm's own state, as strips of cells. Numbers here are the code's, so they count from 0.

import { includesSquare, isSameSquare, type Square } from "../../engine/events.js";
import type { Setup } from "../../engine/options.js";
import type { Moment } from "../../engine/source.js";
import type { Words } from "../../words/en/index.js";
import type { Names } from "../../words/names.js";
import { CLAUSES, type Clause } from "../listings/draft.js";
import { entryOf, queensList, setEntries, squareOf } from "../listings/entries.js";
import { axesOf } from "../listings/programs/plan.js";
import { arrayNames } from "../listings/programs/rejecting.js";
import { range } from "../widgets/range.js";

export interface Cell {
  text: string | number;
  /** Its place in the list, where the text is its value. */
  index?: number;
  /** How many places it fills, if more than one. */
  span?: number;
  /** As a screen reader says it. */
  label: string;
  /** Class names: `on` where it is taken, `here` where the step is, and so on. */
  looks: Record<string, unknown>;
  /** Whether it stands for a square of the board. */
  covers(square: Square): boolean;
}

export interface Strip {
  name: string;
  clause?: Clause;
  /** A remark, or the sum that gives the index. */
  note: string;
  cells: Cell[];
  /** More of the note, for where there is room. */
  detail?: string;
  looks?: Cell["looks"];
}

export interface Scene {
  setup: Setup;
  moment: Moment;
  /** The square whose indices are worked out. */
  asked: Square | undefined;
  words: Words["arrays"];
  names: Names;
}

/** A list with a number for each line, or for each square along one. */
function numbers(
  name: string,
  values: readonly number[],
  cell: (value: number, index: number) => Pick<Cell, "looks" | "covers">,
) {
  const cells = values.map((text, index) => ({
    text,
    index,
    label: `${name}[${index}] = ${text}`,
    ...cell(text, index),
  }));
  return { name, cells };
}

function queens({ setup, moment, words }: Scene): Strip {
  const { line, index } = axesOf(setup.by);
  const list = numbers("queens", queensList(moment), (value, at) => ({
    looks: { queen: value >= 0, void: value < 0, here: squareOf(moment)?.[line] === at },
    covers: (square) => square[line] === at && (value < 0 || square[index] === value),
  }));
  return { ...list, note: words[setup.by].queens };
}

/** Such as `row + col = 3 + 4 = 7`. */
function working({ setup, asked }: Scene, clause: Clause): string {
  const difference = setup.mistake === "abs-index" ? "abs(row − col)" : "row − col + n − 1";
  const sum = { straight: axesOf(setup.by).index, falling: difference, rising: "row + col" }[clause];
  if (!asked) return sum;
  const values: Record<string, number> = { ...asked, n: setup.n };
  const filled = sum.replace(/row|col|n/g, (name) => `${values[name]}`);
  return [...new Set([sum, filled, `${entryOf(setup, clause, asked)}`])].join(" = ");
}

function flags(scene: Scene, clause: Clause): Strip {
  const { setup, moment, words } = scene;
  const name = arrayNames(axesOf(setup.by).line)[clause];
  const [set, square] = [setEntries(setup, clause, moment), squareOf(moment)];
  const standing = setEntries(setup, clause, { ...moment, stale: [] });
  const isTested = clause !== "rising" || setup.mistake !== "one-diagonal";
  const length = clause === "straight" ? setup.n : 2 * setup.n - 1;
  const cells = range(length).map((index): Cell => {
    const covers = (other: Square) => entryOf(setup, clause, other) === index;
    const [on, here] = [set.has(index), square && covers(square)];
    const stale = on && !standing.has(index);
    const refuses = on && here && isTested && moment.snapshot.event?.kind === "reject";
    const label = words.flag[stale ? "stale" : on ? "on" : "off"]({ entry: `${name}[${index}]` });
    return { text: index, label, looks: { on, here, stale, refuses }, covers };
  });
  return { name, clause, note: isTested ? working(scene, clause) : words.untested, cells };
}

function sightline({ setup, moment, words }: Scene, clause: Clause, order: number): Strip {
  const { queens, event } = moment.snapshot;
  const read = moment.sightlines[order];
  const cells = (read ?? []).map(({ row, col }): Cell => {
    const covers = (other: Square) => isSameSquare(other, { row, col });
    const on = queens.some(covers);
    const label = words.flag[on ? "on" : "off"]({ entry: `board[${row}][${col}]` });
    return { text: `${row},${col}`, label, looks: { on, refuses: on }, covers };
  });
  const why = read ? "edge" : event?.kind === "reject" ? "returned" : "idle";
  return { name: words[setup.by][clause], clause, note: cells.length ? "" : words.unread[why], cells };
}

/** The masks of the innermost call, which leave the pins to `blocked`. */
function masks({ setup, moment, words }: Scene): Strip[] {
  const { line, index, ordered } = axesOf(setup.by);
  const level = moment.levels.at(-1);
  const at = level?.line ?? -1;
  const squareAt = (bit: number) => {
    const [row, col] = ordered(at, bit);
    return { row, col };
  };
  const mask = (name: string, isSet: (square: Square) => boolean, note = ""): Strip => {
    const bits = range(at < 0 ? 0 : setup.n).map((bit) => Number(isSet(squareAt(bit))));
    const list = numbers(name, bits, (on, bit) => ({
      looks: { on },
      covers: (square) => square[line] === at && square[index] === bit,
    }));
    return { ...list, note };
  };
  const attackedBy = (queens: Square[], clause: Clause) => (square: Square) =>
    queens.some((queen) => entryOf(setup, clause, queen) === entryOf(setup, clause, square));
  const placed = moment.snapshot.queens.filter((queen) => !includesSquare(setup.pins, queen));
  const variables = { ...arrayNames(line), straight: `${index}s` };
  const isBlocked = (square: Square) => CLAUSES.some((clause) => attackedBy(setup.pins, clause)(square));
  const isLeft = (square: Square) => Boolean((level?.pending ?? 0) & (1 << square[index]));
  return [
    ...CLAUSES.map((clause) => ({ ...mask(variables[clause], attackedBy(placed, clause)), clause })),
    ...(setup.pins.length ? [mask("blocked", isBlocked)] : []),
    mask("safe", isLeft, at < 0 ? words.full : words.safe({ variable: `${line} = ${at}` })),
  ];
}

function attackers({ setup, moment, words }: Scene): Strip {
  const { line, index } = axesOf(setup.by);
  const { line: at = -1, counts = [] } = moment.conflicts ?? {};
  const fewest = Math.min(...counts);
  const list = numbers("counts", counts, (count, along) => ({
    looks: { on: count === fewest, here: squareOf(moment)?.[index] === along },
    covers: (square) => square[line] === at && square[index] === along,
  }));
  const note = at < 0 ? words.noRepair : words.attackers({ variable: `${line} = ${at}` });
  return { ...list, note };
}

function ownStrips(scene: Scene): Strip[] {
  switch (scene.setup.algorithm) {
    case "arrays":
      return CLAUSES.map((clause) => flags(scene, clause));
    case "scan":
      return CLAUSES.map((clause, order) => sightline(scene, clause, order));
    case "bitmask":
      return masks(scene);
    case "min-conflicts":
      return [attackers(scene)];
    default:
      return [];
  }
}

/** The code panel shows `queens` too, so beside it this one gives the room to the rest. */
export function stripsOf(scene: Scene, isBesideCode: boolean): Strip[] {
  const own = ownStrips(scene);
  return isBesideCode && own.length > 0 ? own : [...own, queens(scene)];
}
