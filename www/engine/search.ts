import { wholeNumber } from "./check.js";
import { type SearchEvent, unpackEvent } from "./events.js";
import type { SearchOptions } from "./options.js";
import { checkTask, Latest, type TaskOptions } from "./slices.js";
import { type Snapshot, Source } from "./source.js";
import { checkWorkOptions, type WorkOptions } from "./work.js";

/** The most events fetched from wasm at once, which bounds its memory. */
const CHUNK = 16_384;
const MOST_TAKEN = 2 ** 26;
const NO_EVENTS = new Uint16Array();

/**
 * An N-Queens search: an iterator of events that can also step back and jump.
 *
 * ```js
 * for (const { kind, row, col } of new Search({ n: 4 })) console.log(kind, row, col);
 * ```
 */
export class Search implements IterableIterator<SearchEvent> {
  #kept: Source | undefined;
  readonly #seeks = new Latest();
  // Events are fetched ahead, since a call into wasm for each would cost more than finding it.
  #ahead: Uint16Array = NO_EVENTS;
  #read = 0;

  constructor(options?: SearchOptions) {
    this.#kept = Source.search(options);
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<SearchEvent, undefined> {
    const done = this.#read === this.#ahead.length && !this.#fetchAhead();
    const value = done ? undefined : unpackEvent(this.#ahead[this.#read++] as number);
    // One result object, made in one place, is one that the JavaScript engine can optimise away.
    return { done, value } as IteratorResult<SearchEvent, undefined>;
  }

  /**
   * The next events, up to `max` and at most 2^26, as `kind * 1024 + row * 32 + col`. The kinds are
   * 0 place, 1 remove, 2 reject, 3 solution and 4 invalid. Empty at the end.
   */
  take(max: number): Uint16Array {
    const wanted = Math.min(wholeNumber("max", max, 0), MOST_TAKEN);
    const { cursor } = this.#stepping();
    const chunks: Uint16Array[] = [];
    let taken = 0;
    do {
      chunks.push(cursor.take(Math.min(wanted - taken, 4 * CHUNK)));
      taken += chunks.at(-1)?.length ?? 0;
    } while (taken < wanted && taken === chunks.length * 4 * CHUNK);
    if (chunks.length === 1) return chunks[0] as Uint16Array;
    const events = new Uint16Array(taken);
    for (const [index, chunk] of chunks.entries()) events.set(chunk, index * 4 * CHUNK);
    return events;
  }

  /** Undoes one event and returns it; null at step 0. */
  back(): SearchEvent | null {
    const code = this.#stepping().cursor.back();
    return code === undefined ? null : unpackEvent(code);
  }

  snapshot(): Snapshot {
    return this.#settled().snapshot();
  }

  /** Goes to a step. If it rejects, or a newer seek replaces it, it has not moved the search. */
  seek(step: number, options: TaskOptions = {}): Promise<void> {
    try {
      checkTask(options);
      const source = this.#settled();
      source.checkStep(step);
      return this.#seeks.run((signal) => source.seek(step, { ...options, signal }), options.signal);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** The total number of steps, or null if the search is open-ended. It makes every seek a jump. */
  async measure(options: WorkOptions = {}): Promise<number | null> {
    checkWorkOptions(options);
    return (await this.#source.measure(options))?.steps ?? null;
  }

  /** Gives back its memory now, instead of when it is garbage collected, and aborts any seek or measuring. */
  free(): void {
    this.#seeks.abort();
    this.#kept?.free();
    this.#kept = undefined;
    this.#read = this.#ahead.length;
  }

  get #source(): Source {
    if (!this.#kept) throw new Error("this search has been freed");
    return this.#kept;
  }

  #fetchAhead(): boolean {
    // It grows from one, so that a caller who looks at every step wastes none.
    const count = Math.min(this.#ahead.length * 4 + 1, CHUNK);
    this.#ahead = this.#stepping().cursor.take(count);
    return this.#ahead.length > 0;
  }

  #stepping(): Source {
    if (this.#seeks.busy) throw new Error("cannot step while a seek is under way; await the seek first");
    return this.#settled();
  }

  /** The source, moved back over any events that were fetched but not read. */
  #settled(): Source {
    const source = this.#source;
    const unread = this.#ahead.length - this.#read;
    if (unread) {
      const goal = { to: "step", value: source.step - unread } as const;
      while (source.turn(goal) === "travelling");
    }
    this.#ahead = NO_EVENTS;
    this.#read = 0;
    return source;
  }
}
