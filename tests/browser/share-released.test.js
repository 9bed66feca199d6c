// What release 0.1 wrote for people to keep.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dist, newTab, pageUrl, serve, snapshot } from "../support/browser.js";
import { openPost, settingsIn } from "../support/share.js";

// People have published text like this. Never change it, nor the boards that it must show.
test("a link and snippets saved from version 0.1 show the same boards", async (t) => {
  const queens = async (frame) => {
    await settingsIn(frame);
    return (await snapshot(frame)).queens.map(({ row, col }) => `${row},${col}`).sort();
  };
  const page = await openPost(
    t,
    `<iframe src="/index.html#n=8&amp;step=982&amp;controls=minimal&amp;embed" title="Backtracking search for 8 queens" width="100%" height="560" style="border: 0" loading="lazy" allowfullscreen></iframe>
<script src="/queenstep.js"></script>
<n-queens n="6" step="197" start="100" end="200" loop theme="dark" panels="code tree">
  <a href="/index.html#n=6&amp;step=197">Open this board in Queenstep</a>
</n-queens>`,
  );
  assert.deepEqual(await queens(page), ["0,1", "1,3", "2,5", "3,0", "4,2", "5,4"]);
  assert.deepEqual(await queens(page.frames()[1]), ["0,0", "1,4", "2,7", "3,5", "4,2", "5,6", "6,1", "7,3"]);
  await page.goto(`${pageUrl}#n=4&algorithm=bitmask&pins=0,1+3,2&step=2&speed=5&panels=code+stack`);
  assert.deepEqual(await queens(page), ["0,1", "1,3", "2,0", "3,2"]);
});

test("the address in a page downloaded from version 0.1 opens the same board", async (t) => {
  const saved = readFileSync(join(dist, "index.html"), "utf8").replace(
    "<html ",
    '<html data-address="#n=6&amp;step=31&amp;end=40&amp;theme=dark&amp;panels=tree" ',
  );
  const page = await newTab(t);
  await page.goto(await serve({ "/": saved }));
  assert.deepEqual(await settingsIn(page, "step", "end", "theme", "panels"), [31, 40, "dark", ["tree"]]);
  const { queens } = await snapshot(page);
  assert.deepEqual(
    queens.map(({ col }) => col),
    [0, 2, 5],
  );
});
