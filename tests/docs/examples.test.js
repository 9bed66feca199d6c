// The manual's examples and links. Its Rust runs as a doctest.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/run.js";
import { boardsReady, frames, newTab, pageUrl, serve } from "../support/browser.js";

const names = ["README.md", "CHANGELOG.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)];
const pages = names
  .filter((name) => name.endsWith(".md"))
  .map((name) => ({ name, text: readFileSync(join(root, name), "utf8") }));
const all = (pattern) =>
  pages.flatMap(({ name, text }) => [...text.matchAll(pattern)].map(([, found]) => ({ name, found })));
const links = all(/\]\(([^)]+)\)(?![`{])/g).filter(({ found }) => !found.startsWith("http"));
const message = (page) => page.locator(".message").first().textContent();

test("each JavaScript program prints what its comments say", () => {
  const programs = all(/```js\n(import .*?)```/gs);
  assert.ok(programs.length >= 4);
  for (const { name, found } of programs) {
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", found], {
      cwd: root,
      encoding: "utf8",
    });
    const promised = [...found.matchAll(/console\.log.*?; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
    assert.equal(printed, promised.join(""), name);
  }
});

test("each element in the manual shows a board and no complaint", async (t) => {
  const examples = all(/```html\n(.*?)```/gs).filter(({ found }) => found.includes("<n-queens"));
  assert.ok(examples.length >= 3);
  const page = await newTab(t);
  for (const { name, found } of examples) {
    await page.goto(await serve({ "/": `<!doctype html><script src="queenstep.js"></script>${found}` }));
    await boardsReady(page);
    assert.equal(await message(page), "", name);
  }
});

test("each link leads to a file and a heading, or to a board", async (t) => {
  const page = await newTab(t);
  for (const { name, found } of links) {
    const [path, hash] = found.split("#");
    const file = join(root, path ? join(dirname(name), path) : name);
    assert.ok(existsSync(file), `${name}: ${found}`);
    if (hash && file.endsWith(".md")) {
      const headings = [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)];
      const anchors = headings.map(([, text]) =>
        text
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
      assert.ok(anchors.includes(hash), `${name}: ${found}`);
    } else if (hash) {
      await page.goto(`${pageUrl}#${hash}`);
      await frames(page);
      assert.equal(await message(page), "", found);
    }
  }
});
