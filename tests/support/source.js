// Imports TypeScript from www/ that the package does not export.

import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../../scripts/run.js";

/** The worker's text is made by the real build. Without it, work stays on the calling thread. */
const noWorker = {
  name: "no-worker",
  setup(bundler) {
    bundler.onResolve({ filter: /^worker-text$/ }, ({ path }) => ({ path, namespace: "worker" }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, () => ({ contents: "throw 0", loader: "text" }));
  },
};

export async function importSource(...paths) {
  const { outputFiles } = await build({
    stdin: {
      contents: paths.map((path) => `export * from "./${path}";`).join(""),
      resolveDir: join(root, "www"),
    },
    bundle: true,
    format: "esm",
    write: false,
    loader: { ".css": "text", ".py": "text" },
    logLevel: "error",
    plugins: [noWorker],
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
