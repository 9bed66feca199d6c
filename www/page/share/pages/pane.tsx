// The ways of sharing a board that plays: a link, two snippets and a file.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import {
  Button,
  CHOICES,
  copy,
  Field,
  type NQueensElement,
  quote,
  type StepName,
  TextField,
} from "../../../toolkit.js";
import { boardWords, words } from "../../state/words.js";
import { type Draft, fileName } from "../draft.js";
import { Pick, RangeFields, save, ThemeField, Tick } from "../fields.js";
import { Layout } from "../layout.js";
import { useStill } from "../pictures/stills.js";
import { isBoardView } from "../subject.js";
import { hostedUrl, IS_LOCAL, isHostWrong, pageUrl, typedHost } from "./host.js";
import { offlinePage } from "./offline.js";
import { LivePreview, opening } from "./preview.js";
import { addressOf } from "./published.js";
import { QrCode } from "./qr.js";
import { scriptFiles, scriptText } from "./scripts.js";
import { iframeSnippet, scriptSnippet } from "./snippets.js";

type Props = { draft: Draft };

const isWrong = ({ range }: Draft) => Boolean(range.fault) || isHostWrong.value;

/** Text to take away. While a field is wrong there is none. */
function Copyable(props: Props & { label: string; text: string; children?: ComponentChildren }) {
  const { draft, label, text, children } = props;
  const { controls } = boardWords.value;
  const box = useRef<HTMLTextAreaElement>(null);
  const copyAll = async () => {
    const isCopied = await copy(text);
    draft.outcome.value = isCopied ? controls.copied : controls.clipboardBlocked;
    // The text is then ready for the sharer's own keys.
    if (!isCopied) box.current?.focus();
  };
  return (
    <div class="copyable">
      <textarea
        ref={box}
        aria-label={label}
        readOnly
        value={isWrong(draft) ? "" : text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        <Button class="primary" isIdle={isWrong(draft)} onClick={copyAll}>
          {controls.copy}
        </Button>
        {children}
      </div>
    </div>
  );
}

function Link({ draft }: Props) {
  const link = pageUrl.value + addressOf(draft);
  return (
    <div class="link-and-code">
      <Copyable draft={draft} label={words.value.share.ways.link} text={link} />
      {/* No phone can open a file on this disk. */}
      <div class="code">
        {isWrong(draft) ? null : hostedUrl.value ? (
          <QrCode link={link} />
        ) : (
          <p class="note">{words.value.share.qrNeedsHost}</p>
        )}
      </div>
    </div>
  );
}

function Script({ draft }: Props) {
  const { share } = words.value;
  const still = useStill(draft, "board", 320);
  const saveScript = (file: string) =>
    save(draft, file, new Blob([scriptText(file)], { type: "text/javascript" }));
  const { includesScript } = draft.choices;
  return (
    <>
      <Copyable draft={draft} label={share.scriptSnippet} text={scriptSnippet(draft, still ?? undefined)}>
        {scriptFiles().map((file) => (
          <Button key={file} onClick={() => saveScript(file)}>
            {share.saveScript({ file })}
          </Button>
        ))}
      </Copyable>
      <div>
        <Tick draft={draft} name="includesScript" label={share.includeScript} />
        <p class="note two-lines">
          {share.scriptPlaces[includesScript ? "included" : hostedUrl.value ? "hosted" : "unhosted"]}
        </p>
      </div>
    </>
  );
}

function Iframe({ draft }: Props) {
  return <Copyable draft={draft} label={words.value.share.iframeSnippet} text={iframeSnippet(draft)} />;
}

function File({ draft }: Props) {
  const savePage = () => save(draft, fileName(draft, ".html"), offlinePage(addressOf(draft)));
  return (
    <div class="row">
      <Button class="primary" isIdle={Boolean(draft.range.fault)} onClick={savePage}>
        {words.value.share.saveHtml}
      </Button>
    </div>
  );
}

function HostField() {
  const { share } = words.value;
  const enter = (text: string) => {
    typedHost.value = text;
  };
  return (
    <div>
      <Field label={share.host}>
        <TextField
          label={share.host}
          inputMode="url"
          placeholder="https://example.org/queenstep/"
          aria-invalid={isHostWrong.value}
          value={typedHost.value}
          onEnter={enter}
        />
      </Field>
      <p class={`two-lines ${isHostWrong.value ? "fault" : "note"}`} role="status">
        {isHostWrong.value
          ? share.badHost({ text: quote(typedHost.value) })
          : !typedHost.value && share.unhosted}
      </p>
    </div>
  );
}

function Options({ draft, here }: Props & { here(): StepName }) {
  const { share } = words.value;
  const { subject, choices } = draft;
  const hasBoard = isBoardView(subject.view);
  const hasSteps = hasBoard && !subject.isPosition;
  return (
    <>
      {hasSteps && <RangeFields draft={draft} here={here} />}
      <div class="pair">
        <ThemeField draft={draft} />
        {hasBoard && (choices.way === "script" || choices.way === "iframe") && (
          <Pick
            draft={draft}
            name="controls"
            label={share.controls}
            choices={CHOICES.controls.map((kind) => [kind, share.controlChoices[kind]])}
          />
        )}
      </div>
      {hasSteps && subject.view === "watch" && (
        <div class="row ticks">
          <Tick draft={draft} name="autoplay" label={share.autoplay} />
          <Tick draft={draft} name="loop" label={share.loop} />
        </div>
      )}
    </>
  );
}

const OUTPUTS = { link: Link, script: Script, iframe: Iframe, file: File };

export function PagePane({ draft, way }: Props & { way: keyof typeof OUTPUTS }) {
  const Output = OUTPUTS[way];
  const preview = useRef<NQueensElement | null>(null);
  return (
    <Layout
      draft={draft}
      preview={<LivePreview draft={draft} elementRef={preview} />}
      summary={opening(draft)}
      // What is copied must be the step on show, so the preview stops first.
      onEnter={() => preview.current?.pause()}
      options={
        <>
          <Options draft={draft} here={() => preview.current?.destination ?? 0} />
          {IS_LOCAL && way !== "file" && <HostField />}
        </>
      }
    >
      <Output draft={draft} />
    </Layout>
  );
}
