// The types of "queenstep". They rest on the wasm bindings' types, which need these two libraries.

/// <reference lib="dom" preserve="true" />
/// <reference lib="esnext.disposable" preserve="true" />

export * from "../engine/index.js";
