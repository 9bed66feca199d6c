// Tells an endless loop from a slow one, by the program's variables at the top of each round.

import { isSolvable } from "../rules.js";
import type { Endless } from "../verdict.js";

/** Each variable as text. A list too long to write out is `#` and its length, and what cannot be seen into is `?`. */
export type State = Record<string, string>;

/** Fewer rounds than this say nothing of how a variable moves. */
const ENOUGH_ROUNDS = 100;
const STUDIED_ROUNDS = 2000;
/** The clock and private fields can steer a loop, and are not among the variables. */
const UNSEEN_STATE =
  /(time|now|counter|monotonic|Date)\(\).*[<>]|[<>].*(time|now|counter|monotonic|Date)\(\)|this\.#\w+\s*(\+\+|--|[-+]=)/;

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

/** These variables, with each number in a list as a variable of its own, since one place can run away alone. */
function spread(state: State, names: readonly string[]): State {
  const spreadOut: State = {};
  for (const name of names) {
    let place = 0;
    spreadOut[name] = (state[name] ?? "").replace(/(?<=[[,])-?\d+(?=[,\]])/g, (digits) => {
      spreadOut[`${name} ${place++}`] = digits;
      return "";
    });
  }
  return spreadOut;
}

/** The variables that only grow or only shrink, if every one of them is past all that it could be compared with. */
function runaways(rounds: readonly State[], source: string, n: number): string[] | undefined {
  const [first, last] = [rounds[0], rounds.at(-1)] as [State, State];
  const drifting = Object.keys(last).filter((name) => drifts(rounds, name));
  const fixed = Object.keys(last).flatMap((name) => (drifting.includes(name) ? [] : amount(last[name])));
  const bound = beyondEveryBound(source, fixed, n);
  const size = (state: State, name: string) => Math.abs(amount(state[name]));
  return drifting.every((name) => size(last, name) > Math.max(bound, size(first, name)))
    ? drifting
    : undefined;
}

/** `rounds` are consecutive rounds of one loop that is still running. */
export function proveEndless(rounds: readonly State[], source: string, n: number): Endless | undefined {
  const last = rounds.at(-1);
  if (!last || UNSEEN_STATE.test(source)) return undefined;
  const names = Object.keys(last).filter((name) => !isInert(name, source));
  const isRandom = /random[.(]|from random|secrets/.test(source);
  if (!isRandom && recurs(rounds, names)) return "repeats";
  if (rounds.length < ENOUGH_ROUNDS) return undefined;
  const latest = rounds.slice(-STUDIED_ROUNDS).map((state) => spread(state, names));
  const gone = runaways(latest, source, n);
  if (!gone) return undefined;
  if (isRandom) return isSolvable(n) ? undefined : "retries";
  const steady = Object.keys(latest.at(-1) as State).filter((name) => !gone.includes(name));
  return gone.length > 0 && recurs(latest, steady) ? "runs-away" : undefined;
}
