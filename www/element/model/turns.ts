import type { Player } from "../../player/player.js";
import type { Surroundings } from "./surroundings.js";

/** The work that would hold up the board's picture. It follows the board, one job a frame. */
export class Turns {
  readonly #waiting = new Set<() => void>();
  #isRunning = false;

  constructor(
    private readonly player: Player,
    private readonly surroundings: Surroundings,
  ) {}

  get isBusy(): boolean {
    return this.#waiting.size > 0;
  }

  /** A job that is waiting already keeps its place. */
  add(job: () => void): void {
    this.#waiting.add(job);
    if (!this.#isRunning) this.#run();
  }

  delete(job: () => void): void {
    this.#waiting.delete(job);
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    let drawn: unknown;
    while (this.#waiting.size) {
      await new Promise(this.surroundings.view.requestAnimationFrame);
      const [[job], source] = [this.#waiting, this.player.source.peek()];
      // The first frame is the board's alone, and so is the first of a new search.
      if (source === drawn && job && this.#waiting.delete(job)) queueMicrotask(job);
      drawn = source;
    }
    this.#isRunning = false;
  }
}
