// "queenstep". Its types rest on the wasm bindings' types, which need these two libraries.

/// <reference lib="dom" preserve="true" />
/// <reference lib="esnext.disposable" preserve="true" />

export { checkTrace, LogRefusal, type TraceOptions, type TraceReport } from "../checker/index.js";
export * from "../engine/index.js";
