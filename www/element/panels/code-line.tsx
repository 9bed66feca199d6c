// One line of the listing, and the value beside it.

import { useMemo } from "preact/hooks";
import { commentOn, type Line, type Listing } from "../listings/index.js";
import type { Mark, Note } from "../listings/marks.js";
import type { Span } from "../listings/tokens.js";
import { useStage } from "../model/stage.js";
import { classes } from "../widgets/classes.js";

function coloured({ clause, tokens }: Span) {
  if (clause) return <span class={`term ${clause}`}>{tokens.map(({ text }) => text).join("")}</span>;
  return tokens.map(({ text, kind }) => (kind === "plain" ? text : <span class={kind}>{text}</span>));
}

export function CodeLine({ line, program, state, refused, note }: Mark & { line: Line; program: Listing }) {
  const { code } = useStage().words.value;
  const text = useMemo(
    () => (
      <code style={{ "--indent": line.indent.length }}>
        {line.indent && <span class="indent">{line.indent}</span>}
        {line.spans.map(coloured)}
        {line.remark && <span class="comment">{commentOn(line, program, code.remarks)}</span>}
        {!line.spans.length && !line.remark && <br />}
      </code>
    ),
    [line, code],
  );
  const looks = {
    refused,
    faulty: line.faulty,
    passed: state === "passed",
    unreached: state === "not reached",
  };
  return (
    <div class={classes("line", looks)} aria-current={state === "current" ? "step" : undefined}>
      {text}
      {note && (
        <span class="note">
          <Value note={note} />
        </span>
      )}
    </div>
  );
}

function Value({ note }: { note: Note }) {
  const { words, names, settings } = useStage();
  const { code } = words.value;
  if (note.kind === "not reached") return code.notReached;
  if (note.kind === "read") return code.read(note);
  if (note.kind !== "value") return code[note.kind](note);
  const { of, text } = note;
  const name =
    of && settings.value.labels !== "0" && names.value[of.axis === "row" ? "row" : "column"](of.index);
  return (
    <>
      <code>{text}</code> {name && code.onBoard({ name })}
    </>
  );
}
