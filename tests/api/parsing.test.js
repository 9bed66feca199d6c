import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { ALGORITHMS } from "../support/expected.js";
import { importSource } from "../support/source.js";

const {
  DEFAULTS,
  NAMES,
  PANELS,
  asLanguageWrites,
  formatAttribute,
  grammarOf,
  readAttribute,
  readLink,
  readSquares,
  resettle,
  settle,
  setupOf,
  writeLink,
} = await importSource(
  ...["attributes", "settings", "settle", "typed"].map((name) => `element/settings/${name}.ts`),
  "page/state/link.ts",
  "words/grammar.ts",
);
const parseAttribute = (name, typed) => readAttribute(name, typed, 8);

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 8, numRuns: 2000 });
const pieces = fc.constantFrom(
  ..."0123456789,.;()+-_ e%&=#<²８\u00a0",
  "000",
  "max",
  "none",
  "no-undo",
  ...ALGORITHMS,
  ...PANELS,
);
const text = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: pieces, maxLength: 5 }),
  fc.nat(12).map(String),
);
const attributes = fc.dictionary(fc.constantFrom(...NAMES), text, { maxKeys: 5 });

test("typed text is forgiving", () => {
  const pins = [
    { row: 3, col: 3 },
    { row: 4, col: 1 },
  ];
  for (const [name, value, ...spellings] of [
    ["n", 8, " 8 ", "08", "８"],
    ["step", 1e6, "1,000,000", "1 000 000", "1\u202f000\u202f000", "1.000.000"],
    ["pins", pins, "3,3 4,1", "(3, 3); (4, 1)", " 3 , 3  4 , 1 ", "d5 B4"],
    ["end", "solution 2", "Solution  2", "solution-2"],
    ["controls", "full", "", "true"],
    ["algorithm", "brute-force", "Brute-Force", " BRUTE FORCE "],
    ["speed", 0.5, "0.5", "0,5", ".5"],
    ["speed", "max", " MAX "],
    ["language", "cpp", "C++"],
    ["panels", ["code", "tree"], "Tree, code", " code  tree code"],
    ["loop", true, "", "true", "loop"],
    ["loop", false, "false", null],
  ]) {
    for (const typed of spellings) assert.deepEqual(parseAttribute(name, typed), value, typed);
  }
});

test("text that could be misread is refused", () => {
  for (const [name, ...spellings] of [
    ["n", "", "0", "-1", "8.5", "abc", "33", "1 2", "2³"],
    ["step", "1.000", "1,00", "10⁶", "1½", "9007199254740992", "solution 0", "solution"],
    ["pins", "3", "3,3 4", "-1,3", "1.5,2", "a1,2"],
    ["speed", "", "0", "-3", "Infinity", "10³"],
  ]) {
    for (const typed of spellings)
      assert.throws(() => parseAttribute(name, typed), RegExp(`${name} must`), typed);
  }
});

test("any text is refused by name, or read as a value that survives being written", () => {
  holds(fc.constantFrom(...NAMES), text, (name, typed) => {
    let value;
    try {
      value = parseAttribute(name, typed);
    } catch (error) {
      return error instanceof RangeError && error.message.startsWith(`${name} must`);
    }
    assert.deepEqual(parseAttribute(name, formatAttribute(name, value)), value);
  });
});

test("numbers are read as the reader's language writes them, and squares as the board numbers them", () => {
  const read = (typed, locale) => parseAttribute("step", asLanguageWrites(typed, grammarOf(locale).number));
  assert.deepEqual(
    [read("1.000", "es"), read("17 868", "ru"), read("1,000", "en"), read("1,000", "zh")],
    [1000, 17_868, 1000, 1000],
  );
  for (const [typed, locale] of [
    ["1,500", "es"],
    ["1,500", "ru"],
    ["1.000", "en"],
  ])
    assert.throws(() => read(typed, locale), /step must/);
  assert.deepEqual(readSquares("pins", "1,2 d5", 8, 1), [
    { row: 0, col: 1 },
    { row: 3, col: 3 },
  ]);
  assert.throws(() => readSquares("pins", "0,2", 8, 1), /on the 8 × 8 board/);
});

test("of squares that run off the board, the rest are shown", () => {
  const { settings, problems } = settle((name) => ({ n: "4", queens: "0,1 9,9" })[name] ?? null);
  assert.deepEqual([settings.queens, problems.queens.kind], [[{ row: 0, col: 1 }], "offBoard"]);
});

test("any attributes give a search to show, and a refused change keeps the last", () => {
  holds(attributes, attributes, (first, changes) => {
    const good = settle((name) => first[name] ?? null);
    const next = resettle(
      (name) => changes[name] ?? first[name] ?? null,
      new Set(Object.keys(changes)),
      good,
    );
    if (next.refused) assert.ok(Object.keys(next.problems).length && next.search === good.search);
    assert.deepEqual(next.search.setup, setupOf(next.settings));
    assert.equal(next.search.step, 0);
  });
});

test("any link can be read, and its settings survive being written as a link", () => {
  const pair = fc.tuple(fc.oneof(fc.constantFrom(...NAMES, "embed", "__proto__"), text), text);
  const settingsOf = (hash) => {
    const { attributes } = readLink(hash);
    return settle((name) => attributes[name] ?? null).settings;
  };
  holds(fc.array(pair, { maxLength: 6 }), (pairs) => {
    const settings = settingsOf(`#${pairs.map((parts) => parts.join("=")).join("&")}`);
    assert.deepEqual(settingsOf(writeLink(settings)), settings);
    assert.equal(settings.fill, DEFAULTS.fill);
  });
});
