// The search tree, which pans, zooms, and takes the search to any node.

import { type Square, unpackSquares } from "../../engine/events.js";
import type { Neighbour } from "../../engine/source.js";
import { button, h, setText } from "../dom.js";
import { iconButton } from "../icons.js";
import type { Part, Stage, State } from "../state.js";
import { Surface } from "../surface.js";

/** A centre, from 0 to 1 across the tree, and a zoom. */
type Camera = [centre: number, zoom: number];

const WHOLE: Camera = [0.5, 1];
/** CSS pixels that a pointer may move and still be clicking, and how near a node it must be. */
const SLOP = 5;
const REACH = 24;
const NEIGHBOURS: Record<string, Neighbour> = {
  ArrowUp: "parent",
  ArrowDown: "child",
  ArrowLeft: "previous",
  ArrowRight: "next",
};
const HOW_TO = "Search tree. Arrows go from node to node, Shift with arrows pans, plus and minus zoom.";

export function treePanel({ player, palette, refresh }: Stage): Part {
  const surface = new Surface(palette);
  const { canvas, context, painter } = surface;
  let state: State | undefined;
  /** With none, the view follows the search. */
  let chosen: Camera | undefined;
  let camera = WHOLE;
  let press: { x: number; dragged: boolean } | undefined;

  const draw = () => {
    if (!state || state.source !== player.source) return;
    const wanted = chosen ?? (state.pace === "blur" || state.moment.snapshot.done ? WHOLE : []);
    const pen = (surface.scale * Number.parseFloat(getComputedStyle(view).fontSize)) / 14;
    camera = [
      ...painter.tree(
        context,
        state.source.cursor,
        canvas.width,
        canvas.height,
        pen || 1,
        Float64Array.from(wanted),
      ),
    ] as Camera;
    follow.ariaPressed = String(!chosen);
  };
  const look = (wanted?: Camera) => {
    chosen = wanted;
    draw();
  };
  const pan = (widths: number) => look([camera[0] + widths / camera[1], camera[1]]);
  /** Zooms about a point, given in view widths from the middle. */
  const zoom = (factor: number, about = 0) => {
    const [centre, before] = camera;
    look([centre, before * factor]);
    if (about) look([centre + about / before - about / camera[1], camera[1]]);
  };
  const goTo = (queens?: Square[]) =>
    queens && player.go({ to: "board", queens }, "That node lies outside the range.");
  const isFocused = () => view.matches(":focus");

  const follow = button("Follow", () => look(chosen ? undefined : camera));
  const tools = [
    follow,
    button("Whole tree", () => look(WHOLE)),
    iconButton("minus", "Zoom out", () => zoom(1 / 4)),
    iconButton("plus", "Zoom in", () => zoom(4)),
  ];
  const note = h("span", { class: "note" });
  const view = h(
    "div",
    {
      class: "view",
      tabindex: 0,
      role: "application",
      "aria-label": HOW_TO,
      onpointerdown(event: PointerEvent) {
        press = { x: event.offsetX, dragged: false };
        view.setPointerCapture(event.pointerId);
      },
      onpointermove({ offsetX }: PointerEvent) {
        if (!press || (!press.dragged && Math.abs(offsetX - press.x) < SLOP)) return;
        pan((press.x - offsetX) / view.clientWidth);
        press = { x: offsetX, dragged: true };
      },
      onpointerup({ offsetX, offsetY }: PointerEvent) {
        const { scale } = surface;
        const node =
          press?.dragged === false && painter.nodeNear(offsetX * scale, offsetY * scale, REACH * scale);
        if (node) goTo(unpackSquares(node));
        press = undefined;
      },
      onpointercancel() {
        press = undefined;
      },
      onwheel(event: WheelEvent) {
        // The wheel is the page's until the tree is given focus.
        if (!isFocused()) return;
        event.preventDefault();
        if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) pan(event.deltaX / view.clientWidth);
        else zoom(2 ** (-event.deltaY / 150), event.offsetX / view.clientWidth - 0.5);
      },
      onkeydown(event: KeyboardEvent) {
        const { key, shiftKey } = event;
        const neighbour = NEIGHBOURS[key];
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        if (shiftKey && (neighbour === "previous" || neighbour === "next"))
          pan(neighbour === "next" ? 0.25 : -0.25);
        else if (neighbour) goTo(player.source.neighbour(neighbour));
        else if (/^[-+=]$/.test(key)) zoom(key === "-" ? 1 / 2 : 2);
        else return;
        event.preventDefault();
      },
    },
    canvas,
  );
  const size = new ResizeObserver(refresh);
  size.observe(view);

  return {
    element: h(
      "section",
      { class: "panel tree" },
      h("header", {}, h("strong", {}, "Tree"), note, ...tools),
      view,
    ),
    update(next) {
      if (next.source !== state?.source) chosen = undefined;
      state = next;
      const isSized = Boolean(next.source.whole);
      for (const tool of tools) tool.disabled = !isSized;
      setText(note, isSized ? "✓ solution, ✕ dead end" : "The path so far");
      surface.fit();
      draw();
    },
    close: () => size.disconnect(),
  };
}
