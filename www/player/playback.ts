import { LIMITS } from "../engine/definitions.js";
import type { Player } from "./player.js";
import { FOLLOWABLE } from "./speeds.js";

export interface Pacing {
  /** Steps a second. */
  speed: number;
  loop: boolean;
  pausesAtSolutions: boolean;
}

/** Milliseconds. A longer gap between ticks is a hidden tab or a stall, and is not made up for. */
export const LONGEST_TICK = 250;
/** Milliseconds for which a loop rests on its last step, and slow playback on a solution. */
const REST = 1000;

/** One unbroken run of playback. It is told the time by `tick`. */
export class Playback {
  #lastTick: number | undefined;
  #stepsOwed = 0;
  #rested = 0;

  constructor(
    private readonly player: Player,
    private readonly emit: (event: "solution" | "ended") => void,
  ) {}

  /** Plays up to the time `now`, in milliseconds. */
  tick(now: number, pacing: Pacing): void {
    const elapsed = Math.min(now - (this.#lastTick ?? now), LONGEST_TICK);
    this.#lastTick = now;
    if (this.player.busy || elapsed <= 0) return;
    const { done, step, event } = this.player.snapshot.peek();
    const isOver = done || step >= this.player.last.peek();
    const rests = isOver
      ? pacing.loop
      : event?.kind === "solution" && pacing.speed <= FOLLOWABLE && !pacing.pausesAtSolutions;
    this.#rested = rests ? this.#rested + elapsed : 0;
    if (rests && this.#rested < REST) return;
    if (isOver) this.#finish(pacing);
    else this.#advance(elapsed, pacing);
  }

  #advance(elapsed: number, { speed, pausesAtSolutions }: Pacing): void {
    const { player } = this;
    this.#stepsOwed += (elapsed * speed) / 1000;
    const steps = Math.floor(this.#stepsOwed);
    if (!steps) return;
    // Steps that the machine cannot make in this frame are not owed in the next.
    this.#stepsOwed = this.#stepsOwed % 1 || 0;
    const [source, before] = [player.source.peek(), player.snapshot.peek()];
    source.advance({ to: "step", value: Math.min(before.step + steps, player.last.peek()) });
    if (source.snapshot().solutions > before.solutions) {
      this.emit("solution");
      if (pausesAtSolutions) return void player.go({ to: "solution", value: before.solutions + 1 });
    }
    player.moved();
  }

  #finish({ loop }: Pacing): void {
    const { player } = this;
    this.#stepsOwed = this.#rested = 0;
    if (loop) return void player.toStart();
    player.pause();
    if (!player.whole.peek() && player.step.peek() === LIMITS.openEndedStep)
      player.notice.value = { kind: "pastLimit" };
    this.emit("ended");
  }
}
