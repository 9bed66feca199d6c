import { LIMITS } from "../limits.js";
import type { Endless } from "../verdict.js";
import { proveEndless, type State } from "./endless.js";
import type { Terminal } from "./terminal.js";

/** What a running program is told. While it is watched, it reports each round of the loops that it is in. */
export type Order = "run" | "watch" | "stop";

/** When a long run is watched, in milliseconds: briefly at first, and then for long enough to see a long cycle. */
const WATCHES = [
  { from: 250, until: 450, rounds: 2000 },
  { from: 2500, until: 4500, rounds: 40_000 },
  { from: 7000, until: 7500, rounds: 2000 },
];

/** Stops a run when its time is up, or as soon as one of its loops is shown to be endless. */
export class Guard {
  readonly #started = performance.now();
  readonly #watches = [...WATCHES];
  #loops = new Map<string, { line: number; rounds: State[]; latest: number }>();
  #rounds = 0;
  endless?: { line: number; proof: Endless };

  constructor(
    private readonly source: string,
    private readonly n: number,
    private readonly terminal: Terminal,
  ) {}

  order(): Order {
    const elapsed = performance.now() - this.#started;
    const [watch] = this.#watches;
    if (watch && (elapsed > watch.until || this.#rounds >= watch.rounds)) this.#endWatch();
    else if (watch && elapsed > watch.from && !this.endless) return "watch";
    return this.endless || this.terminal.isNagged || elapsed > LIMITS.secondsPerSize * 1000 ? "stop" : "run";
  }

  /** One round of a loop that began before this watch did, in the call at this depth. */
  round(depth: number, line: number, state: State): void {
    const key = `${depth} ${line}`;
    const loop = this.#loops.get(key) ?? { line, rounds: [], latest: 0 };
    loop.rounds.push(state);
    loop.latest = ++this.#rounds;
    this.#loops.set(key, loop);
  }

  #endWatch(): void {
    // A loop that has finished proves nothing, so only the last to go round is looked at.
    const loop = [...this.#loops.values()].find(({ latest }) => latest === this.#rounds);
    const proof = loop && proveEndless(loop.rounds, this.source, this.n);
    if (proof) this.endless = { line: loop.line, proof };
    this.#watches.shift();
    this.#loops.clear();
    this.#rounds = 0;
  }
}
