// Each algorithm's own state, as strips of cells. Numbers here are the code's, so they count from 0.

import { includesSquare, type Square } from "../../engine/events.js";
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
  /** How many cells it may come to have, so that its height is steady. */
  room: number;
  isCurrent?: boolean;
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
  return { ...list, note: words[setup.by].queens, room: setup.n };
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
  const room = clause === "straight" ? setup.n : 2 * setup.n - 1;
  const cells = range(room).map((index): Cell => {
    const covers = (other: Square) => entryOf(setup, clause, other) === index;
    const [on, here] = [set.has(index), square && covers(square)];
    const stale = on && !standing.has(index);
    const refuses = on && here && isTested && moment.snapshot.event?.kind === "reject";
    const label = words.flag[stale ? "stale" : on ? "on" : "off"]({ entry: `${name}[${index}]` });
    return { text: index, label, looks: { on, here, stale, refuses }, covers };
  });
  return { name, clause, note: isTested ? working(scene, clause) : words.untested, cells, room };
}

function sightline({ setup, moment, words, names }: Scene, clause: Clause, order: number): Strip {
  const { queens, event } = moment.snapshot;
  const read = moment.sightlines[order];
  const cells = (read ?? []).map((square): Cell => {
    const on = includesSquare(queens, square);
    const label = words.read[on ? "queen" : "empty"]({ square: names.square(square) });
    const covers = (other: Square) => includesSquare([square], other);
    return { text: names.brief(square), label, looks: { on, refuses: on }, covers };
  });
  const unread = event?.kind === "reject" ? words.read.returned : words.read.idle;
  const note = read ? words.read.count({ count: read.length }) : unread;
  return { name: words[setup.by][clause], clause, note, cells, room: setup.n - 1 };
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
    return { ...list, note, room: setup.n };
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

function attackers({ setup, moment, words, names }: Scene): Strip {
  const { line, index } = axesOf(setup.by);
  const { line: at = -1, counts = [] } = moment.conflicts ?? {};
  const fewest = Math.min(...counts);
  const list = numbers("counts", counts, (count, along) => ({
    looks: { on: count === fewest, here: squareOf(moment)?.[index] === along },
    covers: (square) => square[line] === at && square[index] === along,
  }));
  const note = at < 0 ? words.noRepair : words[setup.by].attackers({ line: names.line(setup.by, at) });
  return { ...list, note, room: setup.n };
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

export const stripsOf = (scene: Scene): Strip[] => [...ownStrips(scene), queens(scene)];
