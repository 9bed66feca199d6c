/** Three flashes a second are six changes, and taking the shading away is one of them. */
const SAFE_CHANGES = 5;
/** Milliseconds: changes closer than the first share a frame, and a pause of the second ends a burst. */
const [SAME_FRAME, QUIET] = [6, 250];

/** Notices when a drag, a held key or a script is changing the step fast enough to flash. */
export class Flicker {
  #changes: number[] = [];

  note(now: number): void {
    const recent = this.#changes.filter((time) => now - time < 1000);
    this.#changes = now - (recent.at(-1) ?? 0) > SAME_FRAME ? [...recent, now] : recent;
  }

  isUnsafe(now: number): boolean {
    return this.#changes.length > SAFE_CHANGES && now - (this.#changes.at(-1) as number) < QUIET;
  }
}
