// Turns www/ into dist/.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { bindingsFolder } from "./build-wasm.js";
import { root, runTool } from "./run.js";

const www = (path) => join(root, "www", path);
const dist = (path) => join(root, "dist", path);
/** Older Safari than is supported, so that it can still parse the script and say why it cannot run. */
const TARGET = ["chrome115", "firefox119", "safari15"];
const CSS_TARGET = ["chrome115", "firefox119", "safari16.4"];
/** The name under which the page's first script hands its second the element and the engine. */
const TOOLKIT = "QueenstepToolkit";

const plugin = (name, setup) => ({ name, setup });

const styles = plugin("styles", (bundler) =>
  bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
    contents: (await transform(readFileSync(path), { loader: "css", minify: true, target: CSS_TARGET })).code,
    loader: "text",
  })),
);

/** Points the engine at one variant of the wasm, and gives it its worker as text. */
const engine = (variant) =>
  plugin("engine", (bundler) => {
    bundler.onResolve({ filter: /\/generated\/page\// }, ({ path }) => ({
      path: join(bindingsFolder(variant), path.split("/").at(-1)),
    }));
    bundler.onResolve({ filter: /^worker-text$/ }, ({ path }) => ({ path, namespace: "worker" }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, async () => ({
      contents: await script("engine/worker.ts", [engine(variant)]),
      loader: "text",
    }));
  });

const toolkitFromGlobal = plugin("toolkit", (bundler) => {
  bundler.onResolve({ filter: /\/toolkit\.js$/ }, () => ({ path: TOOLKIT, namespace: "global" }));
  bundler.onLoad({ filter: /./, namespace: "global" }, () => ({ contents: `module.exports = ${TOOLKIT}` }));
});

const common = { bundle: true, minify: true, target: TARGET, legalComments: "none", logLevel: "warning" };

async function script(entry, plugins, options = {}) {
  const { outputFiles } = await build({
    ...common,
    entryPoints: [www(entry)],
    plugins: [styles, ...plugins],
    format: "iife",
    write: false,
    ...options,
  });
  const { code } = await minify(outputFiles[0].text, {
    ecma: 2022,
    compress: { passes: 2, unsafe_arrows: true, unsafe_methods: true },
    mangle: { properties: { regex: /^__(wbg_ptr|wrap|destroy_into_raw)$/ } },
    format: { ascii_only: true },
  });
  return wasmFirst(code);
}

/** gzip packs base64 and code 3 kB better when they do not take turns. */
function wasmFirst(code) {
  const [wasm] = code.match(/"[\w+/]{10000,}=*"/) ?? [];
  return wasm ? `"use strict";{const QueenstepWasm=${wasm};${code.replace(wasm, " QueenstepWasm")}}` : code;
}

async function page() {
  const sheets = await build({ ...common, entryPoints: [www("page/styles/page.css")], write: false });
  const parts = {
    style: sheets.outputFiles[0].text,
    element: await script("toolkit.ts", [engine("page")], { globalName: TOOLKIT }),
    page: await script("page/main.ts", [toolkitFromGlobal]),
  };
  return readFileSync(www("index.html"), "utf8").replace(/\/\* build: (\w+) \*\//g, (_, name) => parts[name]);
}

async function library() {
  await build({
    ...common,
    entryPoints: { index: www("engine/index.ts"), element: www("element/index.ts") },
    plugins: [styles, engine("page")],
    minify: false,
    format: "esm",
    splitting: true,
    outdir: dist("lib"),
  });
  runTool("typescript/bin/tsc", ["--project", "tsconfig.types.json"]);
  cpSync(join(bindingsFolder("page"), "queenstep.d.ts"), dist("types/engine/generated/page/queenstep.d.ts"));
}

export async function bundle() {
  rmSync(dist(""), { recursive: true, force: true });
  mkdirSync(dist(""));
  await library();
  writeFileSync(dist("queenstep.js"), await script("element/index.ts", [engine("embed")]));
  writeFileSync(dist("index.html"), await page());
  for (const name of ["minimal.html", "article.html"]) cpSync(www(name), dist(name));
}
