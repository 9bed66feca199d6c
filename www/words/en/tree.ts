import { number, plural } from "./grammar.js";

const fullBoards = (count: bigint) => plural(count, { one: "# full board", other: "# full boards" });

export const tree = {
  picture: "Search tree",
  howTo: "Search tree. Arrows go from node to node, Shift with arrows pans, plus and minus zoom.",
  follow: "Follow",
  whole: "Whole tree",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  numbers: "Numbers",
  order: "Order of visits",
  counts: "Nodes at each level",
  uncounted: "This tree is too large to count level by level.",
  /** What to read from the picture, where there is no cut to speak of. */
  key: {
    refusals: "Each ✕ is a square refused.",
    deadEnds: "Each ✕ is a dead end.",
    bands: "Each band is a level. Green leads to solutions.",
    measuring: "Until the tree is measured, this is the present path.",
    path: "The tree is too large to draw, so this is the present path.",
  },
  skips: ({ boards }: { boards: bigint }) => `This cut skips ${fullBoards(boards)}.`,
  ruledOut: ({ boards, all }: { boards: bigint; all: bigint }) =>
    `Ruled out so far: ${number(boards)} of ${fullBoards(all)}.`,
  none: {
    local: "Min-conflicts has no tree. It repairs one full board, and never backtracks.",
    position: "A position has no tree. There is one once a search runs.",
    recording:
      "These moves make no tree: the queens do not come off in the reverse of the order in which they went on.",
  },
};
