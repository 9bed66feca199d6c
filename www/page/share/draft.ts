// The dialog's state: what the sharer has chosen. The preview and every export are derived from it.

import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { controlsOf, type Latest, type Settings, type StepName, Tasks, useSlot } from "../../toolkit.js";
import { isDark } from "../state/screen.js";
import { typedHost } from "./pages/host.js";
import { type Range, recallRange, rememberRange, type TypedRange, useRange } from "./range.js";
import type { Subject, Way } from "./subject.js";

export interface Choices extends TypedRange, Pick<Settings, "autoplay" | "loop" | "controls" | "theme"> {
  way: Way;
  /** Where it opens, unless it plays by itself. Pictures show this step too. */
  step: StepName;
  /** What the preview's own controls can change. */
  tuned: Partial<Settings>;
  includesScript: boolean;
  picture: "board" | "tree" | "wholeTree" | "strip";
  /** These are the GIF's. */
  size: number;
  speed: number;
  withCaption: boolean;
  withTree: boolean;
}

export interface Draft {
  subject: Subject;
  choices: Choices;
  choose(changes: Partial<Choices>): void;
  range: Range;
  /** What came of the last button. Any new choice takes it away. */
  outcome: Signal<string>;
  tasks: Tasks;
  /** A GIF is made here, so that it outlasts a change of tab. */
  exporting: Latest;
}

function firstChoices(subject: Subject): Choices {
  const { shown, source, isPosition } = subject;
  const autoplay = shown.autoplay && shown.activity === "watch" && !isPosition;
  const range = recallRange(subject);
  return {
    ...range,
    way: "link",
    step: isPosition ? source.step : (shown.step ?? 0),
    tuned: {},
    autoplay,
    loop: shown.loop,
    controls: controlsOf(shown),
    theme: subject.linked.theme,
    includesScript: false,
    picture: "board",
    size: 480,
    speed: 3,
    withCaption: true,
    withTree: false,
  };
}

export function useDraft(subject: Subject): Draft {
  const chosen = useSignal(useMemo(() => firstChoices(subject), []));
  const [outcome, tasks, exporting] = [useSignal(""), useMemo(() => new Tasks(), []), useSlot([])];
  const choices = chosen.value;
  const choose = (changes: Partial<Choices>) => {
    chosen.value = { ...chosen.peek(), ...changes };
    if ("from" in changes || "to" in changes) rememberRange(subject, chosen.peek());
  };
  useLayoutEffect(() => {
    outcome.value = "";
  }, [JSON.stringify(choices), typedHost.value]);
  const range = useRange(subject.source, choices, tasks);
  return { subject, choices, choose, range, outcome, tasks, exporting };
}

export const isDarkTheme = ({ choices: { theme } }: Draft) =>
  theme === "auto" ? isDark.value : theme === "dark";

export const fileName = ({ subject }: Draft, ending: string) => `queenstep-${subject.shown.n}${ending}`;
