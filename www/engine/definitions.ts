// The lists and limits that the build reads from Rust: see src/wasm/definitions.rs.

import { ALGORITHM_TRAITS, ALGORITHMS } from "./generated/core/definitions.js";
import type { Algorithm, Traits } from "./generated/core/queenstep.js";

export * from "./generated/core/definitions.js";
export type { Algorithm, By, Detail, Ink, Mistake, Traits, Until } from "./generated/core/queenstep.js";

/** What tells the algorithms apart. */
export const TRAITS = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ ALGORITHMS.map((name, index) => [name, ALGORITHM_TRAITS[index]]),
) as Record<Algorithm, Traits>;
