// Installs what the build needs. It imports no package, since there may be none yet.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root, run } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

function ensurePackages() {
  const installed = join(root, "node_modules/.package-lock.json");
  const lock = join(root, "package-lock.json");
  const isStale =
    existsSync(installed) && existsSync(lock) && statSync(installed).mtimeMs < statSync(lock).mtimeMs;
  // npm itself runs `prepare`, having just installed the packages.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules/esbuild"))) return;
  if (isStale || !existsSync(installed)) {
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-audit", "--no-fund"]);
  }
}

function ensureRust() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (libraries === null) fail("Rust is missing. Install it from https://rustup.rs and try again.");
  if (existsSync(libraries)) return;
  if (output("rustup", ["--version"]) === null) {
    fail(
      `Rust's ${WASM_TARGET} target is missing, and there is no rustup to add it. Install it as you did Rust.`,
    );
  }
  run("rustup", ["target", "add", WASM_TARGET]);
}

/** Gives the build, which can be imported only once the packages are there. */
export function prepare() {
  ensureRust();
  ensurePackages();
  return import("./parts.js");
}
