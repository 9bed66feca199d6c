import { onFirstUse } from "./embedded.js";
import { initSync } from "./generated/core/queenstep.js";
import embedded from "./generated/core/wasm.json";

export const loadWasm = onFirstUse(embedded, initSync);
