// The puzzle, stated in a line whose words are the controls.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import {
  ALGORITHMS,
  Button,
  type Changes,
  Icon,
  LIMITS,
  range,
  Select,
  type Settings,
} from "../../toolkit.js";
import { focusBoard } from "../keys.js";
import { changeSearch, settings } from "../state/state.js";
import { boardWords, words } from "../state/words.js";
import { Filled } from "./filled.js";

const SIZES = range(LIMITS.n).map((index) => [index + 1, `${index + 1}`] as const);

/** After a choice by pointer the keys go back to the board. Someone choosing by keyboard keeps them. */
export function Picker({ children }: { children: ComponentChildren }) {
  const isByKey = useRef(false);
  const note = ({ type }: Event) => {
    isByKey.current = type === "keydown";
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only overhears the select inside it
    <span
      class="picker"
      onKeyDown={note}
      onPointerDown={note}
      onChange={() => isByKey.current || focusBoard()}
    >
      {children}
    </span>
  );
}

export function CaptionedPicker<T>(props: Parameters<typeof Select<T>>[0]) {
  return (
    <>
      <span class="caption" aria-hidden="true">
        {props.label}
      </span>
      <Picker>
        <Select {...props} />
      </Picker>
    </>
  );
}

export function Puzzle() {
  const [{ n }, { page }] = [settings.value, words.value];
  const size = (
    <Picker>
      <Select label={page.size} value={n} choices={SIZES} onChange={(n) => changeSearch({ n })} />
    </Picker>
  );
  return (
    <h2 class="puzzle">
      <Filled sentence={page.puzzle({ n })} part={() => size} />
    </h2>
  );
}

/** The settings that make this another search than it seems, each with the change that undoes it. */
function departures({
  pins,
  mistake,
  by,
  until,
  start,
  end,
  queens,
}: Settings): [label: string, undo: Changes][] {
  const [say, { mistakes }] = [words.value.settings, boardWords.value.caption];
  const all: [string | false | null, Changes][] = [
    [queens && say.position, { queens: null }],
    [pins.length > 0 && say.pinned({ count: pins.length }), { pins: [] }],
    [mistake && mistakes[mistake], { mistake: null }],
    [by && say.byChoices[by], { by: null }],
    [until === "first" && say.untilChoices.first, { until: "all" }],
    [(start !== 0 || end !== null) && say.ranged, { start: 0, end: null }],
  ];
  return all.filter((entry): entry is [string, Changes] => Boolean(entry[0]));
}

/** `only` names the settings that a view heeds, if it does not heed them all. */
export function Departures({ only }: { only?: (keyof Settings)[] }) {
  const heeded = departures(settings.value).filter(([, undo]) => only?.some((name) => name in undo) ?? true);
  return (
    <>
      {heeded.map(([setting, undo]) => (
        <Button
          key={setting}
          class="chip"
          aria-label={words.value.settings.switchOff({ setting })}
          onClick={() => changeSearch(undo)}
        >
          {setting}
          <Icon icon="close" />
        </Button>
      ))}
    </>
  );
}

export function Method({ children }: { children?: ComponentChildren }) {
  const { page, algorithms } = words.value;
  const choices = ALGORITHMS.map((name) => [name, algorithms[name].name] as const);
  return (
    <div class="row method">
      <CaptionedPicker
        label={page.method}
        value={settings.value.algorithm}
        choices={choices}
        onChange={(algorithm) => changeSearch({ algorithm, seed: null })}
      />
      <Departures />
      {children}
    </div>
  );
}
