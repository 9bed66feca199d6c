// Builds dist/. Name parts to build only those: wasm, library, element, page, solver, types.
// With --debug it is quick, and has source maps and panic messages.

import { parseArgs } from "node:util";
import { fail } from "./run.js";
import { prepare } from "./setup.js";

const { values, positionals } = parseArgs({
  options: { debug: { type: "boolean" } },
  allowPositionals: true,
});
const { buildAll, PARTS } = await prepare();
const unknown = positionals.find((name) => name !== "wasm" && !(name in PARTS));
if (unknown)
  fail(`There is no part called ${unknown}. The parts are wasm, ${Object.keys(PARTS).join(", ")}.`);
await buildAll({ debug: values.debug ?? false, only: positionals }).catch((error) => {
  // esbuild has already printed its own errors.
  if (error.errors) fail("Bundling failed.");
  throw error;
});
