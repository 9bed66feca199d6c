import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";
import { attacks, checkCaption, SEARCHES, statesOf } from "../support/truth.js";

const { Source, english, namesOf, narrate } = await importSource(
  "engine/source.ts",
  "element/narration.ts",
  "words/names.ts",
  "words/en/index.ts",
);

/** Only brute force is longer, and it has nothing new to say by then. */
const MOST_STEPS = 5000;

test("every caption and attack is true, for every algorithm and mistake at n = 4 to 6", () => {
  for (const options of SEARCHES) {
    const [source, states] = [Source.search(options), statesOf(options, MOST_STEPS + 10)];
    const names = namesOf(options.n, "0", english);
    for (let step = 0; step < Math.min(states.length, MOST_STEPS); step++) {
      source.turn({ to: "step", value: step });
      const moment = source.moment();
      checkCaption(narrate({ moment, setup: source.setup, words: english, names }), options, states, step);
      for (const { from, to } of moment.attacks) {
        const stands = states[step].queens.some(({ row, col }) => row === from.row && col === from.col);
        assert.ok(stands && attacks(from, to), JSON.stringify([options, step, from, to]));
      }
    }
  }
});

test("squares are named as `labels` says", () => {
  const source = Source.search({ n: 4 });
  source.turn({ to: "step", value: 3 });
  const told = (labels) =>
    narrate({
      moment: source.moment(),
      setup: source.setup,
      words: english,
      names: namesOf(4, labels, english),
    });
  assert.equal(told("0"), "Row 1, column 1 is on a diagonal with the queen in row 0.");
  assert.equal(told("1"), "Row 2, column 2 is on a diagonal with the queen in row 1.");
  assert.equal(told("none"), told("1"));
  assert.equal(told("chess"), "b3 is on a diagonal with the queen in row 4.");
  assert.equal(namesOf(32, "chess", english).square({ row: 0, col: 26 }), "aa32");
});
