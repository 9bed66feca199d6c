// Keeps the tree's canvas painted, through a camera that follows the search or that the reader has chosen.

import { effect, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Camera, type TreeLook, TreePainter, type TreeView, WHOLE_TREE } from "../../engine/tree.js";
import { useStage } from "../model/stage.js";
import { useSignalFor } from "../widgets/hooks.js";
import { useSurface } from "../widgets/surface.js";

/** In view widths: how far the search may stray before the camera follows, and the longest glide. */
const [LEEWAY, LONGEST_GLIDE] = [0.24, 1.5];
/** Milliseconds. */
const GLIDE = 320;
/** The text size, in CSS pixels, at which the tree's marks have their natural size. */
const NATURAL_TEXT = 15;

/** How far apart two cameras are, in view widths. */
const distance = (from: Camera, to: Camera) =>
  from.zoom === to.zoom ? Math.abs(to.centre - from.centre) * to.zoom : Infinity;

/** The camera stays still while the search is well in view, and at an end of the tree. */
function keeping(before: Camera | undefined, wanted: Camera): Camera {
  const isAtEnd = Math.min(wanted.centre, 1 - wanted.centre) * wanted.zoom < 0.501;
  return before && !isAtEnd && distance(before, wanted) < LEEWAY ? before : wanted;
}

/** To chase a drag would flash. The camera stays while it can see the search, and then gives up. */
function holding(before: Camera | undefined, wanted: Camera): Camera | undefined {
  return before && distance(before, wanted) < 0.45 ? before : undefined;
}

export function useTreeView() {
  const { player, settings, surroundings, moment, detail, paints } = useStage();
  const { ref, surface } = useSurface();
  const painter = useMemo(() => new TreePainter(), []);
  /** With none, the view follows the search. */
  const chosen = useSignalFor<Camera | null>(null, [player.source.value]);
  const numbers = useSignal({ order: false, counts: false });
  /** How it was last painted: undefined where there is no tree, and null until that is known. */
  const view = useSignal<TreeView | undefined | null>(null);

  useLayoutEffect(() => {
    let aim: Camera | undefined;
    let textSize: [of: object, size: number] | undefined;
    return effect(() => {
      const [target, colours, source, { snapshot }] = [
        surface.value,
        paints.value,
        player.source.value,
        moment.value,
      ];
      // Its layout depends on whether it has been measured.
      player.whole.value;
      if (!target || !colours) return;
      const { context } = target;
      const frames = surroundings.view;
      if (textSize?.[0] !== target)
        textSize = [
          target,
          Number.parseFloat(frames.getComputedStyle(context.canvas).fontSize) || NATURAL_TEXT,
        ];
      const look: TreeLook = {
        ...numbers.value,
        labels: settings.value.labels,
        scale: (target.scale * textSize[1]) / NATURAL_TEXT,
        font: colours.font,
      };
      const paint = (camera?: Camera) => {
        view.value = painter.paint(context, source, colours.palette, { ...look, camera });
      };
      const isOver = snapshot.done && snapshot.event?.kind !== "solution";
      const fixed = chosen.value ?? (detail.value === "blur" || isOver ? WHOLE_TREE : null);
      const followed = fixed ? undefined : painter.layOut(source, context.canvas, look)?.camera;
      aim = followed && (detail.value === "glimpse" ? holding(aim, followed) : keeping(aim, followed));
      const [from, to, start] = [view.peek()?.camera, aim, performance.now()];
      const glides = from && to && detail.value === "full" && !surroundings.prefersStillness;
      if (!glides || from.centre === to.centre || distance(from, to) > LONGEST_GLIDE)
        return paint(fixed ?? to ?? WHOLE_TREE);
      let frame = 0;
      const glide = () => {
        const left = Math.max(1 - (performance.now() - start) / GLIDE, 0) ** 3;
        paint({ centre: to.centre + (from.centre - to.centre) * left, zoom: to.zoom });
        if (left > 0) frame = frames.requestAnimationFrame(glide);
      };
      glide();
      return () => frames.cancelAnimationFrame(frame);
    });
  }, [chosen]);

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
