// Works out the tasks of a worksheet, with their answers. They are all small, so nothing here is sliced.

import {
  boardSvg,
  firstBranch,
  type Labels,
  type Moment,
  type Palette,
  type Setup,
  type Snapshot,
  Source,
  type Square,
  TRAITS,
  treeSvg,
} from "../../toolkit.js";

const [MOVES, REPAIRS] = [12, 6];
/** The widest board, and the most leaves, that leave room to write in a tree's nodes and a table's cells. */
export const WIDEST = 8;
const LEAVES = 8;
/** Pixels: a board, the width of a page, and the most for a tree's level and for all its levels. */
const [BOARD, PAGE, LEVEL, TALLEST] = [200, 700, 140, 820];

/** Paper is white whatever the theme, and may be printed without colour. */
const PAPER: Palette = {
  surface: "#fff",
  text: "#000",
  muted: "#444",
  "light-square": "#fafafa",
  "dark-square": "#dcdcdc",
  safe: "#fff",
  shade: "#777",
  queen: "#000",
  "queen-edge": "#fff",
  accent: "#2143bd",
  bad: "#ad1424",
  good: "#0a6634",
  straight: "#2f45c8",
  falling: "#00645c",
  rising: "#964000",
};

export interface Move {
  /** Its place in a dry run, from 1; for a repair, its step. */
  number: number;
  kind: "place" | "remove";
  square: Square;
  moment: Moment;
  picture: string;
}

export interface Tree {
  blank: string;
  key: string;
  /** The search's last step, if the picture has the whole tree. */
  end: Snapshot | null;
}

export interface Tasks {
  setup: Setup;
  start: Moment;
  blankBoard: string;
  /** The first moves or, of a local search, the first that lift a queen to repair her line. */
  moves: Move[];
  tree: Tree | null;
}

/** Only the queens: no shading gives an answer away, or uses up ink. */
const plainBoard = (source: Source, labels: Labels, lit: Square[] = []) =>
  boardSvg(source, PAPER, BOARD, { labels, lit, quiz: true, still: true });

/** The moves of a search, one at a time, without their pictures. */
function* movesOf(source: Source) {
  while (source.turn({ to: "step", value: source.step + 1 }) === "arrived") {
    const moment = source.moment();
    const { event } = moment.snapshot;
    if (event?.kind === "place" || event?.kind === "remove")
      yield { kind: event.kind, square: event, moment };
  }
}

function dryRunOf(source: Source, labels: Labels): Move[] {
  const moves: Move[] = [];
  for (const move of movesOf(source)) {
    moves.push({ ...move, number: moves.length + 1, picture: plainBoard(source, labels, [move.square]) });
    if (moves.length === MOVES) break;
  }
  return moves;
}

/** Different boards from which a local search has lifted a queen, and then put her back, in its first attempt. */
function repairsOf(source: Source, labels: Labels): Move[] {
  const repairs = new Map<string, Move>();
  let lifted: Move | undefined;
  for (const move of movesOf(source)) {
    if (repairs.size === REPAIRS || (lifted && move.kind === "remove")) break;
    if (lifted) repairs.set(JSON.stringify(lifted.moment.snapshot.queens), lifted);
    lifted =
      move.kind === "remove"
        ? { ...move, number: source.step, picture: plainBoard(source, labels, [move.square]) }
        : undefined;
  }
  return [...repairs.values()];
}

function treeOf(source: Source, labels: Labels): Tree | null {
  const branch = firstBranch(source, LEAVES);
  if (!branch) return null;
  const size = [PAGE, Math.min(LEVEL * branch.levels, TALLEST)] as const;
  const [blank = "", key = ""] = (["blank", "key"] as const).map((form) =>
    treeSvg(source, PAPER, size, { camera: branch.camera, form, labels }),
  );
  const isWhole = branch.depth === 0 && source.turn({ to: "end" }) === "arrived";
  return { blank, key, end: isWhole ? source.snapshot() : null };
}

export function tasksOf(setup: Setup, chosen: Labels): Tasks {
  // Answers name squares, so a sheet's boards always have their numbers.
  const labels = chosen === "none" ? "1" : chosen;
  const source = Source.search(setup);
  const tasks = {
    setup,
    start: source.moment(),
    blankBoard: plainBoard(source, labels),
    moves: (TRAITS[setup.algorithm].local ? repairsOf : dryRunOf)(source, labels),
    tree: setup.n <= WIDEST ? treeOf(source, labels) : null,
  };
  source.free();
  return tasks;
}
