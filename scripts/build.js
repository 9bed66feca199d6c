import { ensurePackages, ensureRust } from "./setup.js";

ensureRust();
ensurePackages();
// Imported late, because they need the packages.
const { buildWasm } = await import("./build-wasm.js");
const { bundle } = await import("./bundle.js");
await buildWasm();
await bundle();
