// Compiles the crate into its two wasm modules, each only when its sources have changed.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { cargoMetadata, output, root, run } from "./run.js";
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

/** Where each module's bindings go, and the sources that it does not use. */
export const MODULES = {
  core: { folder: join(root, "www/engine/generated/core"), unused: /^(wasm.)?trace/ },
  checker: { folder: join(root, "www/checker/generated"), unused: /^scene|^wasm.(?!mod|trace)/ },
};

function fingerprint(unused, debug) {
  const sources = readdirSync(join(root, "src"), { recursive: true })
    .filter((path) => path.endsWith(".rs") && !unused.test(path))
    .map((path) => join("src", path));
  const hash = createHash("sha256").update(`${debug} ${output("rustc", ["--version"])}`);
  for (const path of [...sources.sort(), "Cargo.toml", "Cargo.lock", "scripts/build-wasm.js"]) {
    hash.update(readFileSync(join(root, path)));
  }
  return hash.digest("hex");
}

/** Returns the compiled file. */
function compile(name, debug) {
  const metadata = cargoMetadata();
  const { manifest_path: dependency } = metadata.packages.find(({ name }) => name === "wasm-bindgen");
  const flags = [
    "-Ctarget-feature=+simd128",
    // Names that a stack trace can show in full.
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
  const options = ["--locked", "--profile=wasm", `--target=${WASM_TARGET}`, `--features=js-${name}`];
  const checks = debug ? ["--", "-Cdebug-assertions"] : [];
  run("cargo", ["rustc", "--lib", "--crate-type=cdylib", ...options, ...checks], { env });
  return join(metadata.target_directory, WASM_TARGET, "wasm/queenstep.wasm");
}

function optimise(wasm) {
  // Inlining less than wasm-opt would leaves the file a little longer, and much easier to compress.
  const passes = [
    "-Oz",
    "--one-caller-inline-max-function-size=15",
    "--low-memory-unused",
    "--strip-target-features",
  ];
  run(process.execPath, [WASM_OPT, ...WASM_FEATURES, ...passes, wasm, "-o", wasm]);
}

/** Base64 of deflated bytes gzips back to nearly their size; base64 of plain wasm does not. */
async function embeddable(wasm, debug) {
  const { default: zopfli } = debug ? {} : await import("@gfx/zopfli");
  const deflated = debug ? deflateRawSync(wasm) : await zopfli.deflateAsync(wasm, { numiterations: 15 });
  return JSON.stringify({ length: wasm.length, deflated: Buffer.from(deflated).toString("base64") });
}

/** The constants of src/wasm/definitions.rs, as TypeScript. */
async function definitions(glue, wasm, version) {
  const bindings = await import(`${pathToFileURL(glue)}?${version}`);
  bindings.initSync({ module: wasm });
  let text = "";
  bindings.definitions((name, value) => {
    text += `export const ${name} = ${JSON.stringify(value)} as const;\n`;
  });
  return text;
}

export async function buildWasm({ debug }) {
  for (const [name, { folder, unused }] of Object.entries(MODULES)) {
    const file = (name) => join(folder, name);
    const version = fingerprint(unused, debug);
    if (existsSync(file("built-from")) && readFileSync(file("built-from"), "utf8") === version) continue;

    const compiled = compile(name, debug);
    rmSync(file("built-from"), { force: true });
    run("cargo", ["run", "--locked", "--quiet", "--package=bindgen", "--", compiled, folder]);
    if (!debug) optimise(file("queenstep_bg.wasm"));
    const wasm = readFileSync(file("queenstep_bg.wasm"));
    writeFileSync(file("wasm.json"), await embeddable(wasm, debug));
    if (name === "core")
      writeFileSync(file("definitions.ts"), await definitions(file("queenstep.js"), wasm, version));
    writeFileSync(file("built-from"), version);
  }
}
