// Pictures as SVG.

import { type Square, unpackSquares } from "./events.js";
import * as wasm from "./generated/core/queenstep.js";
import type { Source } from "./source.js";

export function attackersOf(source: Source, { row, col }: Square): Square[] {
  return unpackSquares(wasm.attackers(source.cursor, row * 32 + col));
}

function svgDocument(width: number, height: number, elements: string): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${elements}</svg>`;
}

/** The board as the canvas shows it. The palette must hold computed colours, not typed text. */
export function boardSvg(source: Source, palette: string[], size: number, sparse = false): string {
  return svgDocument(size, size, wasm.boardSvg(source.cursor, palette, size, sparse));
}

/** A stretch of a measured search's tree, between two shares of its width. */
export function treeSvg(
  source: Source,
  palette: string[],
  [width, height]: [number, number],
  [from, to]: [number, number],
  blank: boolean,
): string {
  return svgDocument(width, height, wasm.treeSvg(source.cursor, palette, width, height, from, to, blank));
}
