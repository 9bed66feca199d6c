// The pointer and the keyboard on the tree.

import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import type { Goal } from "../../engine/source.js";
import type { Neighbour } from "../../engine/tree.js";
import { useStage } from "../model/stage.js";
import type { TreeControl } from "./tree-view.js";

/** CSS pixels that a pointer may move and still be clicking, and how near a node it must be. */
const [SLOP, REACH] = [5, 12];
const NEIGHBOURS: Record<string, Neighbour> = {
  ArrowUp: "parent",
  ArrowDown: "child",
  ArrowLeft: "previous",
  ArrowRight: "next",
};
const PANS: Record<string, number> = { ArrowLeft: -0.25, ArrowRight: 0.25 };
const ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 1 / 2 };

export function useTreeGestures(tree: TreeControl): ComponentProps<"div"> {
  const { player } = useStage();
  const press = useRef<{ x: number; hasDragged: boolean } | null>(null);
  const go = (goal?: Goal) => goal && player.go(goal);
  return {
    onPointerDown({ button, offsetX, pointerId, currentTarget }) {
      if (button !== 0) return;
      press.current = { x: offsetX, hasDragged: false };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ offsetX, offsetY, currentTarget }) {
      const held = press.current;
      currentTarget.style.cursor =
        !held?.hasDragged && tree.nodeNear(offsetX, offsetY, REACH) ? "pointer" : "";
      if (!held || (!held.hasDragged && Math.abs(offsetX - held.x) < SLOP)) return;
      tree.pan((held.x - offsetX) / currentTarget.clientWidth);
      press.current = { x: offsetX, hasDragged: true };
    },
    onPointerUp({ offsetX, offsetY, ctrlKey }) {
      // With Control held, a Mac's only button asks for a menu.
      if (press.current?.hasDragged === false && !ctrlKey) go(tree.nodeNear(offsetX, offsetY, REACH));
      press.current = null;
    },
    onPointerCancel() {
      press.current = null;
    },
    onWheel(event) {
      const { deltaX, deltaY, offsetX, currentTarget: area } = event;
      // The wheel is the page's unless the tree has been given focus, and has somewhere to go.
      if (!area.matches(":focus")) return;
      const isSideways = Math.abs(deltaX) > Math.abs(deltaY);
      const isUsed = isSideways
        ? tree.pan(deltaX / area.clientWidth)
        : tree.zoom(2 ** (-deltaY / 150), offsetX / area.clientWidth - 0.5);
      if (isUsed) event.preventDefault();
    },
    onKeyDown(event) {
      const [neighbour, pan, zoom] = [NEIGHBOURS[event.key], PANS[event.key], ZOOMS[event.key]];
      if (event.ctrlKey || event.metaKey || event.altKey || !(neighbour || zoom)) return;
      event.preventDefault();
      if (zoom) tree.zoom(zoom);
      else if (pan && event.shiftKey) tree.pan(pan);
      else if (neighbour) go(tree.painter.neighbour(player.source.peek(), neighbour));
    },
  };
}
