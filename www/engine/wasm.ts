import { inflateSync } from "fflate";
import { initSync } from "./generated/page/queenstep.js";
import packed from "./generated/page/wasm.txt";

let module: WebAssembly.Module | undefined;

/** Starts the wasm on first use, so that importing this package does nothing and cannot fail. */
export function loadWasm(): WebAssembly.Module {
  if (!module) {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    try {
      module = new WebAssembly.Module(inflateSync(bytes) as BufferSource);
    } catch (cause) {
      throw new Error("Queenstep needs WebAssembly with SIMD, which is blocked or missing here.", { cause });
    }
    initSync({ module });
  }
  return module;
}
