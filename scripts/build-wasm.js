// Compiles the crate twice: in full for the page and the package, and lean for the embed.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import zopfli from "@gfx/zopfli";
import { output, root, run, runTool } from "./run.js";
import { WASM_TARGET } from "./setup.js";

/** What the oldest supported browsers all have. wasm-opt refuses a module that uses anything else. */
export const WASM_FEATURES = [
  "simd",
  "bulk-memory",
  "bulk-memory-opt",
  "call-indirect-overlong",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
].map((feature) => `--enable-${feature}`);

export const bindingsFolder = (variant) => join(root, "www/engine/generated", variant);

async function compile(variant, features) {
  const { target_directory: target } = JSON.parse(
    output("cargo", ["metadata", "--format-version=1", "--no-deps"]),
  );
  const env = {
    ...process.env,
    // Set here so that a RUSTFLAGS in the environment cannot drop SIMD.
    CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128",
  };
  run(
    "cargo",
    [
      "build",
      "--locked",
      "--profile=wasm",
      `--target=${WASM_TARGET}`,
      "--no-default-features",
      `--features=${features}`,
    ],
    { env },
  );
  const compiled = join(target, WASM_TARGET, "wasm/queenstep.wasm");
  const folder = bindingsFolder(variant);
  const stamp = join(folder, "built-from");
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  run("cargo", ["run", "--locked", "--package=bindgen", "--", compiled, folder]);
  const wasm = join(folder, "queenstep_bg.wasm");
  // Inlining less than wasm-opt would leaves the file a little longer, and much easier to compress.
  const tuning = ["-Oz", "--converge", "--one-caller-inline-max-function-size=40"];
  runTool("binaryen/bin/wasm-opt", [...tuning, "--mvp-features", ...WASM_FEATURES, wasm, "-o", wasm]);
  // Base64 of deflated bytes gzips back to nearly their size; base64 of plain wasm does not.
  const deflated = await zopfli.deflateAsync(readFileSync(wasm), { numiterations: 15 });
  writeFileSync(join(folder, "wasm.txt"), Buffer.from(deflated).toString("base64"));
  writeFileSync(stamp, hash);
}

export async function buildWasm() {
  await compile("embed", "small-allocator");
  await compile("page", "small-allocator,page");
}
