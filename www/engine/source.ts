import { grouped, wholeNumber } from "./check.js";
import { openCursor } from "./cursor.js";
import { GOALS, LIMITS, OUTCOMES } from "./definitions.js";
import { packSquares, type SearchEvent, type Square, unpackEvent } from "./events.js";
import type * as wasm from "./generated/core/queenstep.js";
import { Work } from "./generated/core/queenstep.js";
import { checkOptions, type SearchOptions, type Setup } from "./options.js";
import { Refusal, refusing } from "./refusal.js";
import { inSlices, oneSlice, type TaskOptions } from "./slices.js";
import { loadWasm } from "./wasm.js";
import { finish, type WorkOptions } from "./work.js";

/** The board and the counters at one step. */
export interface Snapshot extends Omit<wasm.Snapshot, "event"> {
  /** The event that led to this step; null at step 0. */
  event: SearchEvent | null;
}

/** Everything that a view needs to explain one step. */
export interface Moment extends Omit<wasm.Moment, "snapshot"> {
  snapshot: Snapshot;
}

export type Level = wasm.Level;

/** The size of a whole search. */
export interface Whole {
  steps: number;
  placed: number;
  solutions: number;
  falseSolutions: number;
}

/** A place to travel to. Solutions and placements count from 1. */
export type Goal =
  | { to: "step" | "solution" | "placement"; value: number }
  | { to: "dead end"; after: number }
  | { to: "depth"; value: number; after: number }
  | { to: "board"; queens: readonly Square[] }
  | { to: "end" };

const NO_SQUARES = new Uint16Array();

export type Outcome = (typeof OUTCOMES)[number];

function withEvent(raw: wasm.Snapshot): Snapshot {
  return { ...raw, event: raw.event === undefined ? null : unpackEvent(raw.event) };
}

/** A position in something that gives a board at each step: a search, or recorded events. */
export class Source {
  #isFreed = false;

  /** `setup` is null for a recording. */
  constructor(
    public cursor: wasm.Cursor,
    readonly setup: Setup | null,
  ) {}

  static search(options?: SearchOptions): Source {
    const setup = checkOptions(options);
    loadWasm();
    return new Source(
      refusing(() => openCursor(setup)),
      setup,
    );
  }

  get step(): number {
    return this.cursor.step();
  }

  /** Null until it has been measured or seen to end. */
  get whole(): Whole | null {
    const [steps, placed = 0, solutions = 0, falseSolutions = 0] = this.cursor.whole() ?? [];
    return steps === undefined ? null : { steps, placed, solutions, falseSolutions };
  }

  get openEnded(): boolean {
    return this.cursor.isOpenEnded();
  }

  snapshot(): Snapshot {
    return withEvent(this.cursor.snapshot());
  }

  moment(): Moment {
    const raw = this.cursor.moment();
    return { ...raw, snapshot: withEvent(raw.snapshot) };
  }

  fork(): Source {
    return new Source(this.cursor.fork(), this.setup);
  }

  /** Lends a fork to `use`, and frees it afterwards. */
  async withFork<T>(use: (fork: Source) => Promise<T>): Promise<T> {
    const fork = this.fork();
    try {
      return await use(fork);
    } finally {
      fork.free();
    }
  }

  /** Travels for a few milliseconds at most. */
  turn(goal: Goal): Outcome {
    const value = "value" in goal ? goal.value : 0;
    const after = "after" in goal ? goal.after : 0;
    const board = "queens" in goal ? packSquares(goal.queens) : NO_SQUARES;
    return OUTCOMES[this.cursor.travel(GOALS.indexOf(goal.to), value, after, board)] as Outcome;
  }

  /** Travels for one slice, and stays wherever that ends. */
  advance(goal: Goal): Outcome {
    let outcome: Outcome = "travelling";
    oneSlice(() => {
      outcome = this.turn(goal);
      return outcome !== "travelling";
    });
    return outcome;
  }

  /**
   * Travels in slices, and moves only on arrival at a step that `accept` likes. Progress is NaN
   * where the distance is unknown.
   */
  reach(goal: Goal, task: TaskOptions = {}, accept = (_step: number) => true): Promise<Outcome> {
    const from = this.step;
    return this.withFork(async (probe) => {
      let outcome: Outcome = "travelling";
      const turn = () => {
        this.#stopIfFreed();
        outcome = probe.turn(goal);
        if (outcome === "arrived" && !accept(probe.step)) outcome = "not found";
        if (outcome === "arrived") [this.cursor, probe.cursor] = [probe.cursor, this.cursor];
        return outcome !== "travelling";
      };
      const share = () => {
        if (goal.to !== "step") return Number.NaN;
        // A long way back is travelled from the start.
        const origin = probe.step < goal.value && from > goal.value ? 0 : from;
        return (probe.step - origin) / (goal.value - origin);
      };
      await inSlices(turn, task, share);
      return outcome;
    });
  }

  /** Refuses at once a step that is known to be out of range. */
  checkStep(step: unknown): number {
    const kind = this.openEnded ? "past-limit" : "past-end";
    const most = this.openEnded ? LIMITS.openEndedStep : this.whole?.steps;
    if (typeof step === "number" && most !== undefined && step > most) {
      const message = `step must be a whole number from 0 to ${grouped(most)}, not ${step}`;
      throw new Refusal(message, { kind, step, most });
    }
    return wholeNumber("step", step, 0, most);
  }

  /** Goes to a step, or rejects and stays. */
  async seek(step: number, task: TaskOptions = {}): Promise<void> {
    if ((await this.reach({ to: "step", value: this.checkStep(step) }, task)) === "arrived") return;
    // It has run into the end, so the end is known now.
    this.checkStep(step);
  }

  /** Null if the search is open-ended and its end is not in sight. */
  async measure(options: WorkOptions = {}): Promise<Whole | null> {
    options.signal?.throwIfAborted();
    const onProgress = (share: number) => {
      this.#stopIfFreed();
      options.onProgress?.(share);
    };
    // What a look for the end finds cannot pass between threads.
    const workers = this.openEnded ? 0 : options.workers;
    const [setup, work] = [this.setup, Work.on(this.cursor, false)];
    try {
      if (work && setup) await finish(work, { setup, counting: false }, { ...options, onProgress, workers });
    } finally {
      work?.free();
    }
    options.signal?.throwIfAborted();
    this.#stopIfFreed();
    return this.whole;
  }

  /** Gives back its memory. Whatever it was doing rejects with an `AbortError` at its next pause. */
  free(): void {
    this.#isFreed = true;
    this.cursor.free();
  }

  #stopIfFreed(): void {
    if (this.#isFreed) throw new DOMException("this search has been freed", "AbortError");
  }
}
