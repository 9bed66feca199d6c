import type { Square } from "../engine/events.js";
import type { Moment, Source } from "../engine/source.js";
import type { Player } from "../player/player.js";
import type { Pace } from "../player/speeds.js";
import type { Name, Settings } from "./attributes.js";

/** What is being shown. */
export interface State {
  source: Source;
  moment: Moment;
  settings: Settings;
  pace: Pace;
  /** Whether playback is changing the step, so that nobody wants each one read out. */
  rolling: boolean;
}

/** What a part of the view may use and do. */
export interface Stage {
  player: Player;
  /** A CSS colour for each ink. The array stays, and its contents follow the theme. */
  palette: string[];
  /** Lights squares on the board. */
  light(squares: Square[]): void;
  set(name: Name, text: string): void;
  /** Asks for everything to be drawn again. */
  refresh(): void;
}

export interface Part {
  element: HTMLElement;
  update(state: State): void;
  /** Stops its slow work, when it is closed. */
  close?(): void;
}
