import { onFirstUse } from "../engine/embedded.js";
import { initSync } from "./generated/queenstep.js";
import embedded from "./generated/wasm.json";

export const loadChecker = onFirstUse(embedded, initSync);
