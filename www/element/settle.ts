// Turns the attributes, right or wrong, into the settings to use.

import { refuse } from "../engine/check.js";
import type { Setup } from "../engine/options.js";
import { Source } from "../engine/source.js";
import { DEFAULTS, NAMES, type Name, parseAttribute, type Settings } from "./attributes.js";

export interface Settled {
  settings: Settings;
  /** A new search, if the search has changed. */
  source?: Source;
  /** The first thing that was wrong. */
  error?: Error;
  /** Whether the search or its position was refused, and so must stay as it is. */
  refused: boolean;
}

/** These fix what is on the board, so a change to them counts whole or not at all. */
export const BOARD_NAMES: Name[] = ["n", "algorithm", "pins", "mistake", "step", "start", "end"];

export function setupOf({ n, algorithm, pins, mistake }: Setup): Setup {
  return { n, algorithm, pins, mistake };
}

/** `good` is the last good state; with none yet, as much as is right is used. */
export function settle(read: (name: Name) => string | null, changed: Set<Name>, good?: Settings): Settled {
  const settings = { ...(good ?? DEFAULTS) };
  const settled: Settled = { settings, refused: false };
  const check = (refuses: boolean, action: () => void): boolean => {
    try {
      action();
      return true;
    } catch (error) {
      settled.error ??= error as Error;
      settled.refused ||= refuses && good !== undefined;
      return false;
    }
  };

  for (const name of NAMES) {
    // A step is an order, given once: a wrong one must not be complained of for ever.
    if (good && name === "step" && !changed.has(name)) continue;
    const refuses = changed.has(name) && BOARD_NAMES.includes(name);
    check(refuses, () => Object.assign(settings, { [name]: parseAttribute(name, read(name)) }));
  }
  const { start, end } = settings;
  if (
    !check(true, () => end !== null && end < start && refuse("end", `at least start, which is ${start}`, end))
  ) {
    settings.end = null;
  }
  const open = () => {
    settled.source = Source.search(setupOf(settings));
  };
  const isNew = !good || JSON.stringify(setupOf(good)) !== JSON.stringify(setupOf(settings));
  if (isNew && !settled.refused && !check(true, open) && !good) {
    Object.assign(settings, { pins: [], mistake: null });
    open();
  }
  if (settled.refused) for (const name of BOARD_NAMES) Object.assign(settings, { [name]: good?.[name] });
  return settled;
}
