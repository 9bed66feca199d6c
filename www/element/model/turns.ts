import type { Surroundings } from "./surroundings.js";

/** The work that would hold up the board's picture. It follows the board, one job a frame. */
export class Turns {
  readonly #waiting = new Set<() => void>();
  #isRunning = false;

  constructor(private readonly surroundings: Surroundings) {}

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
    const nextFrame = () => new Promise(this.surroundings.view.requestAnimationFrame);
    this.#isRunning = true;
    // This one is the board's.
    await nextFrame();
    while (this.#waiting.size) {
      await nextFrame();
      const [job] = this.#waiting;
      if (job && this.#waiting.delete(job)) queueMicrotask(job);
    }
    this.#isRunning = false;
  }
}
