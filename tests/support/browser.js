// Chromium and local servers for browser tests.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../../scripts/chromium.js";
import { root } from "../../scripts/run.js";

export const dist = join(root, "dist");
export const pageUrl = pathToFileURL(join(dist, "index.html")).href;

const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".svg": "image/svg+xml" };
const servers = [];
let launching;

after(async () => {
  await (await launching)?.close();
  for (const server of servers) server.close().closeAllConnections();
});

/** Serves `pages` (path to text) and otherwise dist/, on loopback. Resolves to its origin. */
export async function serve(pages = {}, headers = {}) {
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url, "http://localhost").pathname).replaceAll("\\", "/");
    const body = pages[path] ?? (await readFile(join(dist, path)).catch(() => undefined));
    const missing = path === "/favicon.ico" ? 204 : 404;
    response.writeHead(body === undefined ? missing : 200, {
      "content-type": TYPES[extname(path)] ?? TYPES[".html"],
      ...headers,
    });
    response.end(body);
  });
  servers.push(server);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${server.address().port}`;
}

/** A blank tab that closes with the test, and fails it if anything is logged as an error and left in `errors`. */
export async function newTab(t, options = {}) {
  launching ??= launchChromium();
  const context = await (await launching).newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(page.errors, []);
  });
  return page;
}

/** Waits for every element on the page, and names the first `board` for `page.evaluate`. */
export function boardsReady(page) {
  return page.evaluate(async () => {
    window.board = document.querySelector("n-queens");
    await Promise.all([...document.querySelectorAll("n-queens")].map((element) => element.ready));
  });
}

/** The app, opened from disk at an address. */
export async function openApp(t, hash = "", options = {}) {
  const page = await newTab(t, options);
  await page.goto(pageUrl + hash);
  await boardsReady(page);
  return page;
}

/** A page of somebody else's that includes the script and this markup. */
export async function openHost(t, markup, options = {}) {
  const origin = await serve({
    "/": `<!doctype html><html lang="en"><title>Host</title><script src="/queenstep.js"></script>${markup}`,
  });
  const page = await newTab(t, options);
  await page.goto(origin);
  await boardsReady(page);
  return page;
}

export const snapshot = (page) => page.evaluate(() => board.snapshot());

export const frames = (page, count = 2) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Waits until every panel has had its turn after a change of search. */
export const panelsFollow = (page) => frames(page, 11);

/** Waits until the board rests at this step and has drawn it. */
export async function reaches(page, step) {
  await page.waitForFunction((step) => board.step === step, step);
  await frames(page);
}

/** A host page's markup, with the script from `source`. */
export const hostPage = (markup, source = "/queenstep.js") =>
  `<!doctype html><html lang="en"><title>Host</title><script src="${source}"></script>${markup}`;

/** Waits until the element shows a message that matches. */
export const showsMessage = (page, pattern) =>
  page.locator("[part=message]").filter({ hasText: pattern }).waitFor();
