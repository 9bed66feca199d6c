import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { watchSources } from "../../scripts/watch.js";

test("each change is rebuilt, in a new folder and in a file saved by replacing it", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "queenstep-watch-"));
  const [file, draft] = [join(folder, "new/source.ts"), join(folder, "new/draft")];
  const builds = new EventEmitter();
  const stop = watchSources([folder], () => builds.emit("built", readFileSync(file, "utf8")));
  t.after(() => {
    stop();
    rmSync(folder, { recursive: true });
  });
  mkdirSync(join(folder, "new"));
  for (const text of ["one", "two", "three"]) {
    writeFileSync(draft, text);
    renameSync(draft, file);
    assert.deepEqual(await once(builds, "built"), [text]);
  }
});
