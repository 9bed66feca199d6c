import { batch, computed, type Signal, signal } from "@preact/signals";
import { LIMITS } from "../engine/definitions.js";
import { Latest, type TaskOptions } from "../engine/slices.js";
import type { Goal, Source, Whole } from "../engine/source.js";
import { numberOf, type Setback, type StepName, travel } from "./steps.js";
import { Tasks, unlessAborted } from "./tasks.js";

/** The stretch of steps that playback covers. */
export interface Range {
  start: number;
  end: number;
  /** The ends that the search turned out not to have. */
  setbacks: Setback[];
}

const WHOLE_RANGE: Range = { start: 0, end: Infinity, setbacks: [] };

/** A position in one source, and the ways to move it. It has no DOM and no clock. */
export class Player {
  readonly source: Signal<Source>;
  readonly step = signal(0);
  /** Null until the search's length is known. */
  readonly whole = signal<Whole | null>(null);
  readonly playing = signal(false);
  readonly range = signal(WHOLE_RANGE);
  /** The step that a move under way is bound for. */
  readonly destination = signal<StepName | null>(null);
  /** Why the last request did nothing, or a sentence of the view's. It lasts until the next move. */
  readonly notice = signal<Setback | string | null>(null);
  readonly tasks = new Tasks();
  readonly snapshot = computed(() => {
    // A source moves in place, so only the step tells that it must be read again.
    this.step.value;
    return this.source.value.snapshot();
  });
  /** The ends of the range, held within the search as far as its length is known. */
  readonly last = computed(() =>
    Math.min(
      this.range.value.end,
      this.whole.value?.steps ??
        (this.source.value.openEnded ? LIMITS.openEndedStep : Number.MAX_SAFE_INTEGER),
    ),
  );
  readonly first = computed(() => Math.min(this.range.value.start, this.last.value));
  readonly #moving = new Latest();
  readonly #measuring = new Latest();
  readonly #ranging = new Latest();

  constructor(source: Source) {
    this.source = signal(source);
    this.moved();
  }

  /** Whether it is on its way somewhere, so that playback must wait. */
  get busy(): boolean {
    return this.#moving.busy || this.#ranging.busy;
  }

  /** Takes over another source. The last is left to the garbage collector, as views may still hold it. */
  load(source: Source): void {
    this.tasks.cancelAll();
    batch(() => {
      this.source.value = source;
      this.whole.value = this.destination.value = this.notice.value = null;
      this.range.value = WHOLE_RANGE;
      this.moved();
    });
  }

  /** Publishes the source's position. Whatever moves the source calls it. */
  moved(): void {
    const source = this.source.peek();
    batch(() => {
      if (source.step !== this.step.peek()) this.notice.value = null;
      this.step.value = source.step;
      if (!this.whole.peek()) this.whole.value = source.whole;
    });
  }

  async setRange(start: StepName, end: StepName | null): Promise<void> {
    const source = this.source.peek();
    const publish = (from: number | Setback, to: number | Setback) => {
      const setbacks = [from, to].filter((found) => typeof found !== "number");
      this.range.value = {
        start: typeof from === "number" ? from : 0,
        end: typeof to === "number" ? to : Infinity,
        setbacks,
      };
    };
    const last = end === null || end === "end" ? Infinity : end;
    this.#ranging.abort();
    if (typeof start === "number" && typeof last === "number") return publish(start, last);
    const find = async (task: TaskOptions) =>
      [await numberOf(source, start, "start", task), await numberOf(source, last, "end", task)] as const;
    const found = await unlessAborted(this.tasks.run(this.#ranging, "seeking", find));
    if (found) publish(...found);
  }

  /** Goes to any step, playing or not, or says why it cannot. Rejects if a newer move replaces it. */
  seek(step: StepName, name = "step"): Promise<Setback | null> {
    return this.#move(step, (source, task) => travel(source, step, name, task));
  }

  /** Pauses and goes to a step, and shows any setback. */
  async jump(step: StepName): Promise<void> {
    this.pause();
    this.#report(await unlessAborted(this.seek(step)));
  }

  /** Pauses and goes to a goal within the range. If there is none, it shows `missing`. */
  async go(goal: Goal, missing: Setback | null = { kind: "outsideRange" }): Promise<void> {
    this.pause();
    const here = this.step.peek();
    const isInRange = (step: number) =>
      step >= Math.min(this.first.peek(), here) && step <= Math.max(this.last.peek(), here);
    const going = this.#move(null, async (source, task) => {
      const outcome = await source.reach(goal, task, isInRange);
      if (outcome === "arrived") return null;
      return outcome === "out of reach" ? { kind: "pastLimit" } : missing;
    });
    this.#report(await unlessAborted(going));
  }

  stepBy(steps: number): void {
    this.go({ to: "step", value: Math.max(this.step.peek() + steps, 0) }, null);
  }

  toStart(): void {
    unlessAborted(this.seek(this.first.peek()));
  }

  toEnd(): void {
    this.jump(Number.isFinite(this.range.peek().end) ? this.last.peek() : "end");
  }

  nextSolution(): void {
    this.go({ to: "solution", value: this.snapshot.peek().solutions + 1 }, { kind: "noLaterSolution" });
  }

  previousSolution(): void {
    const { solutions, event } = this.snapshot.peek();
    const value = solutions - Number(event?.kind === "solution");
    if (value) this.go({ to: "solution", value }, { kind: "noEarlierSolution" });
    else this.#report({ kind: "noEarlierSolution" });
  }

  nextDeadEnd(): void {
    this.go({ to: "dead end", after: this.step.peek() }, { kind: "noLaterDeadEnd" });
  }

  play(): void {
    if (this.playing.peek()) return;
    const { step, done } = this.snapshot.peek();
    if (!this.busy && (done || step >= this.last.peek() || step < this.first.peek())) this.toStart();
    this.notice.value = null;
    this.playing.value = true;
  }

  pause(): void {
    this.playing.value = false;
  }

  toggle(): void {
    if (this.playing.peek()) this.pause();
    else this.play();
  }

  async measure(): Promise<void> {
    const source = this.source.peek();
    if (this.#measuring.busy) return;
    const measuring = unlessAborted(
      this.tasks.run(this.#measuring, "measuring", (task) => source.measure(task)),
    );
    // A small search is measured already.
    this.moved();
    await measuring;
    this.moved();
  }

  stopMeasuring(): void {
    this.#measuring.abort();
  }

  #report(setback: Setback | null | undefined): void {
    if (setback) this.notice.value = setback;
  }

  #move(
    destination: StepName | null,
    go: (source: Source, task: TaskOptions) => Promise<Setback | null>,
  ): Promise<Setback | null> {
    const from = this.source.peek();
    const arrive = () =>
      batch(() => {
        if (!this.#moving.busy) this.destination.value = null;
        this.moved();
      });
    const moving = this.tasks.run(this.#moving, "seeking", (task) => go(from, task)).finally(arrive);
    // Being replaced is no fault of a caller who is not waiting.
    moving.catch(() => {});
    batch(() => {
      this.notice.value = null;
      this.destination.value = destination;
      // A short move is over already.
      this.moved();
    });
    return moving;
  }
}
