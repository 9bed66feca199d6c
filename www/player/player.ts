import { isAbort, Latest, type TaskOptions } from "../engine/slices.js";
import { type Goal, OPEN_ENDED_LIMIT, type Source } from "../engine/source.js";
import { Tasks } from "./tasks.js";

export type PlayerEvent = "change" | "play" | "pause" | "ended" | "solution";

/** Milliseconds. A longer gap between ticks is a hidden tab or a stall, and is not made up for. */
export const LONGEST_TICK = 250;
/** Milliseconds for which a loop rests on its last step. */
const LOOP_REST = 1000;
const NONE_EARLIER = "There is no earlier solution.";
const PAST_LIMIT = "An open-ended search goes no further than step 10^12.";

/** The clock and transport for one source. It has no DOM, and is told the time by `tick`. */
export class Player {
  /** Steps a second. */
  speed = 3;
  start = 0;
  end = Number.POSITIVE_INFINITY;
  loop = false;
  pauseAtSolutions = false;
  /** Why the last request did nothing; empty if it did something. */
  notice = "";
  /** How many times it has been sent somewhere, as opposed to playing there. */
  arrivals = 0;
  readonly tasks = new Tasks(() => this.emit("change"));
  #playing = false;
  #lastTick: number | undefined;
  #stepsOwed = 0;
  #rested = 0;
  readonly #moving = new Latest();
  readonly #measuring = new Latest();

  constructor(
    public source: Source,
    private readonly emit: (event: PlayerEvent) => void,
  ) {}

  get playing(): boolean {
    return this.#playing;
  }

  get seeking(): boolean {
    return this.#moving.busy;
  }

  get measuring(): boolean {
    return this.#measuring.busy;
  }

  /** The last step of the range, as far as is known. */
  get last(): number {
    const { whole, openEnded } = this.source;
    return Math.min(this.end, whole?.steps ?? (openEnded ? OPEN_ENDED_LIMIT : Number.MAX_SAFE_INTEGER));
  }

  /** Takes over another source, and frees the old one. */
  load(source: Source): void {
    this.tasks.cancelAll();
    this.source.free();
    this.source = source;
    this.notice = "";
    this.#moved();
  }

  play(): void {
    if (this.#playing) return;
    const { step, done } = this.source.snapshot();
    if (!this.seeking && (done || step >= this.last || step < this.start))
      this.attempt(this.seek(this.start));
    this.#playing = true;
    this.notice = "";
    this.stopClock();
    this.emit("play");
  }

  pause(): void {
    if (!this.#playing) return;
    this.#playing = false;
    this.emit("pause");
  }

  toggle(): void {
    if (this.#playing) this.pause();
    else this.play();
  }

  /** Call it when ticks stop coming, so that the time until the next does not count. */
  stopClock(): void {
    this.#lastTick = undefined;
  }

  /** Plays up to the time `now`, in milliseconds. */
  tick(now: number): void {
    const elapsed = Math.min(now - (this.#lastTick ?? now), LONGEST_TICK);
    this.#lastTick = now;
    if (!this.#playing || this.seeking || elapsed <= 0) return;
    const before = this.source.snapshot();
    if (before.done || before.step >= this.last) {
      this.#finish(elapsed);
      return;
    }
    this.#stepsOwed += (elapsed * this.speed) / 1000;
    const steps = Math.floor(this.#stepsOwed);
    if (!steps) return;
    // Steps that the machine cannot make in this frame are not owed in the next.
    this.#stepsOwed = this.#stepsOwed % 1 || 0;
    this.source.advance({ to: "step", value: Math.min(before.step + steps, this.last) });
    if (this.source.snapshot().solutions > before.solutions) {
      if (this.pauseAtSolutions) {
        while (this.source.turn({ to: "solution", value: before.solutions + 1 }) === "travelling");
        this.pause();
      }
      this.emit("solution");
    }
    this.emit("change");
  }

  /** Goes to any step, playing or not. Rejects if there is none, or if a newer move replaces it. */
  async seek(step: number): Promise<void> {
    // A step that is refused must not cancel a move under way.
    this.source.checkStep(step);
    await this.#move("Seeking", (task) => this.source.seek(step, task));
  }

  /** Pauses and goes to a goal within the range, or else gives `missing` as the notice. */
  go(goal: Goal, missing = ""): Promise<void> {
    this.pause();
    const { source } = this;
    const [least, most] = [Math.min(this.start, source.step), Math.max(this.last, source.step)];
    const going = this.#move("Searching", async (task) => {
      const outcome = await source.reach(goal, task, (step) => step >= least && step <= most);
      if (outcome !== "arrived") throw new Error(outcome === "out of reach" ? PAST_LIMIT : missing);
    });
    return this.attempt(going);
  }

  stepBy(steps: number): void {
    this.go({ to: "step", value: Math.max(this.source.step + steps, 0) });
  }

  toStart(): void {
    this.attempt(this.seek(this.start));
  }

  async toEnd(): Promise<void> {
    const { source } = this;
    this.pause();
    if (source.openEnded && this.end > OPEN_ENDED_LIMIT) {
      this.tell("This search is open-ended: its end is too far off to go to.");
      return;
    }
    const going = this.#move("Seeking", async (task) => {
      this.stopMeasuring();
      await source.measure(task);
      await source.seek(this.last, task);
    });
    await this.attempt(going);
  }

  nextSolution(): void {
    this.go({ to: "solution", value: this.source.snapshot().solutions + 1 }, "There is no later solution.");
  }

  previousSolution(): void {
    const { solutions, event } = this.source.snapshot();
    const value = solutions - Number(event?.kind === "solution");
    if (value) this.go({ to: "solution", value }, NONE_EARLIER);
    else this.tell(NONE_EARLIER);
  }

  nextDeadEnd(): void {
    this.go({ to: "dead end", after: this.source.step }, "There is no later dead end.");
  }

  measure(): Promise<void> {
    const { source } = this;
    return this.attempt(
      this.tasks.run(this.#measuring, "Measuring the search", (task) => source.measure(task)),
    );
  }

  stopMeasuring(): void {
    this.#measuring.abort();
  }

  /** Shows a failure as the notice, for requests that nobody is waiting on. */
  async attempt(request: Promise<unknown>): Promise<void> {
    try {
      await request;
    } catch (error) {
      if (!isAbort(error)) this.tell((error as Error).message);
    }
  }

  tell(notice: string): void {
    this.notice = notice;
    this.emit("change");
  }

  #finish(elapsed: number): void {
    this.#rested += elapsed;
    if (!this.loop) {
      this.pause();
      if (this.source.step === OPEN_ENDED_LIMIT && this.source.openEnded) this.tell(PAST_LIMIT);
      this.emit("ended");
    } else if (this.#rested >= LOOP_REST) {
      this.toStart();
    }
  }

  /** The notice is cleared at the outset, so that whatever is said during the move is still there after. */
  #move(label: string, travel: (task: TaskOptions) => Promise<void>): Promise<void> {
    this.notice = "";
    return this.tasks.run(this.#moving, label, (task) => travel(task).then(() => this.#moved()));
  }

  #moved(): void {
    this.#stepsOwed = this.#rested = 0;
    this.arrivals++;
    if (this.source.snapshot().event?.kind === "solution") this.emit("solution");
    this.emit("change");
  }
}
