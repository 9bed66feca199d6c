import type { TraceReport } from "../../checker/index.js";
import { button, type Child, grouped, h, plural, type Square } from "../../toolkit.js";

/** The verdict on a log. `showFinding` takes the board to a step, and marks squares on it. */
export function describeReport(
  report: TraceReport,
  showFinding: (step: number, marked?: Square[]) => void,
): Child[] {
  const { solutions, missed, total, events, skipped, base, fault, firstMissed } = report;
  const finding = (
    heading: string,
    found: { line: number; message: string; step: number },
    hints?: Square[],
  ) =>
    h(
      "p",
      {},
      h("strong", {}, `${heading} line ${grouped(found.line)}. `),
      `${found.message} ${hints ? "Ticks mark the missed solution. " : ""}`,
      button("Show", () => showFinding(found.step, hints)),
    );
  const tally = `${grouped(solutions)} of ${plural(total, "solution")} found${missed ? `, ${grouped(missed)} missed` : ""}.`;
  // Missing solutions is no fault: the solver may have meant to stop at its first.
  const [isRight, opening] = fault
    ? ["false", "✕ Fault found."]
    : missed
      ? [undefined, "No fault."]
      : ["true", "✓ No fault."];
  return [
    h("p", { class: "verdict", "data-right": isRight }, `${opening} ${tally}`),
    fault && finding("Fault at", fault),
    firstMissed && finding("First miss at", firstMissed, firstMissed.queens),
    h(
      "p",
      { class: "note" },
      `${plural(events, "event")}, counted from ${base}; ${plural(skipped, "other line")} skipped.`,
    ),
  ];
}
