// How esbuild turns an entry under www/ into a script.

import { join } from "node:path";
import { build } from "esbuild";
import { banner, creditBundle } from "./notices.js";
import { root } from "./run.js";

export const www = (path) => join(root, "www", path);

/** Older Safari than is supported, so that it can still parse the script and say why it cannot run. */
const TARGET = ["chrome115", "firefox119", "safari15"];
const CSS_TARGET = ["chrome115", "firefox119", "safari16.4"];
/** The global by which the page's first script hands its second these modules, so that there is one of each. */
const GLOBAL = "QueenstepToolkit";
const SHARED = ["./toolkit.js", "preact", "preact/hooks", "preact/jsx-runtime", "@preact/signals"];

const COMMON = {
  bundle: true,
  target: TARGET,
  legalComments: "none",
  logLevel: "warning",
  absWorkingDir: root,
  metafile: true,
};
const CLASSIC = { format: "iife", write: false };

const plugin = (name, setup) => ({ name, setup });

/** A style sheet is imported as its text, with whatever it imports. */
const styles = plugin("styles", (bundler) =>
  bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
    contents: await styleSheet(path),
    loader: "text",
  })),
);

const worker = plugin("worker", (bundler) => {
  bundler.onResolve({ filter: /^worker-text$/ }, ({ path }) => ({ path, namespace: "worker" }));
  bundler.onLoad({ filter: /./, namespace: "worker" }, async () => ({
    contents: (await bundle({ entryPoints: [www("engine/worker.ts")], ...CLASSIC, minify: true }))
      .outputFiles[0].text,
    loader: "text",
  }));
});

/** The entry of the first script, which defines the element and offers the shared modules. */
export const sharing = {
  stdin: {
    contents: `${SHARED.map((name, index) => `import * as m${index} from "${name}";`).join("")}
      globalThis.${GLOBAL} = [${SHARED.map((_, index) => `m${index}`)}];`,
    resolveDir: www(""),
  },
};

/** Makes the second script take those modules from the first. Nor may it have its own copy of the engine. */
export const borrowing = plugin("borrowing", (bundler) => {
  const borrow = (index) => ({ path: String(index), namespace: "shared" });
  bundler.onResolve({ filter: /^(preact|@preact\/)/ }, ({ path }) =>
    SHARED.includes(path) ? borrow(SHARED.indexOf(path)) : undefined,
  );
  bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
    const target = join(resolveDir, path);
    return target === www("toolkit.js") || target.startsWith(www("engine/")) ? borrow(0) : undefined;
  });
  bundler.onLoad({ filter: /./, namespace: "shared" }, ({ path }) => ({
    contents: `module.exports = ${GLOBAL}[${path}]`,
  }));
});

export async function styleSheet(path) {
  const options = { entryPoints: [path], bundle: true, minify: true, target: CSS_TARGET, write: false };
  return (await build(options)).outputFiles[0].text;
}

/** Runs esbuild, and adds to its result the `works` of others that went in. */
export async function bundle({ plugins = [], ...options }) {
  const result = await build({ ...COMMON, plugins: [...plugins, styles, worker], ...options });
  return { ...result, works: creditBundle(result.metafile) };
}

/** One classic script in ASCII, under its licence notices. */
export async function script(options, { debug = false, terse = !debug } = {}) {
  const output = { ...CLASSIC, minify: !debug, sourcemap: debug && "inline" };
  const { outputFiles, works } = await bundle({ ...output, ...options });
  const [{ text }] = outputFiles;
  // A banner would put the source map out by its lines.
  if (debug) return text;
  if (!terse) return banner(works) + text;
  const { minify } = await import("terser");
  const { code } = await minify(text, { ecma: 2022, compress: { passes: 2 }, format: { ascii_only: true } });
  return banner(works) + code;
}
