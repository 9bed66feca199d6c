// The controls that several ways of sharing have in common.

import {
  Button,
  CHOICES,
  Checkbox,
  download,
  Field,
  Select,
  type StepName,
  TextField,
} from "../../toolkit.js";
import { boardWords, words } from "../state/words.js";
import type { Choices, Draft } from "./draft.js";

interface Props<Name> {
  draft: Draft;
  name: Name;
  label: string;
}

export function save({ outcome }: Draft, name: string, file: Blob): void {
  outcome.value = download(name, file, boardWords.peek());
}

export function Tick({
  draft,
  name,
  label,
}: Props<"autoplay" | "loop" | "includesScript" | "withCaption" | "withTree">) {
  return (
    <Checkbox label={label} checked={draft.choices[name]} onChange={(on) => draft.choose({ [name]: on })} />
  );
}

export function Pick<Name extends keyof Choices>({
  draft,
  name,
  ...rest
}: Props<Name> & { choices: (readonly [Choices[Name], string])[] }) {
  return (
    <Field label={rest.label}>
      <Select value={draft.choices[name]} onChange={(value) => draft.choose({ [name]: value })} {...rest} />
    </Field>
  );
}

export function ThemeField({ draft }: { draft: Draft }) {
  const { theme, themeChoices } = words.value.settings;
  return (
    <Pick
      draft={draft}
      name="theme"
      label={theme}
      choices={CHOICES.theme.map((name) => [name, themeChoices[name]])}
    />
  );
}

interface RangeProps {
  draft: Draft;
  /** What the range is while neither end has been typed. */
  blank?: { first: number; last: number };
  /** Gives the step in the preview. */
  here?(): StepName;
}

export function RangeFields({ draft, blank, here }: RangeProps) {
  const { share } = words.value;
  const { choices, choose, range } = draft;
  const hints = { from: `${blank?.first ?? 0}`, to: `${blank?.last ?? share.toTheEnd}` };
  return (
    <div>
      <div class="pair">
        {(["from", "to"] as const).map((name) => (
          <div key={name} class="bound">
            <Field label={share[name]}>
              <TextField
                label={share[name]}
                placeholder={hints[name]}
                aria-invalid={range.fault?.field === name}
                value={choices[name]}
                onEnter={(text) => choose({ [name]: text.trim() })}
              />
            </Field>
            {here && (
              <Button
                class="quiet"
                aria-label={share[`${name}Here`]}
                onClick={() => choose({ [name]: `${here()}` })}
              >
                {share.here}
              </Button>
            )}
          </div>
        ))}
      </div>
      <p class="fault two-lines" role="alert">
        {range.fault?.text}
      </p>
    </div>
  );
}
