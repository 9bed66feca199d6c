import assert from "node:assert/strict";
import { test } from "node:test";
import { momentsOf, product, setupsIn, written } from "./support.js";

const { LANGUAGES, MISTAKES, checkOptions, follow, listing } = product;
const WIDEST = 54;

test("every line fits the panel, however many pins there are", () => {
  const pins = "21,18 20,20 28,22 30,12 27,6 26,21 16,15 29,5 25,23 11,4 18,14";
  for (const language of LANGUAGES)
    for (const setup of [...setupsIn(language), checkOptions({ n: 32, pins })])
      for (const line of written(listing(setup, language)).split("\n"))
        assert.ok(line.length <= WIDEST && !/[«»]| $/.test(line), line);
});

test("Python stands in for a language that lacks an algorithm", () => {
  const setup = checkOptions({ algorithm: "bitmask" });
  assert.deepEqual(listing(setup, "rust"), listing(setup, "python"));
});

test("a mistake marks every line that it adds or changes, and says what it is", () => {
  for (const language of LANGUAGES) {
    const sound = listing(checkOptions({ n: 4 }), language);
    assert.ok(!sound.lines.some(({ faulty }) => faulty));
    for (const mistake of MISTAKES) {
      const program = listing(checkOptions({ n: 4, mistake }), language);
      const lines = written(program).split("\n");
      const unmarked = lines.filter((_, at) => !program.lines[at]?.faulty);
      // Without its last clause, the condition closes a line sooner.
      for (const line of unmarked)
        assert.ok(written(sound).includes(line.replace(/\):$|\) \{$| \{$/, "")), line);
      assert.equal(lines.filter((line) => line.includes("BUG")).length, 1);
    }
  }
});

test("every call that runs out of squares is seen to return, once", () => {
  for (const algorithm of [
    "scan",
    "arrays",
    "bitmask",
    "forward-checking",
    "fewest-first",
    "arc-consistency",
  ]) {
    const setup = checkOptions({ n: 6, algorithm });
    const program = listing(setup, "python");
    const moments = momentsOf(setup);
    const returns = moments.filter((moment) =>
      follow(program, moment).some(({ note }) => note?.kind === "returns"),
    );
    const { placed, solutions } = moments.at(-1).snapshot;
    assert.equal(returns.length, placed + 1 - solutions, algorithm);
  }
});
