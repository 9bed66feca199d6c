// Pictures of the search tree, on a canvas or as SVG.

import { NEIGHBOURS } from "./definitions.js";
import * as wasm from "./generated/core/queenstep.js";
import { clear, inOrder, type Look, type Palette } from "./painter.js";
import type { Goal, Source } from "./source.js";

export type Camera = wasm.Camera;
export type TreeView = wasm.TreeView;
export type FirstBranch = wasm.FirstBranch;
export type Neighbour = (typeof NEIGHBOURS)[number];

export const WHOLE_TREE: Camera = { centre: 0.5, zoom: 1 };

export interface TreeLook extends Look {
  /** With none, the view follows the search, or shows the whole tree if that fits. */
  camera?: Camera;
  /** The search at its present step, the search when it is over, or empty boards to fill in. */
  form?: wasm.Form;
  /** Numbers the nodes in the order of their visits. */
  order?: boolean;
  /** Gives the number of nodes at each level, where it is known. */
  counts?: boolean;
}

function goalAt(node: wasm.TreeNode | undefined): Goal | undefined {
  if (!node) return undefined;
  return node.step === undefined ? { to: "board", queens: node.queens } : { to: "step", value: node.step };
}

/** Paints trees, and keeps the last small one that it has walked. */
export class TreePainter {
  #painter = new wasm.TreePainter();

  /** Fills the canvas. Gives nothing for a local search, or a recording whose queens are not a stack. */
  paint(
    context: CanvasRenderingContext2D,
    source: Source,
    palette: Palette,
    look: TreeLook = {},
  ): TreeView | undefined {
    const view = this.layOut(source, context.canvas, look);
    clear(context);
    this.#painter.paint(context, inOrder(palette), look);
    return view;
  }

  /** How it would be painted. */
  layOut(source: Source, size: { width: number; height: number }, look: TreeLook = {}): TreeView | undefined {
    return this.#painter.draw(source.cursor, size.width, size.height, look);
  }

  /** The way to the last picture's nearest node within `reach` of a point, all in canvas pixels. */
  nodeNear(x: number, y: number, reach: number): Goal | undefined {
    return goalAt(this.#painter.nodeNear(x, y, reach));
  }

  neighbour(source: Source, which: Neighbour): Goal | undefined {
    return goalAt(this.#painter.neighbour(source.cursor, NEIGHBOURS.indexOf(which)));
  }

  free(): void {
    this.#painter.free();
  }
}

function withPainter<T>(use: (painter: wasm.TreePainter) => T): T {
  const painter = new wasm.TreePainter();
  try {
    return use(painter);
  } finally {
    painter.free();
  }
}

/** The tree as the canvas shows it, with no background; nothing where there is no tree. */
export function treeSvg(
  source: Source,
  palette: Palette,
  [width, height]: readonly [number, number],
  look: TreeLook = {},
): string | undefined {
  return withPainter((painter) => {
    painter.draw(source.cursor, width, height, look);
    return painter.svg(inOrder(palette), width, height, look);
  });
}

/** The first branch with at most so many leaves, which is the whole tree if that is small enough. */
export function firstBranch(source: Source, leaves: number): FirstBranch | undefined {
  return withPainter((painter) => painter.firstBranch(source.cursor, leaves));
}
