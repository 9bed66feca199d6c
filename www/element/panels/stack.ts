// The call stack: one frame a level, lined up with the line of the board that it fills.

import type { Level } from "../../engine/source.js";
import { button, h, range, setLabel, setText, svg } from "../dom.js";
import type { Part, Stage } from "../state.js";

const RING = "m2 5a3 3 0 0 0 6 0 3 3 0 0 0-6 0";
/** What can have become of a square, and its mark in a box 10 wide. */
const MARKS = { queen: RING, tried: RING, rejected: "m2 2 6 6m0-6-6 6", waiting: "m2 2h6v6h-6z" };
type Fate = keyof typeof MARKS;

/** The squares of a frame's line that have each fate, as masks. */
function fates({ visited, accepted, pending }: Level, isCaller: boolean): Record<Fate, number> {
  const handled = visited ^ pending;
  const queen = isCaller ? 1 << (31 - Math.clz32(handled)) : 0;
  return { queen, tried: handled & accepted & ~queen, rejected: handled & ~accepted, waiting: pending };
}

export function stackPanel({ player }: Stage): Part {
  const frames = h("div", { class: "frames", role: "list", "aria-label": "Call stack" });
  const kinds = Object.keys(MARKS) as Fate[];
  let depth = 0;
  const returnTo = (value: number) => player.go({ to: "depth", value, after: player.source.step });
  const over = button("Step over", () => returnTo(depth), { title: "Run the next call to its end" });
  const out = button("Step out", () => (depth ? returnTo(depth - 1) : player.toEnd()), {
    title: "Run this call until it returns",
  });
  const makeFrame = () =>
    h(
      "div",
      { role: "listitem" },
      h("code"),
      svg("svg", {}, ...kinds.map((kind) => svg("path", { class: kind }))),
    );

  return {
    element: h("section", { class: "stack" }, h("header", {}, over, out), frames),
    update({ moment: { n, levels, byColumns, snapshot } }) {
      depth = levels.length - 1;
      // The call that finds the board full has no line, so it is noted on the frame that made it.
      const isFull = levels[depth]?.line === undefined;
      const innermost = depth - Number(isFull);
      frames.classList.toggle("dense", n > 12);
      if (frames.children.length !== n) frames.replaceChildren(...range(n).map(makeFrame));
      const place = (along: number, across: number) =>
        byColumns ? `${across} ${along}` : `${along} ${across}`;
      for (const [line, frame] of [...frames.children].entries()) {
        const index = snapshot.done ? -1 : levels.findIndex((level) => level.line === line);
        const level = levels[index];
        frame.className = level ? (index === innermost ? "open running" : "open") : "";
        if (!level) continue;
        const [name, picture] = frame.children as unknown as [Element, Element];
        const masks = fates(level, index < depth);
        setText(
          name,
          byColumns ? String(line) : `solve(${line})${isFull && index === innermost ? `→solve(${n})` : ""}`,
        );
        picture.setAttribute("viewBox", `0 0 ${place(n * 10, 10)}`);
        picture.setAttribute("preserveAspectRatio", byColumns ? "xMidYMin" : "xMinYMid");
        const described = kinds.map((kind, at) => {
          const squares = range(n).filter((square) => (masks[kind] >> square) & 1);
          const marks = squares.map((square) => `M${place(square * 10, 0)}${MARKS[kind]}`);
          picture.children[at]?.setAttribute("d", marks.join(""));
          return squares.length ? `; ${kind} ${squares.join(" ")}` : "";
        });
        setLabel(frame, `solve(${line})${described.join("")}`);
      }
    },
  };
}
