// Pictures of the board, on a canvas or as SVG.

import { type Detail, INKS, type Ink } from "./definitions.js";
import { packSquares, type Square, unpackSquares } from "./events.js";
import * as wasm from "./generated/core/queenstep.js";
import type { Source } from "./source.js";

export { BOARD_MARGINS, INKS, QUEEN_PATH } from "./definitions.js";

export type Attack = wasm.Attack;
export type { Ink };
export type Labels = wasm.Labels;
/** A computed CSS colour for each ink. */
export type Palette = Record<Ink, string>;

/** What any picture may be told. */
export interface Look {
  labels?: Labels;
  /** Canvas pixels for each CSS pixel. */
  scale?: number;
  /** A CSS font family. */
  font?: string;
}

export interface BoardLook extends Look {
  /** The faster the steps come, the less may be shown, or it would flash. */
  detail?: Detail;
  /** How far the step's animation has got, from 0 to 1. In a blur, the seconds since the last frame. */
  phase?: number;
  /** Prints `row + col`, or `row - col + n - 1`, in every square. */
  indices?: wasm.Indices;
  /** Hides all that tells which squares are safe, or which comes next. */
  quiz?: boolean;
  /** Shows a position, and not the step that led to it. */
  still?: boolean;
  lit?: readonly Square[];
  hints?: readonly Square[];
  pointer?: Square | null;
  /** A dragged queen. Her middle is in squares from the board's top left corner. */
  carried?: { from?: Square; x: number; y: number } | null;
}

export const inOrder = (palette: Palette) => INKS.map((ink) => palette[ink]);

/** Nothing fills a canvas, so that the page shows through. */
export function clear(context: CanvasRenderingContext2D): void {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
}

/** Paints one board, and remembers enough of its last steps to show queens coming and going. */
export class Painter {
  #painter = new wasm.BoardPainter();

  /** Notes that the source is at a new step. */
  moved(source: Source): void {
    this.#painter.moved(source.cursor);
  }

  /** The board fills the canvas's width. */
  board(context: CanvasRenderingContext2D, source: Source, palette: Palette, look: BoardLook = {}): void {
    clear(context);
    this.#painter.paint(context, source.cursor, inOrder(palette), context.canvas.width, look);
  }

  free(): void {
    this.#painter.free();
  }
}

/** The board as the canvas shows it, with no background. */
export function boardSvg(source: Source, palette: Palette, size: number, look: BoardLook = {}): string {
  return wasm.boardSvg(source.cursor, inOrder(palette), size, look);
}

/** The attacks on a square by the queens who stand on the source's board. */
export function attacksOn(source: Source, { row, col }: Square): Attack[] {
  return wasm.attacksOn(source.cursor, row, col);
}

export const rowLabel: (n: number, row: number, labels: Labels) => string = wasm.rowLabel;
export const columnLabel: (col: number, labels: Labels) => string = wasm.columnLabel;

/** A board under each symmetry: four clockwise turns from none, then each of those mirrored. */
export function symmetricImages(n: number, queens: readonly Square[]): Square[][] {
  const packed = packSquares(queens);
  return Array.from({ length: 8 }, (_, symmetry) => unpackSquares(wasm.symmetricImage(n, packed, symmetry)));
}
