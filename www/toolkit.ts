// What the page uses of the element and the engine. In the built page this is a script of its own,
// so that the page can save it as a working queenstep.js.

export {
  DEFAULTS,
  formatAttribute,
  NAMES,
  type Name,
  PANELS,
  type PanelName,
  parseWhole,
  type Settings,
} from "./element/attributes.js";
export * from "./element/dom.js";
export { iconButton } from "./element/icons.js";
export { NQueensElement } from "./element/index.js";
export { attackedBy, capitalized, flaw, narrate, plural, squareName } from "./element/narration.js";
export { progress } from "./element/progress.js";
export { setupOf } from "./element/settle.js";
export { speedChoice } from "./element/transport.js";
export * from "./engine/check.js";
export { count } from "./engine/count.js";
export * from "./engine/definitions.js";
export { onFirstUse } from "./engine/embedded.js";
export * from "./engine/events.js";
export * from "./engine/options.js";
export * from "./engine/painter.js";
export { replay } from "./engine/recording.js";
export { type Fact, Refusal } from "./engine/refusal.js";
export * from "./engine/slices.js";
export { type Goal, type Moment, type Snapshot, Source, type Whole } from "./engine/source.js";
export * from "./engine/tree.js";
export { LONGEST_TICK } from "./player/player.js";
export { SPEEDS } from "./player/speeds.js";
export { Tasks } from "./player/tasks.js";
