// The element as its reader will get it, resting at the step that it opens at.

import { effect, untracked } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { classes, type NQueensElement } from "../../../toolkit.js";
import { LessonBoard } from "../../learn/lesson.js";
import { words } from "../../state/words.js";
import { NQueens } from "../../widgets/n-queens.js";
import { type Draft, isDarkTheme } from "../draft.js";
import { isBoardView } from "../subject.js";
import { published } from "./published.js";
import { frameHeight } from "./snippets.js";

interface Props {
  draft: Draft;
  elementRef: RefObject<NQueensElement | null>;
}

/** What the sharer does to it is shared. Autoplay always begins at the start of the range. */
function Board({ draft, elementRef }: Props) {
  const settings = published(draft);
  const step = useMemo(() => settings.step, []);
  useLayoutEffect(() => {
    const element = elementRef.current as NQueensElement;
    element.pause();
    return effect(() => {
      const { speed, breakpoint, language, indices } = element.settings;
      const place = step !== null && element.paused && { step: element.destination };
      untracked(() => draft.choose({ tuned: { speed, breakpoint, language, indices }, ...place }));
    });
  }, []);
  return (
    <NQueens elementRef={elementRef} settings={{ ...settings, step, fill: draft.choices.way !== "script" }} />
  );
}

function LessonPreview() {
  return <LessonBoard element={useRef(null)} />;
}

export function LivePreview({ draft, elementRef }: Props) {
  const { subject, choices, range } = draft;
  const isLesson = subject.view === "lesson";
  if (!isLesson && !isBoardView(subject.view))
    return <p class="instead">{words.value.share.opensView[subject.view]}</p>;
  const isFramed = choices.way !== "script";
  return (
    // The lesson's stop and a position are chosen on the page, so here they are only to look at.
    <div
      class={classes("live root", { framed: isFramed, dark: isDarkTheme(draft) })}
      inert={isLesson || subject.isPosition}
    >
      <div style={{ height: isFramed ? frameHeight(published(draft), isLesson) : undefined }}>
        {isLesson ? (
          <LessonPreview />
        ) : (
          <Board key={choices.autoplay && `${range.start}`} draft={draft} elementRef={elementRef} />
        )}
      </div>
    </div>
  );
}

export function opening({ subject, choices: { step, autoplay }, range }: Draft): string {
  const { share } = words.value;
  if (!isBoardView(subject.view)) return subject.view === "lesson" ? share.opensView.lesson : "";
  if (subject.isPosition) return share.opensPosition;
  const first = autoplay ? (range.steps?.first ?? range.start) : step;
  if (typeof first !== "number") return share.opensThere;
  return (autoplay ? share.playsFrom : share.opensPaused)({ step: first });
}
