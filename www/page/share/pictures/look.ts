// The colours and words that a picture is drawn with.

import {
  type BoardLook,
  classes,
  describePosition,
  INKS,
  type Names,
  namesOf,
  narrate,
  type Palette,
  type Source,
} from "../../../toolkit.js";
import { boardWords } from "../../state/words.js";
import { type Draft, isDarkTheme } from "../draft.js";

export const FONT = "system-ui, Helvetica, Arial, sans-serif";

export interface Look {
  n: number;
  palette: Palette;
  board: BoardLook;
  names: Names;
  /** The sentence for a source's step. */
  caption(source: Source): string;
}

export function blankCanvas(width: number, height = width): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** The element's own colours, in the hexadecimal that every program reads. */
function paletteOf(dark: boolean): Palette {
  const [probe, pen] = [document.body.appendChild(document.createElement("i")), blankCanvas(1)];
  probe.className = classes("root inks", { dark });
  const styles = getComputedStyle(probe);
  const inks = INKS.map((ink) => {
    pen.fillStyle = styles.getPropertyValue(`--${ink}`);
    pen.fillRect(0, 0, 1, 1);
    const levels = [...pen.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    return [ink, `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`];
  });
  probe.remove();
  return Object.fromEntries(inks);
}

export function lookOf(draft: Draft): Look {
  const { shown, isPosition } = draft.subject;
  const { n, labels, indices, marks } = shown;
  const words = boardWords.peek();
  const names = namesOf(n, labels, words);
  return {
    n,
    palette: paletteOf(isDarkTheme(draft)),
    board: { labels, indices, hints: marks, still: isPosition, font: FONT },
    names,
    caption: (source) =>
      (isPosition ? describePosition : narrate)({
        moment: source.moment(),
        setup: source.setup,
        words,
        names,
      }),
  };
}
