import inflate = require("tiny-inflate");

import { initSync } from "./generated/page/queenstep.js";
import { deflated, length } from "./generated/page/wasm.json";

let module: WebAssembly.Module | undefined;

/** Starts the wasm on first use, so that importing this package does nothing and cannot fail. */
export function loadWasm(): WebAssembly.Module {
  if (!module) {
    const text = atob(deflated);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    try {
      module = new WebAssembly.Module(inflate(bytes, new Uint8Array(length)));
    } catch (cause) {
      throw new Error("Queenstep needs WebAssembly with SIMD, which is blocked or missing here.", { cause });
    }
    initSync({ module });
  }
  return module;
}
