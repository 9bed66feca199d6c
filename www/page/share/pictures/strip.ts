// The dry run: a small board after each move, as it would be written out by hand.

import { boardSvg, nextTask, type Source, type TaskOptions } from "../../../toolkit.js";
import { words } from "../../state/words.js";
import { escapeMarkup, tag } from "../markup.js";
import { FONT, type Look } from "./look.js";
import { SHORT, type Span } from "./span.js";

export const MOST_BOARDS = SHORT + 1;
const MOST_IN_A_ROW = 6;
/** Pixels. */
const [BOARD, GAP, LABEL] = [170, 14, 26];

function moveOf(source: Source, { names }: Look): string {
  const [{ step, event }, { moves }] = [source.snapshot(), words.peek().share];
  if (!event) return moves.start;
  if (event.row !== undefined) return moves[event.kind]({ step, square: names.brief(event) });
  const isClaim = event.kind === "solution" && (!source.setup || source.setup.mistake);
  return moves[isClaim ? "claim" : event.kind]({ step });
}

function cell(source: Source, look: Look): string {
  const move = moveOf(source, look);
  const label = tag("text", {
    x: BOARD / 2,
    y: BOARD + LABEL * 0.7,
    fill: look.palette.text,
    "font-family": FONT,
    "font-size": Math.min(15, Math.floor((1.8 * BOARD) / move.length)),
    "text-anchor": "middle",
  });
  return `${boardSvg(source, look.palette, BOARD, look.board)}${label}${escapeMarkup(move)}</text>`;
}

/** A refusal moves no queen, so it gets a board only at an end of the span. It says where it stopped. */
export async function drawStrip(source: Source, { first, last }: Span, look: Look, task: TaskOptions) {
  const cells: string[] = [];
  for (let step = first; step <= last && cells.length < MOST_BOARDS; step++) {
    await source.seek(step, task);
    const { event, done } = source.snapshot();
    if (event?.kind === "reject" && step !== first && step !== last) continue;
    cells.push(cell(source, look));
    if (done) break;
    await nextTask();
  }
  const rows = Math.ceil(cells.length / MOST_IN_A_ROW);
  const columns = Math.ceil(cells.length / rows);
  const [across, down] = [BOARD + GAP, BOARD + LABEL + GAP];
  const placed = cells.map((drawing, index) => {
    const [x, y] = [GAP + (index % columns) * across, GAP + Math.floor(index / columns) * down];
    return `<g transform="translate(${x} ${y})">${drawing}</g>`;
  });
  return {
    drawing: placed.join(""),
    width: columns * across + GAP,
    height: rows * down + GAP,
    last: source.step,
  };
}
