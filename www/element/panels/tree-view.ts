// Keeps the tree's canvas painted, through a camera that follows the search or that the reader has chosen.

import { effect, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Camera, type TreeLook, TreePainter, type TreeView, WHOLE_TREE } from "../../engine/tree.js";
import { useStage } from "../model/stage.js";
import { useOwned, useSignalFor } from "../widgets/hooks.js";
import { type Surface, useSurface } from "../widgets/surface.js";
import { useTurns } from "../widgets/turns.js";
import { canGlide, glide, holding, keeping } from "./tree-camera.js";

/** The text size, in CSS pixels, at which the tree's marks have their natural size. */
const NATURAL_TEXT = 15;

/** Reading a style makes the browser lay out the page, so it is done once for each size of the canvas. */
const scales = new WeakMap<Surface, number>();

/** Canvas pixels for each of the tree's, whose marks grow with the text. */
function scaleOf(surface: Surface, view: Window): number {
  if (!scales.has(surface)) {
    const text = Number.parseFloat(view.getComputedStyle(surface.context.canvas).fontSize) || NATURAL_TEXT;
    scales.set(surface, (surface.scale * text) / NATURAL_TEXT);
  }
  return scales.get(surface) as number;
}

export function useTreeView() {
  const { player, settings, surroundings, moment, detail, paints } = useStage();
  const { ref, surface } = useSurface();
  const painter = useOwned(() => new TreePainter(), []);
  /** With none, the view follows the search. */
  const chosen = useSignalFor<Camera | null>(null, [player.source.value]);
  const numbers = useSignal({ order: false, counts: false });
  /** How it was last painted: undefined where there is no tree, and null until that is known. */
  const view = useSignal<TreeView | undefined | null>(null);

  const shown = player.source.value;
  const isDue = useTurns(1, [shown]) > 0;

  useLayoutEffect(() => {
    if (!isDue) return;
    let aim: Camera | undefined;
    return effect(() => {
      const [target, colours, source, { snapshot }] = [
        surface.value,
        paints.value,
        player.source.value,
        moment.value,
      ];
      // Its layout depends on whether it has been measured.
      player.whole.value;
      if (!target || !colours || source !== shown) return;
      const { context } = target;
      const look: TreeLook = {
        ...numbers.value,
        labels: settings.value.labels,
        scale: scaleOf(target, surroundings.view),
        font: colours.font,
      };
      const paint = (camera?: Camera) => {
        view.value = painter.paint(context, source, colours.palette, { ...look, camera });
      };
      const isOver = snapshot.done && snapshot.event?.kind !== "solution";
      const fixed = chosen.value ?? (detail.value === "blur" || isOver ? WHOLE_TREE : null);
      const followed = fixed ? undefined : painter.layOut(source, context.canvas, look)?.camera;
      aim = followed && (detail.value === "glimpse" ? holding(aim, followed) : keeping(aim, followed));
      const from = view.peek()?.camera;
      const isGentle = detail.value === "full" && !surroundings.prefersStillness;
      if (from && aim && isGentle && canGlide(from, aim)) return glide(from, aim, paint, surroundings.view);
      return paint(fixed ?? aim ?? WHOLE_TREE);
    });
  }, [chosen, isDue]);

  const camera = () => view.peek()?.camera ?? WHOLE_TREE;
  return {
    ref,
    view,
    chosen,
    numbers,
    painter,
    /** The way to the node at a point in CSS pixels, if one is within `reach`. */
    nodeNear(x: number, y: number, reach: number) {
      const scale = surface.peek()?.scale ?? 1;
      return painter.nodeNear(x * scale, y * scale, reach * scale);
    },
    /** Moves by so many view widths. A tree that is all in view has nowhere to go. */
    pan(widths: number): boolean {
      const { centre, zoom } = camera();
      if (zoom > 1) chosen.value = { centre: centre + widths / zoom, zoom };
      return zoom > 1;
    },
    /** Zooms about a point, given in view widths from the middle. Says whether there was any further to go. */
    zoom(factor: number, about = 0): boolean {
      const before = camera();
      const zoom = Math.max(Math.min(before.zoom * factor, view.peek()?.mostZoom ?? 1), 1);
      if (zoom !== before.zoom)
        chosen.value = { centre: before.centre + about / before.zoom - about / zoom, zoom };
      return zoom !== before.zoom;
    },
  };
}

export type TreeControl = ReturnType<typeof useTreeView>;
