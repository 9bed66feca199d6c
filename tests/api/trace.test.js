import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTrace, LogRefusal, Search } from "queenstep";

const MOST_BYTES = 50 * 2 ** 20;

function logOf(options, base = 0) {
  const line = ({ kind, row, col }) =>
    kind === "solution" || kind === "invalid" ? `${kind}\n` : `${kind} ${row + base} ${col + base}\n`;
  return Array.from(new Search(options), line).join("");
}

function refusal(log, options) {
  try {
    checkTrace(log, options);
  } catch (error) {
    assert.ok(error instanceof LogRefusal && error instanceof RangeError);
    return error;
  }
  assert.fail("the log was judged");
}

test("a correct log of eight queens passes with no options", () => {
  assert.deepEqual(checkTrace(`Solving…\n${logOf({ n: 8 })}`), {
    verdict: { kind: "right" },
    message: "The search is right. Solutions found: 92 of 92 for n = 8.",
    solutions: 92,
    missed: 0,
    total: 92,
    claims: 92,
    fault: null,
    firstMissed: null,
    mistake: null,
    n: 8,
    sizing: "shown",
    base: 0,
    by: "rows",
    allowances: [],
    events: 17_868,
    skipped: 1,
  });
});

test("the size is taken from the log, and a wrong one accuses nobody", () => {
  const log = logOf({ n: 4 });
  assert.deepEqual([checkTrace(log).verdict, checkTrace(log).n], [{ kind: "right" }, 4]);
  const { verdict, fault } = checkTrace(log, { n: 8 });
  assert.deepEqual([verdict, fault], [{ kind: "unclear", doubt: { kind: "other-size", n: 4 } }, null]);
});

test("a fault has its facts counted from 0, and its message in the log's own numbers", () => {
  const { fault } = checkTrace("hello\nplace 1 1\nplace 2 2\nsolution");
  const [attacker, queen] = [0, 1].map((index) => ({ row: index, col: index }));
  assert.deepEqual([fault.line, fault.step], [3, 2]);
  assert.deepEqual(fault.fact, { kind: "attack", queen, attacker, attackerLine: 2, claimLine: 4 });
  assert.match(fault.message, /\(2, 2\) is attacked by the queen on \(1, 1\)/);
});

test("the first missed solution counts from 0 even if the log does not", () => {
  const { firstMissed, base, verdict, mistake } = checkTrace(logOf({ n: 4, mistake: "no-undo" }, 1));
  assert.deepEqual([base, verdict.kind, mistake], [1, "misses", "no-undo"]);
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

test("a log that cannot be judged says why, in words and as a fact", () => {
  for (const log of ["", "92 solutions"]) assert.match(refusal(log).message, /no events.*place ROW COL/);
  assert.deepEqual(refusal("hello\nplace 01").fact, { kind: "no-events", value: 2 });
  assert.deepEqual(refusal("NameError: n").fact, {
    kind: "crashed",
    value: { line: 1, text: "NameError: n" },
  });
  assert.deepEqual(refusal("place 1 2", { n: 8 }).fact, { kind: "ambiguous-base", value: 8 });
  assert.equal(checkTrace("place 1 2", { base: 1 }).missed, 92);
});

test("the limit is exactly 50 MB of UTF-8, wherever its emoji fall", () => {
  for (const start of ["place 0 0\n", "place 0 0 \n"]) {
    const room = MOST_BYTES - start.length;
    const log = `${start}${"👑".repeat(Math.floor(room / 4))}${"x".repeat(room % 4)}`;
    assert.equal(checkTrace(log).skipped, 1);
    assert.deepEqual(refusal(`${log}x`).fact, { kind: "too-long" });
  }
});
