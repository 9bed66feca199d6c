import { buildWasm } from "./build-wasm.js";
import { ensurePackages, ensureRust } from "./setup.js";

ensureRust();
ensurePackages();
buildWasm();
// Imported late, because it needs the packages.
const { bundle } = await import("./bundle.js");
await bundle();
