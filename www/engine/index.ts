export { type Counts, count } from "./count.js";
export type { SearchEvent, Square } from "./events.js";
export type { Algorithm, Mistake, SearchOptions } from "./options.js";
export { Search } from "./search.js";
export type { TaskOptions } from "./slices.js";
export { solutions, solve } from "./solutions.js";
export type { Snapshot } from "./source.js";
export { checkTrace, type TraceOptions, type TraceReport } from "./trace.js";
export type { WorkOptions } from "./work.js";
