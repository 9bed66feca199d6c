// The parts of dist/, and how each is made.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { solver } from "./build-solver.js";
import { buildWasm, MODULES } from "./build-wasm.js";
import { borrowing, bundle, script, sharing, styleSheet, www } from "./bundle.js";
import { NOTICES, notices } from "./notices.js";
import { root, runTool } from "./run.js";

const dist = (path) => join(root, "dist", path);
/** Has Chrome compile a script as it arrives, off the main thread, and not each function at its first call. */
const COMPILE_EAGERLY = "//# allFunctionsCalledOnLoad\n";

async function library({ debug }) {
  rmSync(dist("lib"), { recursive: true, force: true });
  const entryPoints = { index: www("entries/index.ts"), element: www("element/index.ts") };
  await bundle({ entryPoints, format: "esm", splitting: true, sourcemap: debug, outdir: dist("lib") });
}

async function types() {
  rmSync(dist("types"), { recursive: true, force: true });
  runTool("typescript/bin/tsc", ["--project", "tsconfig.types.json"]);
  for (const { folder } of Object.values(MODULES)) {
    cpSync(join(folder, "queenstep.d.ts"), join(dist("types"), relative(www(""), folder), "queenstep.d.ts"));
  }
  // It loads the compiler, which a debug build can do without.
  const { manifest, REACT_TYPES } = await import("./manifest.js");
  writeFileSync(dist("types/entries/react.d.ts"), REACT_TYPES);
  writeFileSync(dist("custom-elements.json"), manifest());
}

/** Each folder of words but English has a script of its own. */
const translations = () =>
  readdirSync(www("words"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "en")
    .map(({ name }) => name);

async function element(options) {
  for (const tag of translations()) {
    const text = await script({ entryPoints: [www(`entries/${tag}.ts`)] }, options);
    writeFileSync(dist(`queenstep-${tag}.js`), text);
  }
  const text = await script(sharing, options);
  writeFileSync(dist("queenstep.js"), options.debug ? text : COMPILE_EAGERLY + text);
  for (const name of ["minimal.html", "article.html"]) cpSync(www(name), dist(name));
}

/** It holds queenstep.js and each language's script, byte for byte, so that Share can save them. */
async function page(options) {
  const pieces = {
    style: await styleSheet(www("page/styles/page.css")),
    element: readFileSync(dist("queenstep.js"), "utf8"),
    languages: translations()
      .map((tag) => `<script id="queenstep-${tag}-js">${readFileSync(dist(`queenstep-${tag}.js`))}</script>`)
      .join(""),
    page: await script({ entryPoints: [www("page/main.tsx")], plugins: [borrowing] }, options),
  };
  const html = readFileSync(www("index.html"), "utf8");
  writeFileSync(
    dist("index.html"),
    html.replace(/\/\* build: (\w+) \*\//g, (_, name) => pieces[name]),
  );
}

/** In the order that they are built. */
export const PARTS = { library, element, page, solver, types };

/** Builds the wasm, and then the named parts or all of them. */
export async function buildAll({ debug = false, only = [] } = {}) {
  const isWanted = (name) => {
    if (only.length) return only.includes(name) || (name === "element" && only.includes("page"));
    return !(debug && name === "types");
  };
  await buildWasm({ debug });
  mkdirSync(dist(""), { recursive: true });
  for (const [name, make] of Object.entries(PARTS)) if (isWanted(name)) await make({ debug });
  if (!only.length) writeFileSync(dist(NOTICES), notices());
}
