import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { checkTrace, Search } from "queenstep";

// Only the page calls `readLog`, so the package does not export it.
const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL("../../www/checker/index.ts", import.meta.url))],
  bundle: true,
  format: "esm",
  external: ["worker-text"],
  write: false,
});
const bundle = outputFiles[0].text.replace(/^import .* from "worker-text";$/m, "");
const { MAX_LOG_BYTES, readLog } = await import(`data:text/javascript,${encodeURIComponent(bundle)}`);

function logOf(options, base = 0) {
  const line = ({ kind, row, col }) =>
    kind === "solution" || kind === "invalid" ? `${kind}\n` : `${kind} ${row + base} ${col + base}\n`;
  return Array.from(new Search(options), line).join("");
}

test("a correct log of eight queens passes with no options", () => {
  assert.deepEqual(checkTrace(`Solving…\n${logOf({ n: 8 })}`), {
    solutions: 92,
    missed: 0,
    total: 92,
    fault: null,
    firstMissed: null,
    events: 17_868,
    skipped: 1,
    base: 0,
  });
});

test("a fault has its line, its step and the log's own numbers", () => {
  const { fault } = checkTrace("hello\nplace 1 4\nremove 2 4", { n: 4 });
  assert.deepEqual([fault.line, fault.step], [3, 2]);
  assert.match(fault.message, /\(2, 4\)/);
});

test("the first missed solution counts from 0 even if the log does not", () => {
  const { firstMissed, base } = checkTrace(logOf({ n: 4, mistake: "no-undo" }, 1), { n: 4 });
  assert.equal(base, 1);
  assert.deepEqual(
    firstMissed.queens,
    [1, 3, 0, 2].map((col, row) => ({ row, col })),
  );
  assert.match(firstMissed.message, /rejects \(1, 2\)/);
});

test("bad input names the option, the value and what is allowed", () => {
  const log = "place 0 0";
  for (const n of [0, 15, 8.5, Number.NaN, 2 ** 32 + 8, "8", null]) {
    assert.throws(() => checkTrace(log, { n }), new RegExp(`n must be .* 1 to 14, not "?${n}`));
  }
  for (const base of [2, -1, "1", true]) {
    assert.throws(() => checkTrace(log, { base }), new RegExp(`base must be 0 or 1, not "?${base}`));
  }
  assert.throws(() => checkTrace(log, { size: 8 }), /unknown option "size".*n, base/);
  assert.throws(() => checkTrace(log, 8), /options must be an object/);
  assert.throws(() => checkTrace(undefined), /text must be a string/);
});

test("a log that cannot be judged says why", () => {
  for (const log of ["", "92 solutions"]) assert.throws(() => checkTrace(log), /no events.*place ROW COL/);
  assert.throws(() => checkTrace("place 1 2"), /from 0 or from 1/);
  assert.equal(checkTrace("place 1 2", { base: 1 }).missed, 92);
});

test("the limit is 50 MB of UTF-8", () => {
  assert.equal(checkTrace("place 0 0\n".padEnd(MAX_LOG_BYTES, "x")).skipped, 1);
  assert.throws(() => checkTrace("x".repeat(MAX_LOG_BYTES + 1)), /at most 50 MB/);
  assert.throws(() => checkTrace("♛".repeat(MAX_LOG_BYTES / 2)), /50 MB/);
});

test("readLog gives the same report, and a source that shows the fault", async () => {
  const log = logOf({ n: 6, mistake: "one-diagonal" }, 1);
  const { report, source } = await readLog(log, { n: 6 });
  assert.deepEqual(report, checkTrace(log, { n: 6 }));
  assert.equal(source.whole.steps, report.events);
  await source.seek(report.fault.step);
  const { kind, row, col } = source.snapshot().event;
  assert.equal(`${kind} ${row + 1} ${col + 1}`, log.split("\n")[report.fault.line - 1]);
  source.free();
});

test("readLog reports rising progress, and can be cancelled", async () => {
  const log = logOf({ n: 8, mistake: "abs-index" }).repeat(100);
  const shares = [];
  const { source } = await readLog(log, {}, { onProgress: (share) => shares.push(share) });
  source.free();
  assert.ok(shares.length > 1);
  assert.ok(shares.every((share, index) => share >= (shares[index - 1] ?? 0) && share <= 1));

  const controller = new AbortController();
  const task = { signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(readLog(log, {}, task), { name: "AbortError" });
});
