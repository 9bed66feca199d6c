import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { ALGORITHMS } from "../support/expected.js";
import { importSource } from "../support/source.js";

const { DEFAULTS, NAMES, PANELS, formatAttribute, parseAttribute, readAddress, settle, writeAddress } =
  await importSource("element/attributes.ts", "element/settle.ts", "page/address.ts");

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
    ["pins", pins, "3,3 4,1", "(3, 3); (4, 1)", " 3 , 3  4 , 1 "],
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
    ["step", "1.000", "1,00", "10⁶", "1½", "9007199254740992"],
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

test("any attributes give a search to show, and a refused change keeps the last", () => {
  holds(attributes, attributes, (first, changes) => {
    const good = settle((name) => first[name] ?? null, new Set());
    const next = settle(
      (name) => changes[name] ?? first[name] ?? null,
      new Set(Object.keys(changes)),
      good.settings,
    );
    assert.equal(good.source.step, 0);
    if (next.refused) assert.ok(next.error && !next.source);
    const { setup } = next.source ?? good.source;
    assert.deepEqual(next.settings, { ...next.settings, ...setup });
    assert.ok(next.settings.end === null || next.settings.end >= next.settings.start);
    good.source.free();
    next.source?.free();
  });
});

test("any link can be read, and its settings survive being written as a link", () => {
  const pair = fc.tuple(fc.oneof(fc.constantFrom(...NAMES, "embed", "__proto__"), text), text);
  const settingsOf = (hash) => {
    const { attributes } = readAddress(hash);
    const { settings, source } = settle((name) => attributes[name] ?? null, new Set());
    source.free();
    return { ...settings, fill: DEFAULTS.fill };
  };
  holds(fc.array(pair, { maxLength: 6 }), (pairs) => {
    const settings = settingsOf(`#${pairs.map((parts) => parts.join("=")).join("&")}`);
    assert.deepEqual(settingsOf(writeAddress(settings)), settings);
  });
});
