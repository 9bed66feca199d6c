// The call stack: one frame a level, lined up with the line of the board that it fills.

import type { Level } from "../../engine/source.js";
import { button, h, range, setLabel, setText } from "../dom.js";
import type { Part, Stage } from "../state.js";

/** What has become of each square of a frame's line. */
function fates({ visited, accepted, pending }: Level, n: number, isCaller: boolean): string[] {
  const latest = 31 - Math.clz32(visited ^ pending);
  return range(n).map((index) => {
    if (!((visited >> index) & 1)) return "skipped";
    if ((pending >> index) & 1) return "waiting";
    if (isCaller && index === latest) return "queen";
    return (accepted >> index) & 1 ? "tried" : "rejected";
  });
}

export function stackPanel({ player }: Stage): Part {
  const frames = h("div", { class: "frames", role: "list", "aria-label": "Call stack" });
  let depth = 0;
  const returnTo = (value: number) => player.go({ to: "depth", value, after: player.source.step });
  const over = button("Step over", () => returnTo(depth), { title: "Run the next call to its end" });
  const out = button("Step out", () => (depth ? returnTo(depth - 1) : player.toEnd()), {
    title: "Run this call until it returns",
  });

  return {
    element: h("section", { class: "stack" }, h("header", {}, over, out), frames),
    update({ moment: { n, levels, byColumns, snapshot } }) {
      depth = levels.length - 1;
      frames.classList.toggle("dense", n > 12);
      if (frames.children.length !== n) {
        const frame = () =>
          h("div", { role: "listitem" }, h("code"), h("span", {}, ...range(n).map(() => h("i"))));
        frames.replaceChildren(...range(n).map(frame));
      }
      for (const [line, frame] of [...frames.children].entries()) {
        const index = snapshot.done ? -1 : levels.findIndex((level) => level.line === line);
        const level = levels[index];
        frame.className = level ? (index === depth ? "open running" : "open") : "";
        if (!level) continue;
        const [name, squares] = frame.children as unknown as [Element, Element];
        const states = fates(level, n, index < depth);
        setText(name, byColumns ? String(line) : `solve(${line})`);
        for (const [at, square] of [...squares.children].entries()) square.className = states[at] as string;
        const where = (...wanted: string[]) =>
          range(n)
            .filter((at) => wanted.includes(states[at] as string))
            .join(" ") || "none";
        setLabel(
          frame,
          `solve(${line}): queen ${where("queen")}; tried ${where("tried", "rejected")}; to try ${where("waiting")}`,
        );
      }
    },
  };
}
