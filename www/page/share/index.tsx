// Share: one way of sharing at a time, beside a preview of just what will be published.

import { createPortal } from "preact";
import { Button, classes, Dialog, useSignalFor } from "../../toolkit.js";
import { board } from "../state/state.js";
import { boardWords, words } from "../state/words.js";
import { useDraft } from "./draft.js";
import { PagePane } from "./pages/pane.js";
import { GifPane } from "./pictures/gif-pane.js";
import { StillPane } from "./pictures/still-pane.js";
import { type Subject, takeSubject } from "./subject.js";

function Ways({ subject }: { subject: Subject }) {
  const { share } = words.value;
  const draft = useDraft(subject);
  const { way } = draft.choices;
  return (
    <>
      <fieldset class="view-tabs" aria-label={share.shareAs}>
        {subject.ways.map((name) => (
          <Button
            key={name}
            aria-current={name === way && "page"}
            onClick={() => draft.choose({ way: name })}
          >
            {share.ways[name]}
          </Button>
        ))}
      </fieldset>
      {way === "picture" ? (
        <StillPane draft={draft} />
      ) : way === "gif" ? (
        <GifPane draft={draft} />
      ) : (
        <PagePane draft={draft} way={way} />
      )}
    </>
  );
}

export function ShareButton() {
  const title = words.value.page.share;
  // Following a link closes it.
  const subject = useSignalFor<Subject | null>(null, [board.value]);
  const open = () => {
    subject.value = takeSubject();
  };
  const close = () => {
    subject.value = null;
  };
  return (
    <>
      <Button class="quiet" onClick={open}>
        {title}
      </Button>
      {subject.value &&
        createPortal(
          <Dialog
            class={classes("share", { brief: !subject.value.ways.includes("picture") })}
            title={title}
            closeLabel={boardWords.value.controls.close}
            onClose={close}
          >
            <Ways subject={subject.value} />
          </Dialog>,
          document.body,
        )}
    </>
  );
}
