// The first step at which a search departs from what backtracking must do.

import { attacks, boardKey, type Square, upTo } from "../rules.js";
import { lastQueen, type Move, type Node } from "./tree.js";

export type Misstep =
  | { kind: "attacked"; square: Square; attacker: Square }
  | { kind: "passed-over"; square: Square }
  /** The search ended with this queen standing and squares in her line untried. */
  | { kind: "left-standing"; square: Square }
  /** Her placing makes a board that has been seen before. */
  | { kind: "again"; square: Square };

export interface Inquiry {
  n: number;
  /** Attacked queens that were only tried, or that a search which tests full boards is free to place. */
  isExcused(node: Node): boolean;
  /** Whether the search must try this square if it is safe. */
  isOwed(square: Square): boolean;
  /** The program ran to its end, and was not meant to stop at a solution. */
  isFinished: boolean;
  /** Coming back to a board is the fault: the program never ends, or repeats its answers. */
  goesRound: boolean;
}

/** The safe squares below a node that were never tried. */
function untried(node: Node, { n, isOwed }: Inquiry): Square[] {
  const row = node.queens.length;
  const isTried = (col: number) => node.children.some((child) => lastQueen(child).col === col);
  const squares =
    row < n && node.isLegal
      ? upTo(n)
          .map((col) => ({ row, col }))
          .filter(isOwed)
      : [];
  return squares.filter(
    (square) => !isTried(square.col) && !node.queens.some((queen) => attacks(queen, square)),
  );
}

const goesLeftToRight = ({ children }: Node): boolean =>
  children.every(
    (child, index) => index === 0 || lastQueen(children[index - 1] as Node).col <= lastQueen(child).col,
  );

/** The misstep, and how many moves are made before it can be seen. */
export function firstMisstep(
  moves: readonly Move[],
  root: Node,
  inquiry: Inquiry,
): [Misstep, number] | undefined {
  const isInOrder = moves.every(({ node }) => goesLeftToRight(node)) && goesLeftToRight(root);
  const seen = new Set<string>();
  let standing = root;
  for (const [index, { kind, node }] of moves.entries()) {
    const [square, parent] = [lastQueen(node), node.parent as Node];
    standing = kind === "place" ? node : parent;
    const skipped =
      kind === "remove"
        ? untried(node, inquiry)
        : untried(parent, inquiry).filter(({ col }) => isInOrder && col < square.col);
    if (skipped[0]) return [{ kind: "passed-over", square: skipped[0] }, index];
    if (kind === "remove") continue;
    const attacker = parent.queens.find((queen) => attacks(queen, square));
    if (attacker && !inquiry.isExcused(node)) return [{ kind: "attacked", square, attacker }, index + 1];
    const key = boardKey(node.queens);
    if (inquiry.goesRound && seen.has(key)) return [{ kind: "again", square }, index + 1];
    seen.add(key);
  }
  if (!inquiry.isFinished) return undefined;
  const [square] = untried(standing, inquiry);
  if (square) return [{ kind: "passed-over", square }, moves.length];
  for (let node = standing; node.parent; node = node.parent) {
    if (untried(node.parent, inquiry).length > 0)
      return [{ kind: "left-standing", square: lastQueen(node) }, moves.length];
  }
  return undefined;
}
