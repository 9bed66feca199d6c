// The two files that My solver loads from beside index.html.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { script, www } from "./bundle.js";
import { banner, credit } from "./notices.js";
import { root } from "./run.js";

const pyodide = (name) => join(root, "node_modules/pyodide", name);

/** www/solver/sibling.ts takes a file's contents from its script element. */
const handOver = (contents) => `document.currentScript.contents=${contents};`;

async function workbench({ debug }) {
  const settings = { loader: { ".py": "text" } };
  const quickly = { debug, terse: false };
  const contents = await script({ ...settings, entryPoints: [www("solver/sandbox/worker.ts")] }, quickly);
  const worker = {
    name: "solver-worker",
    setup(bundler) {
      bundler.onResolve({ filter: /^solver-worker$/ }, ({ path }) => ({ path, namespace: "solver" }));
      bundler.onLoad({ filter: /./, namespace: "solver" }, () => ({ contents, loader: "text" }));
    },
  };
  const stdin = {
    contents: `import * as all from "./workbench.js";${handOver("all")}`,
    resolveDir: www("solver"),
  };
  return script({ ...settings, stdin, plugins: [worker] }, quickly);
}

/** Pyodide's two modules as one classic script, which offers no packages and names no host to fetch them from. */
async function pyodideLoader() {
  const lock = JSON.stringify({ ...JSON.parse(readFileSync(pyodide("pyodide-lock.json"))), packages: {} });
  const contents = `export { loadPyodide } from "./pyodide.mjs";
    export { default as createPyodideModule } from "./pyodide.asm.mjs";
    export const lockFileContents = ${JSON.stringify(lock)};`;
  const options = {
    stdin: { contents, resolveDir: pyodide("") },
    globalName: "Loader",
    target: "es2022",
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///python/"' },
    logLevel: "error",
  };
  return (await script(options, { terse: false })).replace(/https:\/\/cdn\.[^`]*/, "");
}

/** Pyodide's package has no licence files, so copies of them are kept in scripts/licences. */
function creditPython() {
  const { version } = JSON.parse(readFileSync(pyodide("package.json")));
  const text = (name) => readFileSync(join(root, "scripts/licences", `${name}.txt`), "utf8").trim();
  const source =
    "Its source, and the licences of the libraries built into it: https://github.com/pyodide/pyodide";
  return [
    credit({ name: "pyodide", version, license: "MPL-2.0", text: `${source}\n\n${text("mpl-2.0")}` }),
    credit({ name: "CPython", license: "PSF-2.0", text: text("python") }),
  ];
}

async function python() {
  const pack = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");
  const files = {
    script: pack(await pyodideLoader()),
    wasm: pack(readFileSync(pyodide("pyodide.asm.wasm"))),
    library: pack(readFileSync(pyodide("python_stdlib.zip"))),
  };
  return handOver(JSON.stringify(files));
}

/** Packing Python takes seconds, and its result changes only with Pyodide or with this file. */
async function cachedPython() {
  const inputs = [pyodide("package.json"), new URL(import.meta.url)].map((path) => readFileSync(path));
  const hash = createHash("sha256").update(Buffer.concat(inputs)).digest("hex").slice(0, 16);
  const path = join(root, "node_modules/.cache/queenstep", `python-${hash}.js`);
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await python());
  }
  return path;
}

export async function solver(options) {
  writeFileSync(join(root, "dist/queenstep-solver.js"), await workbench(options));
  const notice = banner(creditPython());
  writeFileSync(join(root, "dist/queenstep-python.js"), notice + readFileSync(await cachedPython(), "utf8"));
}
