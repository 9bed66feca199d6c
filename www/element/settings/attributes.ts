// How each attribute is read.

import { ALGORITHMS, LIMITS, MISTAKES } from "../../engine/definitions.js";
import { attempt, Complaint } from "./problems.js";
import { CHOICES, DEFAULTS, type Name, PANELS, type Settings } from "./settings.js";
import { readChoice, readSpeed, readSquares, readStep, readWhole, tidy } from "./typed.js";

type Readers = { [Key in Name]: (text: string, n: number) => Settings[Key] };

const isNone = (text: string) => /^(none)?$/.test(tidy(text));
const flag = (text: string) => !/^(false|0|no|off)$/.test(tidy(text));
const pieces = (text: string) => (isNone(text) ? [] : (text.match(/[^\s,;+]+/g) ?? []));
const choice =
  <Key extends keyof typeof CHOICES>(name: Key) =>
  (text: string) =>
    readChoice<(typeof CHOICES)[Key][number]>(name, text, CHOICES[name]);
const controls = (name: string) => (text: string) =>
  /^(true|controls)?$/.test(tidy(text)) ? "full" : readChoice(name, text, CHOICES.controls);

const READERS: Readers = {
  n: (text) => readWhole("n", text, 1, LIMITS.n),
  algorithm: (text) => readChoice("algorithm", text, ALGORITHMS),
  by: choice("by"),
  until: choice("until"),
  seed: (text) => readWhole("seed", text, 0, LIMITS.seed),
  pins: (text, n) => readSquares("pins", text, n),
  mistake: (text) => (isNone(text) ? null : readChoice("mistake", text, MISTAKES)),
  queens: (text, n) => readSquares("queens", text, n),
  step: (text) => readStep("step", text),
  start: (text) => readStep("start", text),
  end: (text) => (isNone(text) ? null : readStep("end", text)),
  speed: readSpeed,
  autoplay: flag,
  loop: flag,
  breakpoint: choice("breakpoint"),
  fill: flag,
  controls: controls("controls"),
  ui: controls("ui"),
  theme: choice("theme"),
  language: (text) => choice("language")(text.replace("++", "pp")),
  panels(text) {
    const named = pieces(text).map((name) => attempt(() => readChoice("panels", name, PANELS)));
    const known = PANELS.filter((name) => named.includes(name));
    const complaint = named.find((name) => name instanceof Complaint);
    if (complaint) throw new Complaint(complaint.problem, known);
    return known;
  },
  labels: choice("labels"),
  indices: choice("indices"),
  marks: (text, n) => readSquares("marks", text, n),
  activity: choice("activity"),
  answers: (text) =>
    pieces(text).map((step) => readWhole("answers", step.replace(/^-/, ""), 1) * (step[0] === "-" ? -1 : 1)),
  stop: (text) => readWhole("stop", text, 1),
};

/** Throws a complaint that names the attribute, its text and what is allowed. Squares need the size `n`. */
export function readAttribute<Key extends Name>(name: Key, text: string | null, n: number): Settings[Key] {
  return text === null ? DEFAULTS[name] : READERS[name](text, n);
}
