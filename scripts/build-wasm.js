// Compiles the crate twice: in full for the page and the package, and lean for the embed.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import zopfli from "@gfx/zopfli";
import { fail, output, root, run } from "./run.js";
import { WASM_TARGET } from "./setup.js";

/** What the oldest supported browsers all have. A test validates the wasm against this list. */
export const WASM_FEATURES = [
  "--mvp-features",
  ...[
    "simd",
    "bulk-memory",
    "bulk-memory-opt",
    "call-indirect-overlong",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
  ].map((feature) => `--enable-${feature}`),
];
export const WASM_OPT = join(root, "node_modules/binaryen/bin/wasm-opt");

/** A panic here has nowhere to print and ends in a trap, so the code for its message is of no use. */
const PANICS = [
  "::panicking::",
  "::slice_index_fail",
  "::unwrap_failed",
  "::panic_already_",
  "::panic_access_error",
  "::handle_error",
  "::capacity_overflow",
];

const VARIANTS = {
  // Only panics format anything in the embed. Code that it runs must do without `format!`.
  embed: { features: "small-allocator", unreachable: [...PANICS, "]::fmt::"] },
  page: { features: "small-allocator,page", unreachable: PANICS },
};

export const bindingsFolder = (variant) => join(root, "www/engine/generated", variant);

/** Returns the compiled file. */
function compile(features) {
  const metadata = JSON.parse(
    output("cargo", ["metadata", "--format-version=1"]) ?? fail("cargo metadata failed."),
  );
  const { manifest_path: dependency } = metadata.packages.find(({ name }) => name === "wasm-bindgen");
  const flags = [
    "-Ctarget-feature=+simd128",
    // Functions are picked by name above, so names must not vary with the compiler's default.
    "-Csymbol-mangling-version=v0",
    // The kernel is vectorised by hand; elsewhere it only adds size.
    "-Cno-vectorize-loops",
    "-Cno-vectorize-slp",
    // The default is four times this, and recursion here is at most 33 calls deep.
    "-Clink-arg=-zstack-size=262144",
    // Keeps the builder's home folder out of the wasm.
    `--remap-path-prefix=${join(dependency, "../..")}=/rust/deps`,
  ];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  const options = ["--locked", "--profile=wasm", `--target=${WASM_TARGET}`, "--no-default-features"];
  run("cargo", ["build", ...options, `--features=${features}`], { env });
  return join(metadata.target_directory, WASM_TARGET, "wasm/queenstep.wasm");
}

/** Optimises the wasm, and gives its imports and exports short names there and in its glue. */
function shrink(wasm, glue) {
  // Paths of source files serve only the messages of panics.
  const blanked = readFileSync(wasm, "latin1").replace(/(src|\/rustc?)\/[\w./-]+\.rs\0/g, (path) =>
    "\0".repeat(path.length),
  );
  writeFileSync(wasm, blanked, "latin1");
  // Inlining less than wasm-opt would leaves the file a little longer, and much easier to compress.
  const inlining = "--one-caller-inline-max-function-size=15";
  const passes = [
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "--gufa",
    "-Oz",
    inlining,
    "--zero-filled-memory",
    "--low-memory-unused",
    "--strip-target-features",
  ];
  const command = [
    WASM_OPT,
    ...WASM_FEATURES,
    ...passes,
    "--minify-imports-and-exports-and-modules",
    wasm,
    "-o",
    wasm,
  ];
  const { imports, exports } = JSON.parse(
    output(process.execPath, command) ?? fail(`Failed: ${command.join(" ")}`),
  );
  const short = new Map([...imports, ...exports].map((names) => names.slice(-2)));
  const mentions = /(?<=\bwasm\.)\w+|\b__wb\w+(?=: function)/g;
  const renamed = readFileSync(glue, "utf8").replace(mentions, (name) => short.get(name) ?? name);
  // Nothing here is disposed of with `using`, and the line for it keeps an unused class from being dropped.
  writeFileSync(
    glue,
    renamed.replace('"./queenstep_bg.js"', "a").replace(/^if \(Symbol\.dispose\).*$/gm, ""),
  );
}

export async function buildWasm() {
  for (const [variant, { features, unreachable }] of Object.entries(VARIANTS)) {
    const compiled = compile(features);
    const file = (name) => join(bindingsFolder(variant), name);
    const recipe = readFileSync(new URL(import.meta.url));
    const hash = createHash("sha256").update(readFileSync(compiled)).update(recipe).digest("hex");
    if (existsSync(file("built-from")) && readFileSync(file("built-from"), "utf8") === hash) continue;

    run("cargo", ["run", "--locked", "--package=bindgen", "--", compiled, file(""), ...unreachable]);
    shrink(file("queenstep_bg.wasm"), file("queenstep.js"));
    // Base64 of deflated bytes gzips back to nearly their size; base64 of plain wasm does not.
    const wasm = readFileSync(file("queenstep_bg.wasm"));
    const deflated = Buffer.from(await zopfli.deflateAsync(wasm, { numiterations: 15 })).toString("base64");
    writeFileSync(file("wasm.json"), JSON.stringify({ length: wasm.length, deflated }));
    writeFileSync(file("built-from"), hash);
  }
}
