export { type Counts, count } from "./count.js";
export {
  ALGORITHMS,
  type Algorithm,
  type By,
  MISTAKES,
  type Mistake,
  TRAITS,
  type Traits,
  type Until,
} from "./definitions.js";
export type { SearchEvent, Square } from "./events.js";
export type { SearchOptions } from "./options.js";
export { type Fact, Refusal } from "./refusal.js";
export { Search } from "./search.js";
export type { TaskOptions } from "./slices.js";
export { solutions, solve } from "./solutions.js";
export type { Snapshot } from "./source.js";
export type { WorkOptions } from "./work.js";
