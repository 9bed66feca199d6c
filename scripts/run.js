import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Stops with a message that says what to do. */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a command in the project's root, and stops if it fails. */
export function run(command, args, options = {}) {
  // Output goes to stderr, because `npm pack` prints its result on stdout after building.
  const shell = process.platform === "win32" && command === "npm";
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: [0, 2, 2], shell, ...options });
  if (status !== 0) fail(`Failed: ${command} ${args.join(" ")}${error ? `\n${error.message}` : ""}`);
}

/** Runs a program from an installed package, given its path under node_modules. */
export function runTool(path, args) {
  run(process.execPath, [join(root, "node_modules", path), ...args]);
}

/** What a command prints, or null if it fails. */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 26 });
  return status === 0 ? stdout.trim() : null;
}

export function cargoMetadata() {
  const options = ["--format-version=1", "--locked", "--all-features"];
  return JSON.parse(output("cargo", ["metadata", ...options]) ?? fail("cargo metadata failed."));
}

/** The full path of the first of these programs that exists. A name is looked up on the PATH. */
export function findProgram(...names) {
  const folders = ["", ...(process.env.PATH ?? "").split(delimiter)];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}
