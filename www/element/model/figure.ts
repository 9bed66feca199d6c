// The element's state: its settings, read from its markup, and the player that they set going.

import { batch, computed, type Signal, signal } from "@preact/signals";
import { type Recording, replay } from "../../engine/recording.js";
import type { Snapshot, Source } from "../../engine/source.js";
import { Player } from "../../player/player.js";
import type { StepName } from "../../player/steps.js";
import { unlessAborted } from "../../player/tasks.js";
import { type Name, positionOf } from "../settings/settings.js";
import { resettle, type Settled, settle } from "../settings/settle.js";
import { standing } from "./position.js";

/** Where the settings come from. */
export interface Markup {
  read(name: Name): string | null;
  recording: Recording | null;
}

export class Figure {
  readonly settled: Signal<Settled>;
  readonly settings = computed(() => this.settled.value.settings);
  readonly player: Player;
  /** Whether it has shown its starting step. */
  readonly isReady = signal(false);
  /** The snapshot at the step that the attributes name, once it has got there. */
  readonly named = signal<Snapshot | null>(null);
  /** What the player was given: a search, a recording, or the text of a position. */
  #shown: Source | Recording | string | undefined;
  /** Sets out again for the step that it has yet to reach. */
  #journey: (() => void) | undefined;
  #isSuspended = false;

  constructor(
    markup: Markup,
    private readonly mayAutoplay: () => boolean,
  ) {
    this.settled = signal(settle(markup.read));
    this.player = new Player(this.settled.peek().search);
    this.#show(markup, () => true);
  }

  /** Follows a change of some attributes. */
  change(markup: Markup, changed: ReadonlySet<Name>): void {
    batch(() => {
      this.settled.value = resettle(markup.read, changed, this.settled.peek());
      this.#show(markup, (name) => changed.has(name));
    });
  }

  /** Reads every attribute anew, as at a stop. */
  restart(markup: Markup): void {
    batch(() => {
      this.player.pause();
      this.settled.value = settle(markup.read, this.settled.peek().search);
      this.#show(markup, () => true);
    });
  }

  /** Stops all slow work until `resume`. */
  suspend(): void {
    this.#isSuspended = true;
    this.player.tasks.cancelAll();
  }

  resume(): void {
    const wasSuspended = this.#isSuspended;
    this.#isSuspended = false;
    if (wasSuspended) this.#journey?.();
  }

  #show({ recording }: Markup, hasChanged: (name: Name) => boolean): void {
    const { settings, search, refused } = this.settled.peek();
    const { player } = this;
    const position = recording ? null : positionOf(settings);
    const wanted = recording ?? (position ? JSON.stringify([settings.n, position]) : search);
    const isNew = wanted !== this.#shown;
    this.#shown = wanted;
    if (position) {
      if (isNew) player.load(standing(settings.n, position));
      player.pause();
      this.named.value = null;
      this.#arrive();
      return;
    }
    if (isNew) player.load(recording ? replay(recording.n, recording.events, recording) : search);
    const moves = isNew || hasChanged("step");
    if (isNew || (!refused && (moves || hasChanged("start") || hasChanged("end"))))
      this.#setOut(moves, hasChanged("step") ? settings.step : null);
    if (settings.autoplay && (isNew || hasChanged("autoplay")) && this.mayAutoplay()) player.play();
  }

  /** Sets the range. If it `moves`, or is left outside the range, it goes to `step` or else to the start. */
  async #setOut(moves: boolean, step: StepName | null): Promise<void> {
    const { player } = this;
    const { start, end } = this.settings.peek();
    const journey = () => this.#setOut(moves, step);
    const isCurrent = () => this.#journey === journey && !this.#isSuspended;
    this.#journey = journey;
    this.named.value = null;
    const ranging = player.setRange(start, end);
    if (!moves) await ranging;
    const isOutside = player.step.peek() < player.first.peek() || player.step.peek() > player.last.peek();
    const setback =
      (moves || (isCurrent() && isOutside)) && (await unlessAborted(player.seek(step ?? start)));
    if (setback === null && isCurrent()) this.named.value = player.snapshot.peek();
    // The range gives its own account of a bad start.
    if (setback && step !== null && isCurrent()) {
      const settled = this.settled.peek();
      this.settled.value = { ...settled, problems: { ...settled.problems, step: setback } };
      if (setback.kind === "pastEnd") await unlessAborted(player.seek("end"));
    }
    if (isCurrent()) this.#arrive();
  }

  #arrive(): void {
    this.#journey = undefined;
    this.isReady.value = true;
  }
}
