// Builds and serves dist/, and builds again whenever a source changes. It takes the build's arguments.

import { spawn } from "node:child_process";
import { join } from "node:path";
import { root, run } from "./run.js";
import { watchSources } from "./watch.js";

const build = [join(root, "scripts/build.js"), ...process.argv.slice(2)];
run(process.execPath, build);

// Each build is a process of its own, so that one that fails leaves the server running.
watchSources([join(root, "src"), join(root, "www")], () =>
  new Promise((resolve) => spawn(process.execPath, build, { stdio: "inherit" }).on("close", resolve)).then(
    (status) => console.log(status === 0 ? "Rebuilt. Reload the page to see it." : "The build failed."),
  ),
);

const { context } = await import("esbuild");
const server = await context({});
const port = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const listening = await server.serve({ host: "127.0.0.1", servedir: join(root, "dist"), ...port });
const address = `http://127.0.0.1:${listening.port}/`;
console.log(`
Queenstep             ${address}
An article with it    ${address}article.html
Your own visuals      ${address}minimal.html

It rebuilds when a source changes. Ctrl+C stops it.`);
