import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { fail, findProgram, output, root } from "./run.js";

const NAMES = [
  // It opens a tab for a fraction of the work, having no interface of its own to start.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The browser that `CHROMIUM` names, an installed one, or Playwright's own. */
function findChromium() {
  const downloaded = chromium.executablePath();
  return process.env.CHROMIUM ?? findProgram(...NAMES) ?? (existsSync(downloaded) ? downloaded : undefined);
}

export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--js-flags=--expose-gc", "--disable-quic", ...args],
  });
}

export function ensureChromium() {
  if (findChromium()) return;
  console.error("No Chromium was found, so Playwright's is being downloaded.");
  output(process.execPath, [join(root, "node_modules/playwright-core/cli.js"), "install", "chromium"]);
  if (findChromium()) return;
  // Where nothing can be downloaded, Debian and its relatives still have a package.
  if (process.getuid?.() === 0 && output("apt-get", ["update"]) !== null)
    output("apt-get", ["install", "-y", "chromium"]);
  if (!findChromium()) fail("The tests need Chromium or Chrome. Install one, or set CHROMIUM to its path.");
}
