import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStage } from "../model/stage.js";

/** Beyond this a canvas costs more to fill than it gains in sharpness. */
const MOST_PIXELS = 2400;

export interface Surface {
  context: CanvasRenderingContext2D;
  /** Canvas pixels for each CSS pixel. */
  scale: number;
}

/**
 * Keeps a canvas at one pixel for each that it covers on the screen, under any zoom or transform. The
 * signal changes whenever the canvas has been resized, and so needs painting.
 */
export function useSurface() {
  const { surroundings } = useStage();
  const ref = useRef<HTMLCanvasElement>(null);
  const surface = useSignal<Surface | null>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const fit = () => {
      const box = canvas.getBoundingClientRect();
      // A hidden canvas has no size, but may yet be printed.
      const shown = [box.width || 300, box.height || 300] as const;
      const ratio = Math.min(surroundings.view.devicePixelRatio, MOST_PIXELS / Math.max(...shown));
      const [width, height] = [Math.round(shown[0] * ratio), Math.round(shown[1] * ratio)];
      if (surface.peek() && canvas.width === width && canvas.height === height) return;
      Object.assign(canvas, { width, height });
      surface.value = {
        context: canvas.getContext("2d") as CanvasRenderingContext2D,
        scale: width / (canvas.clientWidth || width),
      };
    };
    const sizes = new surroundings.view.ResizeObserver(fit);
    sizes.observe(canvas);
    const stopFitting = surroundings.zooms.subscribe(fit);
    return () => {
      sizes.disconnect();
      stopFitting();
    };
  }, []);
  return { ref, surface };
}
