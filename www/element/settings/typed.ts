// Values, read from text as people type them. Each reader throws a complaint that names the setting.

import { quote } from "../../engine/check.js";
import { includesSquare, isOnBoard, type Square } from "../../engine/events.js";
import { parseSquares } from "../../engine/options.js";
import type { StepName } from "../../player/steps.js";
import { Complaint } from "./problems.js";

/** Digits, alone or in groups of three. One dot is left out: `1.000` may be one or a thousand. */
const WHOLE = /^\+?(\d+|\d{1,3}([, _'’]\d{3})+|\d{1,3}(\.\d{3}){2,})$/;

export function tidy(text: string): string {
  // Normalising would turn 10⁶ into 106.
  return text
    .replace(/\p{No}/gu, "?")
    .normalize("NFKC")
    .trim()
    .toLowerCase();
}

function wholeIn(text: string): number {
  return WHOLE.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN;
}

/** Rewrites the thousands of a language that sets them apart with dots, as `number` shows, or with a decimal comma. */
export function asLanguageWrites(typed: string, number: (value: number) => string): string {
  const text = tidy(typed);
  if (number(1e6).includes(".") && /^\d{1,3}(\.\d{3})+$/.test(text)) return text.replaceAll(".", "");
  return number(0.5).includes(",") && /^\d+,\d+$/.test(text) ? text.replace(",", ".") : typed;
}

export function readWhole(name: string, typed: string, least = 0, most = Number.MAX_SAFE_INTEGER): number {
  const value = wholeIn(tidy(typed));
  if (value >= least && value <= most) return value;
  throw new Complaint({ kind: "notWhole", name, text: quote(typed), least, most });
}

export function readChoice<T extends string>(name: string, typed: string, choices: readonly T[]): T {
  const text = tidy(typed).replace(/[\s_-]+/g, "-");
  const choice = choices.find((choice) => choice === text);
  if (choice !== undefined) return choice;
  throw new Complaint({ kind: "notAChoice", name, text: quote(typed), choices });
}

export function readStep(name: string, typed: string): StepName {
  const text = tidy(typed);
  if (text === "end") return text;
  const [, counted, digits = text] = text.match(/^(solution|placement)[\s_-]*(.*)/) ?? [];
  const value = wholeIn(digits);
  if (Number.isSafeInteger(value) && (value > 0 || !counted))
    return counted ? (`${counted} ${value}` as StepName) : value;
  throw new Complaint({ kind: "notAStep", name, text: quote(typed) });
}

export function readSpeed(typed: string): number | "max" {
  const text = tidy(typed);
  if (text === "max") return text;
  // A comma before anything but three digits is a decimal comma, as is one after a leading zero.
  const speed = (text[0] !== "0" && wholeIn(text)) || Number(text.replace(",", "."));
  if (speed > 0 && Number.isFinite(speed)) return speed;
  throw new Complaint({ kind: "notASpeed", name: "speed", text: quote(typed) });
}

/** Reads `3,3 4,1`, `(3, 3); (4, 1)`, `d5 b4` and the like. Number pairs count from `base`. */
export function readSquares(name: string, typed: string, n: number, base = 0): Square[] {
  if (tidy(typed) === "none") return [];
  let squares: Square[];
  try {
    squares = parseSquares(
      tidy(typed).replace(/\b\d+/g, (digits) => `${Number(digits) < base ? n : Number(digits) - base}`),
      n,
    );
  } catch {
    throw new Complaint({ kind: "notSquares", name, text: quote(typed) });
  }
  const distinct = squares.filter((square, index) => !includesSquare(squares.slice(0, index), square));
  const fitting = distinct.filter((square) => isOnBoard(square, n));
  if (fitting.length === distinct.length) return fitting;
  throw new Complaint({ kind: "offBoard", name, text: quote(typed), n }, fitting);
}
