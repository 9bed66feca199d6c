// One race between two searches. It keeps both at the time that the address gives, and runs the clock.

import { computed, effect, type Signal, signal, untracked } from "@preact/signals";
import {
  Latest,
  LONGEST_TICK,
  type Setup,
  Source,
  type TaskOptions,
  Tasks,
  unlessAborted,
} from "../../toolkit.js";
import { goTo } from "../state/state.js";
import { clock, pace } from "./choices.js";
import { type Runner, resultOf, runnerOf, runTo } from "./referee.js";

function setClock(time: number): void {
  goTo({ clock: time > 0 ? `${time}` : undefined });
}

export class Contest {
  /** Both are always at the same time on the clock. */
  readonly runners: Signal<Runner[]>;
  readonly result = computed(() => resultOf(this.runners.value));
  readonly isOver = computed(() => this.runners.value.every(({ ending }) => ending));
  readonly isRunning = signal(false);
  readonly tasks = new Tasks();
  readonly #moving = new Latest();
  #isFollowing = false;

  constructor(setups: Setup[]) {
    this.runners = signal(setups.map((setup) => runnerOf(Source.search(setup))));
  }

  /** The time on show, which lags behind the address during a long seek. */
  get #time(): number {
    return Math.max(...this.runners.peek().map(({ snapshot }) => snapshot.placed));
  }

  /** Follows the clock until the function that it returns is called. */
  follow(): () => void {
    this.#isFollowing = true;
    const stops = [
      clock.chosen.subscribe((time) => this.#show(time)),
      effect(() => (this.isRunning.value && !this.isOver.value ? untracked(() => this.#run()) : undefined)),
      this.isOver.subscribe((isOver) => isOver && this.pause()),
      () => this.#moving.abort(),
      () => this.pause(),
    ];
    return () => {
      this.#isFollowing = false;
      for (const stop of stops) stop();
    };
  }

  start(): void {
    if (this.isOver.peek()) setClock(0);
    this.isRunning.value = true;
  }

  toggle(): void {
    if (this.isRunning.peek()) this.pause();
    else this.start();
  }

  pause(): void {
    this.isRunning.value = false;
  }

  stepBy(queens: number): void {
    this.pause();
    if (queens <= 0 || !this.isOver.peek()) setClock(this.#time + queens);
  }

  restart(): void {
    this.pause();
    setClock(0);
  }

  async #show(time: number): Promise<void> {
    const forks = this.runners.peek().map(({ source }) => source.fork());
    const seek = async (task: TaskOptions) => {
      const runners: Runner[] = [];
      for (const fork of forks) runners.push(await runTo(fork, time, task));
      return runners;
    };
    const runners = await unlessAborted(this.tasks.run(this.#moving, "seeking", seek));
    const spent = runners ? this.runners.peek().map(({ source }) => source) : forks;
    if (runners) this.runners.value = runners;
    for (const source of spent) source.free();
    // The reader has cancelled the seek, so the address goes back to what is on show.
    if (!runners && this.#isFollowing && time === clock.chosen.peek() && !this.#moving.busy) this.stepBy(0);
  }

  /** Runs the clock, as fast as the pace or else as the slower search can be worked out. */
  #run(): () => void {
    let [last, owed, stride] = [performance.now(), 1, 1024];
    const tick = (now: number) => {
      owed += (Math.min(Math.max(now - last, 0), LONGEST_TICK) * pace.chosen.peek()) / 1000;
      last = now;
      frame = requestAnimationFrame(tick);
      if (this.#moving.busy) stride = Math.ceil(stride * 0.8);
      else if (owed >= 1) {
        if (owed > stride) stride = Math.ceil(stride * 1.25);
        setClock(this.#time + Math.min(Math.floor(owed), stride));
        owed %= 1;
      }
    };
    let frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  }
}
