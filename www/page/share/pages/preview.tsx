// The element as its reader will get it. It rests at the step that it will open at.

import type { RefObject } from "preact";
import { classes, type NQueensElement } from "../../../toolkit.js";
import { words } from "../../state/words.js";
import { Figure } from "../../widgets/figure.js";
import type { Draft } from "../draft.js";
import { isBoardView } from "../subject.js";
import { published } from "./published.js";
import { frameHeight } from "./snippets.js";

interface Props {
  draft: Draft;
  elementRef: RefObject<NQueensElement | null>;
}

export function LivePreview({ draft, elementRef }: Props) {
  const { subject, choices, choose } = draft;
  if (!isBoardView(subject.view)) return <p class="instead">{words.value.share.opensView[subject.view]}</p>;
  const settings = published(draft);
  const follow = ({ paused, destination }: NQueensElement) =>
    paused && !subject.isPosition && choose({ step: destination });
  const isFramed = choices.way !== "script";
  const step = subject.isPosition ? null : choices.step;
  return (
    // A position is made on the page: queens moved here would not be the ones shared.
    <div class={classes("live", { framed: isFramed })} inert={subject.isPosition}>
      <div style={{ height: isFramed ? frameHeight(settings) : undefined }}>
        <Figure
          elementRef={elementRef}
          settings={{ ...settings, step, autoplay: false, fill: isFramed }}
          on={{ stepchange: follow, pause: follow }}
        />
      </div>
    </div>
  );
}

export function opening({ subject, choices: { step, autoplay } }: Draft): string {
  const { share } = words.value;
  if (!isBoardView(subject.view)) return "";
  if (subject.isPosition) return share.opensPosition;
  if (typeof step !== "number") return share.opensThere;
  return (autoplay ? share.playsFrom : share.opensPaused)({ step });
}
