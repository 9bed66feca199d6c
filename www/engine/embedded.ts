import inflate = require("tiny-inflate");

/** A wasm module as the build writes it: deflated, then in base64. */
interface Embedded {
  length: number;
  deflated: string;
}

/** Gives a function that starts the module once, so that an import does nothing and cannot fail. */
export function onFirstUse(
  embedded: Embedded,
  start: (options: { module: WebAssembly.Module }) => unknown,
): () => WebAssembly.Module {
  let module: WebAssembly.Module | undefined;
  return () => {
    if (!module) {
      module = compile(embedded);
      start({ module });
    }
    return module;
  };
}

function compile({ length, deflated }: Embedded): WebAssembly.Module {
  const text = atob(deflated);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  try {
    return new WebAssembly.Module(inflate(bytes, new Uint8Array(length)));
  } catch (cause) {
    throw new Error("Queenstep needs WebAssembly with SIMD, which is blocked or missing here.", { cause });
  }
}
