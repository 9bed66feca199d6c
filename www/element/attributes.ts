// The element's attributes, read from text as people type it. The page's address uses the same.

import { oneOf, refuse, wholeNumber } from "../engine/check.js";
import { ALGORITHMS, formatPins, MAX_N, MISTAKES, parseSquares, type Setup } from "../engine/options.js";
import type { Language } from "./listings/index.js";

export const PANELS = ["code", "stack", "arrays", "tree", "solutions"] as const;
export const LANGUAGES = ["python", "java", "cpp", "javascript", "rust"] as const;
export type PanelName = (typeof PANELS)[number];

export interface Settings extends Setup {
  step: number | null;
  start: number;
  end: number | null;
  speed: number | "max";
  autoplay: boolean;
  loop: boolean;
  fill: boolean;
  controls: "full" | "minimal" | "none";
  theme: "auto" | "light" | "dark";
  language: Language;
  panels: PanelName[];
}

export type Name = keyof Settings;

export const DEFAULTS: Settings = {
  n: 8,
  algorithm: "arrays",
  pins: [],
  mistake: null,
  step: null,
  start: 0,
  end: null,
  speed: 3,
  autoplay: false,
  loop: false,
  fill: false,
  controls: "full",
  theme: "auto",
  language: "python",
  panels: [],
};

export const NAMES = Object.keys(DEFAULTS) as Name[];

/** Digits, alone or in groups of three. One dot is left out: `1.000` may be one or a thousand. */
const WHOLE = /^\+?(\d+|\d{1,3}([, _'’]\d{3})+|\d{1,3}(\.\d{3}){2,})$/;

export function parseWhole(name: string, typed: string, least = 0, most?: number): number {
  const text = tidy(typed);
  return wholeNumber(name, WHOLE.test(text) ? Number(text.replace(/\D/g, "")) : typed, least, most);
}

function tidy(text: string): string {
  // Normalising would turn 10⁶ into 106.
  return text
    .replace(/\p{No}/gu, "?")
    .normalize("NFKC")
    .trim()
    .toLowerCase();
}

function word<T extends string>(name: string, typed: string, allowed: readonly T[]): T {
  const text = tidy(typed).replace(/[\s_-]+/g, "-");
  return allowed.find((choice) => choice === text) ?? oneOf(name, typed, allowed);
}

function parseSpeed(typed: string): number | "max" {
  const text = tidy(typed);
  if (text === "max") return text;
  // A comma before anything but three digits is a decimal comma, as is one after a leading zero.
  const speed = Number(
    WHOLE.test(text) && text[0] !== "0" ? text.replace(/\D/g, "") : text.replace(",", "."),
  );
  return speed > 0 && Number.isFinite(speed)
    ? speed
    : refuse("speed", "steps a second above 0, or max", typed);
}

const isNone = (text: string) => /^(none)?$/.test(tidy(text));
const flag = (text: string) => !/^(false|0|no|off)$/.test(tidy(text));

const PARSERS: { [Key in Name]: (text: string) => Settings[Key] } = {
  n: (text) => parseWhole("n", text, 1, MAX_N),
  algorithm: (text) => word("algorithm", text, ALGORITHMS),
  pins: (text) => (isNone(text) ? [] : parseSquares(tidy(text), 8)),
  mistake: (text) => (isNone(text) ? null : word("mistake", text, MISTAKES)),
  step: (text) => parseWhole("step", text),
  start: (text) => parseWhole("start", text),
  end: (text) => (isNone(text) ? null : parseWhole("end", text)),
  speed: parseSpeed,
  autoplay: flag,
  loop: flag,
  fill: flag,
  controls: (text) => word("controls", text, ["full", "minimal", "none"]),
  theme: (text) => word("theme", text, ["auto", "light", "dark"]),
  language: (text) => word("language", text.replace("++", "pp"), LANGUAGES),
  panels: (text) => {
    const named = isNone(text)
      ? []
      : (text.match(/[^\s,;+]+/g) ?? []).map((name) => word("panels", name, PANELS));
    return PANELS.filter((name) => named.includes(name));
  },
};

/** Throws an error that names the attribute, its text and what is allowed. */
export function parseAttribute<Key extends Name>(name: Key, text: string | null): Settings[Key] {
  return text === null ? DEFAULTS[name] : PARSERS[name](text);
}

/** A property's value as the text of its attribute; null to remove the attribute. */
export function formatAttribute(name: Name, value: unknown): string | null {
  if (value === null || value === undefined || value === false) return null;
  if (value === true && DEFAULTS[name] === false) return "";
  if (Array.isArray(value)) return name === "pins" ? formatPins(value) : value.join(" ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
