// Everything that the element's views may read and do. All that they show is derived from it.

import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Detail } from "../../engine/definitions.js";
import type { Square } from "../../engine/events.js";
import type { Palette } from "../../engine/painter.js";
import { detailAt } from "../../player/speeds.js";
import { namesOf } from "../../words/names.js";
import { wordsFor } from "../../words/registry.js";
import type { Announcement } from "../events.js";
import type { Clause } from "../listings/draft.js";
import { type Changes, controlsOf, positionOf, rateOf } from "../settings/settings.js";
import { diagnose } from "./diagnosis.js";
import type { Figure } from "./figure.js";
import type { ElementMarkup } from "./markup.js";
import type { Surroundings } from "./surroundings.js";
import { Turns } from "./turns.js";

/** Milliseconds between updates of the panels in a blur, when more would flicker. */
const BLUR_BEAT = 400;

export function createStage(
  element: HTMLElement,
  markup: ElementMarkup,
  figure: Figure,
  surroundings: Surroundings,
) {
  const { player, settings } = figure;
  const time = signal(0);
  const beat = computed(() => Math.floor(time.value / BLUR_BEAT));
  const [hurried, isHelpOpen] = [signal(false), signal(false)];
  const n = computed(() => settings.value.n);
  const labels = computed(() => settings.value.labels);
  const words = computed(() => wordsFor(surroundings.language.value));
  const detail = computed((): Detail => {
    if (player.playing.value) return detailAt(rateOf(settings.value));
    return hurried.value ? "glimpse" : "full";
  });
  /** Listeners run later, so that whatever they do finds the player between moves. */
  const emit = (type: Announcement) => {
    const snapshot = player.source.peek().snapshot();
    queueMicrotask(() => element.dispatchEvent(new CustomEvent(type, { detail: snapshot })));
  };
  return {
    element,
    markup,
    surroundings,
    player,
    settings,
    words,
    isReady: figure.isReady,
    named: figure.named,
    turns: new Turns(player, surroundings),
    /** The time of the last frame of playback. */
    time,
    /** Whether a drag, a held key or a script is changing the step fast enough to flash. */
    hurried,
    /** How much a picture may show at the present rate of change. */
    detail,
    names: computed(() => namesOf(n.value, labels.value, words.value)),
    controls: computed(() => controlsOf(settings.value)),
    /** The search's options; null for a recording or a position. */
    setup: computed(() => player.source.value.setup),
    /** Whether it shows queens that merely stand there, with no steps to go through. */
    isPosition: computed(
      () => !player.source.value.setup && !markup.recording && positionOf(settings.value) !== null,
    ),
    /** The facts of the step. In a blur they are only sampled; `player.snapshot` is always exact. */
    moment: computed(() => {
      (detail.value === "blur" ? beat : player.step).value;
      return player.source.value.moment();
    }),
    problems: computed(() => diagnose(figure, surroundings)),
    dark: computed(() =>
      settings.value.theme === "auto" ? surroundings.colours.value.dark : settings.value.theme === "dark",
    ),
    /** The colours and font for canvases; null until they have been read from the styles. */
    paints: signal<{ palette: Palette; font: string } | null>(null),
    /** The square under the pointer or the keyboard's cursor. */
    pointed: signal<Square | null>(null),
    /** The squares that a panel is pointing at. */
    lit: signal<Square[]>([]),
    /** The direction that those squares stand for, which the code and the arrays both light. */
    litClause: signal<Clause | null>(null),
    isHelpOpen,
    openHelp(): void {
      isHelpOpen.value = true;
    },
    /** Whether it has ever played, after which it must offer Play and Pause whatever its controls. */
    hasPlayed: signal(false),
    set: (changes: Changes) => markup.set(changes),
    /** Makes the reader's changes, and tells listeners once they have been taken in. */
    change(changes: Changes): void {
      markup.set(changes);
      queueMicrotask(() => emit("change"));
    },
    emit,
  };
}

export type Stage = ReturnType<typeof createStage>;

export const StageContext = createContext<Stage | null>(null);

export function useStage(): Stage {
  return useContext(StageContext) as Stage;
}
