// What an element does by itself while it is in a document: play, measure, and keep from flashing.

import { computed, effect, untracked } from "@preact/signals";
import { Playback } from "../../player/playback.js";
import type { Announcement } from "../events.js";
import { rateOf } from "../settings/settings.js";
import type { Stage } from "./stage.js";

/** A search this small is measured in less time than it takes to learn whether it is in view. */
export const INSTANTLY_MEASURED = 8;
/** Three flashes a second are six changes, and taking the shading away is one of them. */
const SAFE_CHANGES = 5;
/** Milliseconds: changes closer than the first share a frame, and a pause of the second ends a burst. */
const [SAME_FRAME, QUIET] = [6, 250];

type Stop = () => void;

/** Plays while in view, and announces each new step at most once a frame. */
function runFrames({ player, settings, surroundings, time, emit }: Stage): Stop[] {
  const { view, near } = surroundings;
  const heard = new Set<Announcement>();
  let playback: Playback | undefined;
  let frame = 0;
  const onFrame = (now: number) => {
    const { loop, breakpoint } = settings.peek();
    playback?.tick(now, {
      speed: rateOf(settings.peek()),
      loop,
      pausesAtSolutions: breakpoint === "solutions",
    });
    time.value = now;
    frame = 0;
    if (playback) requestFrame();
    // Asked now, so that a solution left before it was drawn is not announced with another board.
    if (heard.has("stepchange") && player.snapshot.peek().event?.kind === "solution") heard.add("solution");
    for (const type of heard) emit(type);
    heard.clear();
  };
  const requestFrame = () => {
    frame ||= view.requestAnimationFrame(onFrame);
  };
  return [
    effect(() => {
      playback =
        player.playing.value && near.value ? new Playback(player, (type) => heard.add(type)) : undefined;
      if (playback) requestFrame();
    }),
    player.snapshot.subscribe(() => {
      heard.add("stepchange");
      requestFrame();
    }),
    () => view.cancelAnimationFrame(frame),
  ];
}

function measureWhenDue({ player, settings, surroundings }: Stage): Stop {
  // Once a search has been seen to end at its first solution, only the tree has a use for the rest.
  const isNeedless = computed(() => {
    const { until, panels } = settings.value;
    return until === "first" && Boolean(player.whole.value) && !panels.includes("tree");
  });
  return effect(() => {
    const { setup } = player.source.value;
    const isDue = (surroundings.near.value && !isNeedless.value) || (setup?.n ?? 0) <= INSTANTLY_MEASURED;
    untracked(() => (isDue ? player.measure() : player.stopMeasuring()));
  });
}

function watchForFlicker({ player, hurried, isPosition }: Stage): Stop[] {
  let changes: number[] = [];
  let calm: ReturnType<typeof setTimeout> | undefined;
  const relax = () => {
    clearTimeout(calm);
    hurried.value = false;
  };
  const note = () => {
    if (player.playing.peek() || isPosition.peek()) return;
    const now = performance.now();
    changes = changes.filter((time) => now - time < 1000);
    if (now - (changes.at(-1) ?? 0) > SAME_FRAME) changes.push(now);
    if (changes.length <= SAFE_CHANGES) return;
    hurried.value = true;
    clearTimeout(calm);
    calm = setTimeout(relax, QUIET);
  };
  return [player.step.subscribe(note), relax];
}

export function runWhileAttached(stage: Stage, signal: AbortSignal): void {
  for (const stop of [...watchForFlicker(stage), ...runFrames(stage), measureWhenDue(stage)])
    signal.addEventListener("abort", stop);
}
