// The tree that a run of positions walks.

import { attacks, type Square } from "../rules.js";
import type { Position } from "./readings.js";

export interface Node {
  queens: Square[];
  /** No two of its queens attack each other. */
  isLegal: boolean;
  /** Nothing attacks its latest queen. */
  isSafe: boolean;
  parent?: Node;
  children: Node[];
  /** The same queens were placed in the same order before. */
  isRepeat: boolean;
}

export interface Move {
  kind: "place" | "remove";
  node: Node;
  line: number;
}

export interface Walk {
  root: Node;
  moves: Move[];
  nodes: Node[];
  /** How often several queens came at once, as they never do in a depth-first search. */
  jumps: number;
}

export const lastQueen = (node: Node): Square => node.queens.at(-1) as Square;

export const isSolved = (node: Node | undefined, n: number): boolean =>
  !!node?.isLegal && node.queens.length === n;

export function walk(positions: readonly Position[]): Walk {
  const root: Node = { queens: [], isLegal: true, isSafe: true, children: [], isRepeat: false };
  const result: Walk = { root, moves: [], nodes: [], jumps: 0 };
  const seen = new Set<string>();
  let node = root;
  for (const { queens, line } of positions) {
    const isKept = ({ row, col }: Square, index: number) =>
      queens[index]?.row === row && queens[index].col === col;
    for (; node.parent && !node.queens.every(isKept); node = node.parent)
      result.moves.push({ kind: "remove", node, line });
    const added = queens.slice(node.queens.length);
    if (added.length > 1) result.jumps++;
    for (const queen of added) {
      const parent: Node = node;
      const standing = [...parent.queens, queen];
      const key = standing.map(({ row, col }) => row * 32 + col).join();
      const isSafe = !parent.queens.some((other) => attacks(other, queen));
      node = {
        queens: standing,
        isLegal: parent.isLegal && isSafe,
        isSafe,
        parent,
        children: [],
        isRepeat: seen.has(key),
      };
      seen.add(key);
      parent.children.push(node);
      result.nodes.push(node);
      result.moves.push({ kind: "place", node, line });
    }
  }
  return result;
}
