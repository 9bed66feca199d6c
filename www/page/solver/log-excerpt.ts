// The part of a log that the board plays. Loading millions of steps would hold up the page.

import type { TraceReport } from "../../checker/check.js";
import { nextTask, packEvent, type Recording, range } from "../../toolkit.js";

const MOST_STEPS = 2 ** 16;
/** Steps looked through between pauses. */
const STEPS_A_TASK = 2 ** 20;

export interface Excerpt {
  recording: Recording;
  /** The recording's step that the verdict is about. */
  step: number;
  /** If it is not the whole log, the steps that it has, counted from 1, and the log's number of steps. */
  part?: { from: number; to: number; all: number };
}

function noteLastSeen(lastSeen: Int32Array, events: Uint16Array, start: number): void {
  for (let index = start; index < events.length; index++) lastSeen[events[index] as number] = index;
}

/** The placements of the queens that stand after `events`, oldest first. */
async function standingAfter(n: number, events: Uint16Array): Promise<number[]> {
  const lastSeen = new Int32Array(2 ** 16).fill(-1);
  for (let start = 0; start < events.length; start += STEPS_A_TASK) {
    await nextTask();
    noteLastSeen(lastSeen, events.subarray(0, start + STEPS_A_TASK), start);
  }
  const when = (code: number) => lastSeen[code] as number;
  return range(n * n)
    .map((index) => ({ row: Math.floor(index / n), col: index % n }))
    .map(
      (square) =>
        [packEvent({ kind: "place", ...square }), packEvent({ kind: "remove", ...square })] as const,
    )
    .filter(([place, remove]) => when(place) > when(remove))
    .map(([place]) => place)
    .sort((one, other) => when(one) - when(other));
}

export async function excerptAround(
  { n, by }: TraceReport,
  events: Uint16Array,
  step: number,
): Promise<Excerpt> {
  if (events.length <= MOST_STEPS) return { recording: { n, by, events }, step };
  const start = Math.max(0, Math.min(step - MOST_STEPS / 2, events.length - MOST_STEPS));
  const standing = await standingAfter(n, events.subarray(0, start));
  const played = new Uint16Array(standing.length + MOST_STEPS);
  played.set(standing);
  played.set(events.subarray(start, start + MOST_STEPS), standing.length);
  // The board is built in a task of its own.
  await nextTask();
  return {
    recording: { n, by, events: played },
    step: step - start + standing.length,
    part: { from: start + 1, to: start + MOST_STEPS, all: events.length },
  };
}
