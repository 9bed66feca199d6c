// What the element's attributes can say. The page's address says the same.

import { type Algorithm, BYS, INDICES, LABELS, type Mistake, UNTILS } from "../../engine/definitions.js";
import type { Square } from "../../engine/events.js";
import { checkOptions, formatPins, type Setup } from "../../engine/options.js";
import type { StepName } from "../../player/steps.js";
import { LANGUAGES } from "../listings/index.js";

export const PANELS = ["code", "stack", "arrays", "tree", "solutions"] as const;
export type PanelName = (typeof PANELS)[number];

/** The attributes that take one of a few words. */
export const CHOICES = {
  by: BYS,
  until: UNTILS,
  controls: ["full", "minimal", "none"],
  theme: ["auto", "light", "dark"],
  language: LANGUAGES,
  labels: LABELS,
  indices: INDICES,
  activity: ["watch", "try", "predict"],
  breakpoint: ["none", "solutions"],
} as const;

type Choice<Key extends keyof typeof CHOICES> = (typeof CHOICES)[Key][number];

export interface Settings {
  n: number;
  algorithm: Algorithm;
  /** With none, the algorithm's own direction. */
  by: Choice<"by"> | null;
  until: Choice<"until">;
  seed: number | null;
  pins: Square[];
  mistake: Mistake | null;
  /** A position to show in place of the search. */
  queens: Square[] | null;
  step: StepName | null;
  start: StepName;
  end: StepName | null;
  speed: number | "max";
  autoplay: boolean;
  loop: boolean;
  breakpoint: Choice<"breakpoint">;
  fill: boolean;
  controls: Choice<"controls">;
  /** Stands in for `controls`. */
  ui: Choice<"controls"> | null;
  theme: Choice<"theme">;
  language: Choice<"language">;
  panels: PanelName[];
  labels: Choice<"labels">;
  indices: Choice<"indices">;
  /** Squares to tick. */
  marks: Square[];
  activity: Choice<"activity">;
  /** The steps that the reader has predicted, negative where the prediction was wrong. */
  answers: number[];
  /** Which of the element's stops is open, from 1. */
  stop: number;
}

export type Name = keyof Settings;
/** New values, or the text of attributes. Null is the default. */
export type Changes = { [Key in Name]?: Settings[Key] | string | null };

export const DEFAULTS: Settings = {
  n: 8,
  algorithm: "arrays",
  by: null,
  until: "all",
  seed: null,
  pins: [],
  mistake: null,
  queens: null,
  step: null,
  start: 0,
  end: null,
  speed: 3,
  autoplay: false,
  loop: false,
  breakpoint: "none",
  fill: false,
  controls: "full",
  ui: null,
  theme: "auto",
  language: "python",
  panels: [],
  labels: "0",
  indices: "none",
  marks: [],
  activity: "watch",
  answers: [],
  stop: 1,
};

export const NAMES = Object.keys(DEFAULTS) as Name[];

export function setupOf({ n, algorithm, by, until, seed, pins, mistake }: Settings): Setup {
  return checkOptions({ n, algorithm, by, until, seed, pins, mistake });
}

export const controlsOf = ({ ui, controls }: Settings): Settings["controls"] => ui ?? controls;

/** Steps a second, which is Infinity at top speed. */
export const rateOf = ({ speed }: Settings): number => (speed === "max" ? Infinity : speed);

/** A property's value as the text of its attribute; null to remove the attribute. */
export function formatAttribute(name: Name, value: unknown): string | null {
  if (value === null || value === undefined || value === false) return null;
  // A framework may hand over a bare `controls` as true.
  if (value === true) return "";
  if (value === Infinity && name === "speed") return "max";
  if (Array.isArray(value)) return typeof value[0] === "object" ? formatPins(value) : value.join(" ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** The attributes that give these settings: those that differ from their defaults, and `n`. */
export function attributesOf(settings: Settings): [name: Name, text: string][] {
  return NAMES.flatMap((name) => {
    const text = formatAttribute(name, settings[name]);
    return text === null || (name !== "n" && text === formatAttribute(name, DEFAULTS[name]))
      ? []
      : [[name, text]];
  });
}

/** The queens that stand in place of the search, if any do. */
export function positionOf({ queens, pins, activity }: Settings): Square[] | null {
  return queens ?? (activity === "try" ? pins : null);
}
