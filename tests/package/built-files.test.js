import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { bindingsFolder, WASM_FEATURES, WASM_OPT } from "../../scripts/build-wasm.js";
import { root } from "../../scripts/run.js";

const built = (name) => readFileSync(join(root, "dist", name));

test("the embed and the page are within their size budgets", () => {
  for (const [name, most] of [
    ["queenstep.js", 64_000],
    ["index.html", 120_000],
  ]) {
    const size = gzipSync(built(name)).length;
    assert.ok(size <= most, `${name} is ${size} bytes gzipped`);
  }
});

test("the embed is ASCII, so that it runs in a page of any encoding", () => {
  assert.ok(built("queenstep.js").every((byte) => byte < 128));
});

test("the wasm uses only features of the oldest supported browsers, and names no home folder", () => {
  const isValid = (wasm, features) => spawnSync(process.execPath, [WASM_OPT, ...features, wasm]).status === 0;
  const [embed, page] = ["embed", "page"].map((variant) =>
    join(bindingsFolder(variant), "queenstep_bg.wasm"),
  );
  for (const wasm of [embed, page]) {
    assert.ok(isValid(wasm, WASM_FEATURES));
    assert.ok(!readFileSync(wasm).includes(join(homedir(), ".cargo")));
  }
  assert.ok(
    !isValid(
      embed,
      WASM_FEATURES.filter((feature) => feature !== "--enable-simd"),
    ),
  );
});
