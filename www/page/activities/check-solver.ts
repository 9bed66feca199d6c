// Plays a student's own log, and says where it first went wrong.

import { MAX_LOG_BYTES, MAX_LOG_N, readLog } from "../../checker/index.js";
import {
  button,
  fill,
  grouped,
  h,
  Latest,
  range,
  type Square,
  select,
} from "../../toolkit.js";
import type { Activity, App } from "../app.js";
import { card, row } from "../widgets.js";
import { describeReport } from "./report.js";

const HOW = `print("place", row, col)   # goes on
print("remove", row, col)  # comes off
print("solution")          # board full`;
/** A text box with more characters than this makes the whole page slow. */
const LONGEST_SHOWN = 50_000;

/** What was last entered, which outlasts a visit to another activity. */
let kept: { text: string; held: string; placeholder: string; n: string; base: string } | undefined;

function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsText(file);
  });
}

export function checkSolver(app: App): Activity {
  const { player, view } = app;
  const checking = new Latest();
  const findings = h("div", { class: "findings", role: "status" });
  /** A log too long for the box, or from a file. */
  let held = "";

  const showFinding = (step: number, hints: Square[] = []) => {
    view.board.hints = hints;
    view.refresh();
    player.go({ to: "step", value: step });
  };
  const check = async (read: () => string | Promise<string>) => {
    const options = { n: Number(size.value), base: base.value ? (Number(base.value) as 0 | 1) : null };
    const checked = player.tasks.run(checking, "Reading the log", async (task) => {
      const text = await read();
      // The verdict on the last log must not stand beside a new one that turns out unreadable.
      fill(findings, []);
      const { report, source } = await readLog(text, options, task);
      player.pause();
      app.controller.show(source);
      fill(findings, describeReport(report, showFinding));
      how.open = false;
      const { fault, firstMissed } = report;
      if (fault) showFinding(fault.step);
      else showFinding(firstMissed?.step ?? 0, firstMissed?.queens);
    });
    await player.attempt(checked);
  };
  const recheck = () => check(() => held || box.value);
  const hold = (text: string, name: string) => {
    held = text;
    Object.assign(box, { value: "", placeholder: `Holding ${name}` });
    return text;
  };
  const checkFile = (file?: File) =>
    file &&
    check(async () => {
      if (file.size > MAX_LOG_BYTES)
        throw new Error(`${file.name} is over the limit of 50 MB. Try a smaller board.`);
      return hold(await readText(file), file.name);
    });

  const box = h("textarea", {
    rows: 2,
    spellcheck: "false",
    "aria-label": "Your program’s output",
    placeholder: "Paste its output here, or drop the file. Nothing leaves this page.",
    oninput() {
      held = "";
    },
    onpaste(event: ClipboardEvent) {
      const text = event.clipboardData?.getData("text") ?? "";
      // A log is one run, so pasting another replaces it.
      if (text.trim().includes("\n")) box.select();
      if (text.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      check(() => hold(text, `${grouped(text.length)} pasted characters`));
    },
  });
  const onOption = () => (held || box.value) && recheck();
  const size = select(
    "Size of its board",
    range(MAX_LOG_N).map((index) => [`${index + 1}`, `n = ${index + 1}`]),
    onOption,
  );
  const base = select(
    "Counts from",
    [
      ["", "Counts from: detect"],
      ["0", "Counts from 0 (base 0)"],
      ["1", "Counts from 1 (base 1)"],
    ],
    onOption,
  );
  const picker = h("input", {
    type: "file",
    hidden: true,
    onchange() {
      checkFile(picker.files?.[0]);
      // Otherwise choosing the same file again, after a new run, would go unnoticed.
      picker.value = "";
    },
  });
  const how = h(
    "details",
    { open: true },
    h("summary", {}, "Add three lines like these, in any language"),
    h("pre", {}, HOW),
  );
  size.value = String(Math.min(app.settings.n, MAX_LOG_N));

  const listening = new AbortController();
  const onDrop = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") checkFile(event.dataTransfer.files[0]);
  };
  for (const type of ["dragover", "drop"] as const)
    addEventListener(type, onDrop, { signal: listening.signal });

  player.pause();
  app.configure({ start: 0, end: null, panels: null });
  if (kept) {
    [box.value, held, box.placeholder, size.value, base.value] = [
      kept.text,
      kept.held,
      kept.placeholder,
      kept.n,
      kept.base,
    ];
    onOption();
  }
  return {
    element: card(
      "Check my solver",
      how,
      box,
      row(
        size,
        base,
        button("Open a file", () => picker.click()),
        picker,
        button("Check", recheck, { class: "primary" }),
      ),
      findings,
    ),
    close() {
      if (held || box.value)
        kept = { text: box.value, held, placeholder: box.placeholder, n: size.value, base: base.value };
      listening.abort();
      checking.abort();
      view.board.hints = [];
      view.refresh();
      app.restoreSearch();
    },
  };
}
