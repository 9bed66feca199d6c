// Tells an endless loop from a slow one, by the program's variables at the top of each round.

import { isSolvable } from "../rules.js";
import type { Endless } from "../verdict.js";

/** Each variable as text. A list too long to write out is `#` and its length, and what cannot be seen into is `?`. */
export type State = Record<string, string>;

/** Fewer rounds than this say nothing of how a variable moves. */
const ENOUGH_ROUNDS = 100;

const amount = (text = ""): number =>
  /^#?-?\d[\d.e+-]*$/.test(text) ? Number(text.replace("#", "")) : Number.NaN;

/** Whether a variable is only ever added to, printed or returned, so that it cannot steer a loop. */
function isInert(name: string, source: string): boolean {
  const word = `(?<![\\w$])${name.replace(/[$.]/g, "\\$&")}(?![\\w$])`;
  const target = new RegExp(`^\\s*((let|var|const) )?${word}(\\s*(\\+?=(?!=)|\\+\\+)|\\.(append|push)\\()`);
  const harmless = /^\s*(print\(|console\.log\(|global |nonlocal |return [\w$]+;?\s*$|#|\/\/)/;
  const mention = new RegExp(word);
  return source.split("\n").every((line) => harmless.test(line) || !mention.test(line.replace(target, "")));
}

/** A number beyond any that the program could be counting towards. */
function beyondEveryBound(source: string, fixed: readonly number[], n: number): number {
  const written = [...source.matchAll(/(\d[\d_]*(?:\.?\d*e\d+)?)(?:\s*(\*\*|<<)\s*(\d+))?/g)].map(
    ([, base = "", operator, power]) =>
      Number(base.replaceAll("_", "")) ** (operator === "**" ? Number(power) : 1) *
      2 ** (operator === "<<" ? Number(power) : 0),
  );
  const computed = /\*\*|<<|pow|factorial|maxsize|MAX_SAFE/.test(source) ? 2 ** (n * n) : 0;
  return Math.max(1000, computed, ...[...written, ...fixed].filter(Number.isFinite).map(Math.abs));
}

function drifts(rounds: readonly State[], name: string): boolean {
  const amounts = rounds.map((state) => amount(state[name]));
  const way = Math.sign((amounts.at(-1) as number) - (amounts[0] as number));
  return Math.abs(way) === 1 && amounts.every((now, index) => (now - (amounts[index - 1] ?? now)) * way >= 0);
}

/** Whether the latest values of these variables have been seen before. */
function recurs(rounds: readonly State[], names: readonly string[]): boolean {
  const last = rounds.at(-1) as State;
  if (names.some((name) => /^#|\?/.test(last[name] ?? ""))) return false;
  return rounds.some((state) => state !== last && names.every((name) => state[name] === last[name]));
}

/** `rounds` are consecutive rounds of one loop that is still running. */
export function proveEndless(rounds: readonly State[], source: string, n: number): Endless | undefined {
  const last = rounds.at(-1);
  const watchesClock =
    /(time|now|counter|monotonic|Date)\(\).*[<>]|[<>].*(time|now|counter|monotonic|Date)\(\)/;
  // Private fields, like the clock, are state that cannot be seen from outside.
  if (!last || watchesClock.test(source) || /this\.#\w+\s*(\+\+|--|[-+]=)/.test(source)) return undefined;
  const names = Object.keys(last).filter((name) => !isInert(name, source));
  const isRandom = /random[.(]|from random|secrets/.test(source);
  if (!isRandom && recurs(rounds, names)) return "repeats";
  if (rounds.length < ENOUGH_ROUNDS) return undefined;
  const drifting = names.filter((name) => drifts(rounds, name));
  const steady = names.filter((name) => !drifting.includes(name));
  const bound = beyondEveryBound(
    source,
    steady.map((name) => amount(last[name])),
    n,
  );
  const hasRunAway = (name: string) =>
    Math.abs(amount(last[name])) > Math.max(bound, Math.abs(amount(rounds[0]?.[name])));
  if (!drifting.every(hasRunAway)) return undefined;
  if (isRandom) return isSolvable(n) ? undefined : "retries";
  return drifting.length > 0 && recurs(rounds, steady) ? "runs-away" : undefined;
}
