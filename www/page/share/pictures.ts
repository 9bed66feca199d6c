// One step as a still picture, drawn from the scene that the canvas shows.

import { boardSvg, h, narrate, Painter, type Source } from "../../toolkit.js";
import { escapeMarkup } from "./markup.js";

const NO_SQUARES = new Uint16Array();

export function altText(source: Source): string {
  const moment = source.moment();
  return `${moment.n}-queens board at step ${source.step}. ${narrate(moment, source.setup)}`;
}

export function blankCanvas(size: number): CanvasRenderingContext2D {
  const canvas = h("canvas", { width: size, height: size });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export function paintBoard(pen: CanvasRenderingContext2D, source: Source, palette: string[], sparse = false) {
  const painter = new Painter(palette);
  painter.board(pen, source.cursor, pen.canvas.width, Number(sparse), 1, NO_SQUARES, NO_SQUARES);
  painter.free();
}

export function pngOf(source: Source, palette: string[], size: number): Promise<Blob> {
  const pen = blankCanvas(size);
  paintBoard(pen, source, palette);
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The browser made no PNG.")))),
  );
}

export function svgOf(source: Source, palette: string[], size: number): Blob {
  const title = ` role="img"><title>${escapeMarkup(altText(source))}</title>`;
  return new Blob([boardSvg(source, palette, size).replace(">", () => title)], { type: "image/svg+xml" });
}
