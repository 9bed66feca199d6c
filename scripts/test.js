// Builds, checks and tests everything.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { output, root, run, runTool } from "./run.js";
import { prepare, WASM_TARGET } from "./setup.js";

await (await prepare()).buildAll();
const { ensureChromium } = await import("./chromium.js");
ensureChromium();
if (output("cargo", ["clippy", "--version"]) === null || output("cargo", ["fmt", "--version"]) === null) {
  run("rustup", ["component", "add", "clippy", "rustfmt"]);
}

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["fmt", "--check", "--manifest-path=tests/fuzz/Cargo.toml"]);
for (const scope of [
  ["--workspace", "--all-targets"],
  [`--target=${WASM_TARGET}`, "--features=js-core"],
  [`--target=${WASM_TARGET}`, "--features=js-checker"],
]) {
  run("cargo", ["clippy", "--locked", ...scope, "--", "--deny=warnings"]);
}
runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runTool("typescript/bin/tsc", []);

run("cargo", ["test", "--locked"], { stdio: "inherit" });
const folders = readdirSync(join(root, "tests"), { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
);
const files = folders.flatMap(({ name: folder }) =>
  readdirSync(join(root, "tests", folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => join("tests", folder, name)),
);
// A browser test spends part of its time waiting for frames, which leaves room for one more file.
const atOnce = Math.min(availableParallelism() + 1, 6);
run(process.execPath, ["--test", `--test-concurrency=${atOnce}`, "--test-reporter=spec", ...files], {
  stdio: "inherit",
});
