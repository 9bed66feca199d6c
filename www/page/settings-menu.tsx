import {
  asLanguageWrites,
  attempt,
  CHOICES,
  type Changes,
  Complaint,
  explain,
  Field,
  firstClash,
  LIMITS,
  Menu,
  MISTAKES,
  readSquares,
  readWhole,
  Select,
  setupOf,
  TextField,
  TRAITS,
  useSignalFor,
} from "../toolkit.js";
import { LANGUAGES } from "../words/languages.js";
import { changeSearch, configure, goTo, settings } from "./state/state.js";
import { boardWords, language, names, words } from "./state/words.js";

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  choices: readonly T[];
  texts: Record<T, string>;
  onChange(value: T): void;
}

function Choice<T extends string>({ label, choices, texts, ...rest }: ChoiceProps<T>) {
  return (
    <Field label={label}>
      <Select label={label} choices={choices.map((choice) => [choice, texts[choice]] as const)} {...rest} />
    </Field>
  );
}

/** Refused text stays in its field, with the reason under it, until it or the setting changes. */
function Typed({
  label,
  value,
  placeholder,
  read,
}: {
  label: string;
  value: string;
  placeholder?: string;
  read(text: string): Changes;
}) {
  const refused = useSignalFor<{ text: string; complaint: Complaint } | null>(null, [settings.value]);
  const enter = (text: string) => {
    const changes = attempt(() => read(text));
    refused.value = changes instanceof Complaint ? { text, complaint: changes } : null;
    if (!(changes instanceof Complaint)) changeSearch(changes);
  };
  return (
    <Field label={label}>
      <TextField
        label={label}
        value={refused.value?.text ?? value}
        placeholder={placeholder}
        aria-invalid={Boolean(refused.value)}
        onEnter={enter}
      />
      <p class="fault" role="alert">
        {refused.value && explain(refused.value.complaint.problem, boardWords.value)}
      </p>
    </Field>
  );
}

function readPins(text: string): Changes {
  const { n, labels } = settings.peek();
  const pins = readSquares("pins", text, n, labels === "1" || labels === "none" ? 1 : 0);
  const [first, second] = firstClash(pins)?.map(names.peek().brief) ?? [];
  if (first && second) throw new Complaint({ kind: "pinsAttack", first, second });
  return { pins };
}

function Mistake() {
  const [{ n, pins, mistake }, say] = [settings.value, words.value.settings];
  const { mistakes } = boardWords.value.caption;
  const isBarred = n > LIMITS.mistakeN || pins.length > 0;
  const choices = [
    [null, say.noMistake] as const,
    ...MISTAKES.map((name) => [name, mistakes[name]] as const),
  ];
  const plant = (name: typeof mistake) =>
    changeSearch(
      name ? { mistake: name, algorithm: "arrays", by: null, until: "all", seed: null } : { mistake: null },
    );
  return (
    <Field label={say.mistake}>
      <Select label={say.mistake} value={mistake} choices={choices} disabled={isBarred} onChange={plant} />
      {isBarred && <p class="note">{say.mistakeNeeds({ most: LIMITS.mistakeN })}</p>}
    </Field>
  );
}

function Fields() {
  const say = words.value.settings;
  const { n, labels, until, indices, theme, pins, algorithm } = settings.value;
  const { by, seed } = setupOf(settings.value);
  const example = [{ row: 0, col: Math.min(1, n - 1) }, ...(n > 3 ? [{ row: 1, col: 3 }] : [])];
  const readSeed = (text: string) => ({
    seed: readWhole("seed", asLanguageWrites(text, boardWords.peek().number), 0, LIMITS.seed),
  });
  return (
    <>
      <Choice
        label={say.labels}
        value={labels}
        choices={CHOICES.labels}
        texts={say.labelChoices}
        onChange={(labels) => configure({ labels })}
      />
      <Choice
        label={say.indices}
        value={indices}
        choices={CHOICES.indices}
        texts={say.indexChoices}
        onChange={(indices) => configure({ indices })}
      />
      <Choice
        label={say.by}
        value={by}
        choices={CHOICES.by}
        texts={say.byChoices}
        onChange={(by) => changeSearch({ by: by === TRAITS[algorithm].by ? null : by })}
      />
      <Choice
        label={say.until}
        value={until}
        choices={CHOICES.until}
        texts={say.untilChoices}
        onChange={(until) => changeSearch({ until })}
      />
      <Typed
        label={say.pins}
        value={pins.map(names.value.brief).join(" ")}
        placeholder={example.map(names.value.brief).join(" ")}
        read={readPins}
      />
      {seed === null ? <Mistake /> : <Typed label={say.seed} value={`${seed}`} read={readSeed} />}
      <Choice
        label={say.theme}
        value={theme}
        choices={CHOICES.theme}
        texts={say.themeChoices}
        onChange={(theme) => configure({ theme })}
      />
      <Field label={say.language}>
        <Select
          label={say.language}
          value={language.value as string}
          choices={Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name] as const)}
          onChange={(lang) => goTo({ lang })}
        />
      </Field>
    </>
  );
}

export function SettingsMenu() {
  return (
    <Menu label={words.value.settings.title} class="settings">
      <Fields />
    </Menu>
  );
}
