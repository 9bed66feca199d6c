// The program's side of the view: the editor, and what runs it.

import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editor } from "../../solver/editor.js";
import type { Entry } from "../../solver/program/entries.js";
import type { Report } from "../../solver/session.js";
import type * as Workbench from "../../solver/workbench.js";
import { Button, Menu, MenuItem } from "../../toolkit.js";
import { words } from "../state/words.js";
import { FileButton, InlineSelect } from "./controls.js";
import {
  bringBack,
  displaced,
  draft,
  edit,
  isKept,
  openFile,
  refusedFile,
  type Starters,
  startersOf,
} from "./draft.js";
import { isBusy, run, start, stop } from "./run.js";

type Props = { workbench: typeof Workbench; line: ReadonlySignal<number | undefined> };

function TextBox({ workbench, line }: Props) {
  const [box, editor] = [useRef<HTMLDivElement>(null), useRef<Editor | null>(null)];
  const { program: label, placeholder } = words.value.solver;
  const now = run.value;
  const fault = now.stage === "judged" && "line" in now.report.verdict ? now.report.verdict.line : undefined;
  const shown = { text: draft.value, label, placeholder, fault, current: line.value };
  useLayoutEffect(() => {
    const made = new workbench.Editor(box.current as HTMLElement, draft.peek(), { edit, run: () => start() });
    editor.current = made;
    return () => made.destroy();
  }, [workbench]);
  useLayoutEffect(() => editor.current?.show(shown));
  return <div class="editor" ref={box} />;
}

function Tools({ starters }: { starters: Starters }) {
  const say = words.value.solver;
  return (
    <div class="row solver-tools">
      <Button class="primary" onClick={() => start()}>
        {say.run}
      </Button>
      <Button onClick={stop} isIdle={!isBusy(run.value)}>
        {say.stop}
      </Button>
      <Menu label={say.startFrom}>
        {starters.map((starter) => (
          <MenuItem key={starter.label} label={starter.label} onClick={starter.open} />
        ))}
      </Menu>
      <FileButton class="quiet" onOpen={openFile}>
        {say.open}
      </FileButton>
    </div>
  );
}

function entryLabel(entry: Entry): string {
  const say = words.value.solver.entry;
  return entry.kind === "function" ? entry.call : entry.kind === "input" ? say.input : say.constant(entry);
}

function WayIn({ report: { entries, entry = 0 } }: { report: Report }) {
  const { label } = words.value.solver.entry;
  const choices = entries.map((choice, index) => [index, entryLabel(choice)] as const);
  return <InlineSelect label={label} value={entry} choices={choices} onChange={start} />;
}

function Output({ report: { outputs } }: { report: Report }) {
  const say = words.value.solver.output;
  return (
    <Menu label={say.title} class="upward output">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section tabIndex={0} aria-label={say.title}>
        {outputs.map(({ n, returned, printed }) => (
          <div key={n}>
            <h4>{say.size({ n })}</h4>
            {printed ? <pre>{printed}</pre> : returned === undefined && <p>{say.nothing}</p>}
            {returned !== undefined && <p>{say.returned({ value: returned })}</p>}
          </div>
        ))}
      </section>
    </Menu>
  );
}

function Footer() {
  const [say, now] = [words.value.solver, run.value];
  const report = now.stage === "judged" && now.report.entry !== undefined ? now.report : undefined;
  return (
    <div class="row solver-footer">
      {report ? <WayIn report={report} /> : <span class="note keys">{say.keys}</span>}
      {displaced.value.length > 0 && (
        <Button class="link" onClick={bringBack}>
          {say.restore}
        </Button>
      )}
      {report && <Output report={report} />}
    </div>
  );
}

export function ProgramPane({ workbench, line }: Props) {
  const [say, name] = [words.value.solver, refusedFile.value];
  return (
    <div class="program">
      <Tools starters={startersOf(workbench.STARTERS)} />
      <TextBox workbench={workbench} line={line} />
      <Footer />
      <p class="fault" role="alert">
        {name === null ? !isKept.value && say.notKept : say.badFile({ name })}
      </p>
    </div>
  );
}
