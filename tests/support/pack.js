import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../scripts/run.js";

/** Packs what is now in dist/ into a folder, and gives the tarball's path. */
export function pack(folder) {
  const shell = process.platform === "win32";
  // Some versions of npm run `prepare` despite --ignore-scripts, which would rebuild dist/ under
  // the other tests. A shell that does nothing stops those too.
  const noScripts = ["--ignore-scripts", ...(shell ? [] : ["--script-shell=true"])];
  const options = { cwd: root, encoding: "utf8", stdio: "pipe", shell };
  const printed = execFileSync("npm", ["pack", ...noScripts, "--pack-destination", folder], options);
  return join(folder, printed.trim().split("\n").at(-1));
}
