// One frame of a GIF: the board, with the tree beside it and the caption under it.

import { detailAt, Painter, type Source, TreePainter } from "../../../toolkit.js";
import type { GifPlan } from "./gif-plan.js";
import { blankCanvas, FONT, type Look } from "./look.js";

/** A line may break at a space, or after any Chinese character. */
const PIECES = /\p{sc=Han}\p{P}*\s*|[^\s\p{sc=Han}]+\s*/gu;
const LINE_HEIGHT = 1.3;

function wrapped(pen: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of text.match(PIECES) ?? []) {
    const longer = (lines.at(-1) ?? "") + piece;
    if (lines.length && pen.measureText(longer.trim()).width <= width) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

/** A long sentence is set smaller, until it fits. */
function writeCaption(pen: CanvasRenderingContext2D, text: string, { width, height, size }: GifPlan): void {
  const room = height - size;
  let [type, lines] = [Math.round(room / 3.6) + 1, [] as string[]];
  do {
    pen.font = `${--type}px ${FONT}`;
    lines = wrapped(pen, text, width * 0.94);
  } while (lines.length * type * LINE_HEIGHT > room);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const [index, line] of lines.entries())
    pen.fillText(
      line.trim(),
      width / 2,
      size + room / 2 + (index - (lines.length - 1) / 2) * type * LINE_HEIGHT,
    );
}

/** Paints a source's step over the whole of a canvas of the plan's size. */
export function framePainter(plan: GifPlan, { palette, board, caption }: Look) {
  const { size, width, height } = plan;
  const [part, boards, trees] = [blankCanvas(size), new Painter(), new TreePainter()];
  const detail = detailAt(plan.speed);
  const paint = (pen: CanvasRenderingContext2D, source: Source): void => {
    pen.fillStyle = palette.surface;
    pen.fillRect(0, 0, width, height);
    boards.board(part, source, palette, { ...board, detail });
    pen.drawImage(part.canvas, 0, 0);
    if (plan.withTree && trees.paint(part, source, palette, { labels: board.labels, font: FONT }))
      pen.drawImage(part.canvas, size, 0);
    pen.fillStyle = palette.text;
    if (plan.withCaption) writeCaption(pen, caption(source), plan);
  };
  const free = () => {
    boards.free();
    trees.free();
  };
  return { paint, free };
}
