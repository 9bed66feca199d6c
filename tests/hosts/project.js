// A copy of this folder outside the checkout, with the hosts and the packed package installed in it.

import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";
import { preview } from "vite";
import { root } from "../../scripts/run.js";
import { pack } from "../support/pack.js";

const project = realpathSync(mkdtempSync(join(tmpdir(), "queenstep-hosts-")));
after(() => rmSync(project, { recursive: true, force: true }));

export const inProject = (...path) => join(project, ...path);

export async function run(command, args, folder = "", env = {}) {
  const options = { cwd: inProject(folder), env: { ...process.env, ...env }, maxBuffer: 2 ** 26 };
  await promisify(execFile)(command, args, options).catch(({ message, stdout }) => {
    throw new Error(`${message}\n${stdout}`);
  });
}

async function installPackages() {
  const quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"];
  await run("npm", ["ci", ...quietly]);
  await run("npm", ["install", "--no-save", ...quietly, pack(project)]);
}

async function installMkDocs() {
  await run("python3", ["-m", "venv", "venv"]);
  await run(inProject("venv/bin/pip"), ["install", "--no-deps", "--no-compile", "-r", "requirements.txt"]);
}

export function install() {
  cpSync(join(root, "tests/hosts"), project, { recursive: true });
  return Promise.all([installPackages(), installMkDocs()]);
}

/** Serves a folder of the project as plain files on loopback, until the test ends. Resolves to its address. */
export async function serveFolder(t, folder) {
  mkdirSync(inProject(folder), { recursive: true });
  const server = await preview({
    root: project,
    configFile: false,
    appType: "mpa",
    logLevel: "error",
    build: { outDir: inProject(folder) },
    preview: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => server.close());
  return server.resolvedUrls.local[0];
}
