// A GIF's colour table. It is mixed from the inks, since one learnt from a frame would lack the
// colours of later frames, and learning it would block the page.

import { nearestColorIndex } from "gifenc/src/index.js";
import { INKS } from "../../toolkit.js";
import { blankCanvas } from "./pictures.js";

/** The index that lets the frame before show through. */
export const UNCHANGED = 0;
/** How strongly the scene tints an attacked square, and a solved one. */
const TINTS = { shade: 0.38, good: 0.3 };
/** For smoothed edges and faint marks. */
const STRENGTHS = [0.25, 0.45, 0.65, 0.85];

export class GifColours {
  readonly table: number[][];
  readonly #colours: number[][];
  readonly #indices = new Map<number, number>();

  constructor(palette: string[]) {
    const pen = blankCanvas(1);
    const ink = (name: string) => {
      pen.fillStyle = palette[INKS.indexOf(name)] as string;
      pen.fillRect(0, 0, 1, 1);
      return [...pen.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    };
    const blends = (unders: number[][], overs: number[][], strengths: number[]) =>
      unders.flatMap((under) =>
        overs.flatMap((over) =>
          strengths.map((strength) =>
            under.map((level, channel) => Math.round(level + ((over[channel] as number) - level) * strength)),
          ),
        ),
      );
    const squares = ["light-square", "dark-square"].map(ink);
    const tinted = Object.entries(TINTS).flatMap(([name, tint]) => blends(squares, [ink(name)], [tint]));
    const grounds = [ink("surface"), ink("queen-edge"), ...squares, ...tinted];
    const marks = ["muted", "queen", "queen-edge", "accent", "bad", "good"].map(ink);
    this.#colours = [...grounds, ...marks, ...blends(grounds, marks, STRENGTHS)];
    this.table = [[0, 0, 0], ...this.#colours];
  }

  /** `pixel` is a canvas's four bytes read as one number. Never gives `UNCHANGED`. */
  indexOf(pixel: number): number {
    let index = this.#indices.get(pixel);
    if (index === undefined) {
      index = 1 + nearestColorIndex(this.#colours, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
      this.#indices.set(pixel, index);
    }
    return index;
  }
}
