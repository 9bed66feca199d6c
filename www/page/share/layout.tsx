// Every way of sharing has the same parts. Each message has room kept for it, so that nothing moves.

import type { ComponentChildren } from "preact";
import { Progress } from "../../toolkit.js";
import { boardWords, words } from "../state/words.js";
import type { Draft } from "./draft.js";

interface Props {
  draft: Draft;
  preview: ComponentChildren;
  /** What the reader will get, in a sentence under the preview. */
  summary: string;
  options: ComponentChildren;
  /** The pointer or the focus has come to the controls. */
  onEnter?(): void;
  /** What there is to copy or save. */
  children: ComponentChildren;
}

export function Layout({ draft, preview, summary, options, onEnter, children }: Props) {
  const { share } = words.value;
  return (
    <>
      <div class="pane" onPointerDown={onEnter} onFocusIn={onEnter}>
        <p class="note purpose">{share.purposes[draft.choices.way]}</p>
        {children}
        <p class="outcome" role="status">
          {draft.outcome}
        </p>
        <div class="options">{options}</div>
      </div>
      <section class="preview" aria-label={share.preview}>
        <div class="shown">{preview}</div>
        <p class="summary">{summary}</p>
        <Progress tasks={draft.tasks} words={boardWords.value} />
      </section>
    </>
  );
}
