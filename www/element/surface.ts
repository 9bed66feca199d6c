import { Painter } from "../engine/painter.js";
import { h } from "./dom.js";

/** Beyond this a canvas costs more to fill than it gains in sharpness. */
const MOST_PIXELS = 2400;

/** A canvas with its painter. */
export class Surface {
  readonly canvas = h("canvas", { "aria-hidden": "true" });
  readonly context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  readonly painter: Painter;
  /** Canvas pixels for each CSS pixel. */
  scale = 1;

  constructor(palette: string[]) {
    this.painter = new Painter(palette);
  }

  /** Gives it a pixel for each that it covers on the screen, under any zoom or transform. */
  fit(): void {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    // A hidden canvas has no size, but may yet be printed.
    const shown = [box.width || 300, box.height || 300] as const;
    const ratio = Math.min(devicePixelRatio, MOST_PIXELS / Math.max(...shown));
    const [width, height] = [Math.round(shown[0] * ratio), Math.round(shown[1] * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.scale = width / (canvas.clientWidth || width);
  }
}
