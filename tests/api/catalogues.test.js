// What the type check cannot see in a catalogue, and how catalogues are registered.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const all = await importSource(
  ...["en", "es", "zh", "ru"].map((tag) => `words/${tag}/index.ts`),
  "words/languages.ts",
  "words/registry.ts",
  "element/settings/typed.ts",
);
const { LANGUAGES, addLanguage, addWords, asLanguageWrites, fallbackFor, readWhole, wordsFor } = all;
const { english: en, spanish: es, chinese: zh, russian: ru } = all;

const flatten = (part, path = "") =>
  typeof part === "object"
    ? Object.entries(part).flatMap(([key, inner]) => flatten(inner, `${path}.${key}`))
    : [[path, part]];
const messagesOf = (tag, { number, ...words }) => new Map(flatten({ words, page: LANGUAGES[tag].page }));

const LISTS = ["lines", "squares", "choices", "names", "sizes"];

/** What a message says when each value that it asks for is a number of its own, from 101 up. */
function said(message, given) {
  if (typeof message === "string") return message;
  const standIn = (_, name) => {
    given[name] ??= 101 + Object.keys(given).length;
    if (name === "by") return "columns";
    if (LISTS.includes(name)) return Object.assign([`${given[name]}`], { toString: () => `${given[name]}` });
    return { toString: () => `${given[name]}`, valueOf: () => given[name], replace: () => `${given[name]}` };
  };
  return message(new Proxy({}, { get: standIn }));
}

for (const [tag, words] of Object.entries({ es, zh, ru })) {
  test(`each message in ${tag} gives the same values and blanks as the English`, () => {
    const translated = messagesOf(tag, words);
    const valuesIn = (text) => [...new Set(text.match(/\{\w+\}|\b1[01]\d\b|undefined|NaN|#/g))].sort();
    for (const [path, message] of messagesOf("en", en)) {
      const given = {};
      const [original, translation] = [said(message, given), said(translated.get(path), given)];
      assert.ok(translation.trim(), path);
      assert.deepEqual(valuesIn(translation), valuesIn(original), path);
    }
  });
}

test("counts take each language's plural forms and separators", () => {
  const counted = ({ counters }, counts) => counts.map((count) => counters.solutions({ count })).join("; ");
  assert.equal(
    counted(es, [0, 1, 14200, 1e6]),
    "0 soluciones; 1 solución; 14.200 soluciones; 1.000.000 de soluciones",
  );
  assert.equal(counted(zh, [1, 14200]), "解 1; 解 14,200");
  assert.equal(
    counted(ru, [1, 2, 11, 21, 92, 14200]),
    "1 решение; 2 решения; 11 решений; 21 решение; 92 решения; 14\u00a0200 решений",
  );
  assert.equal(ru.controls.stepsASecond({ count: 0.5 }), "0,5 шага в секунду");
  assert.match(ru.tree.skips({ boards: 31n ** 30n }), /1 полную доску\.$/);
});

test("a number is read back as each language writes it, and a fraction is never taken for thousands", () => {
  const read = (text, { number }) => readWhole("step", asLanguageWrites(text, number));
  for (const words of [en, es, zh, ru]) {
    for (const value of [0, 999, 1000, 17868, 1234567]) assert.equal(read(words.number(value), words), value);
    assert.throws(() => read(words.number(1.125), words), /whole number/);
  }
  assert.equal(read("1.000", es), 1000);
  assert.equal(read("１２，３４５", zh), 12345);
});

test("an author's words outrank a catalogue that arrives later, and a region's outrank its language's", () => {
  addWords("es-MX", { controls: { play: "Dale" } });
  addWords("ES", { controls: { play: "Ya", pause: "Alto" } });
  addLanguage("es", es);
  const { play, pause, help } = wordsFor("es-mx").controls;
  assert.deepEqual([play, pause, help, wordsFor("es-AR").controls.play], ["Dale", "Alto", "Ayuda", "Ya"]);
  assert.deepEqual(["es-419", "en-GB", "de", "", "constructor"].map(fallbackFor), [
    undefined,
    undefined,
    "en",
    "en",
    "en",
  ]);
});

test("a mistake in an author's words is named, and changes nothing", () => {
  for (const [tag, words, error] of [
    [{ controls: {} }, undefined, /needs a language tag/],
    ["fr", undefined, /words must be an object of messages, not undefined/],
    [
      "fr",
      { controls: { play: "Lire", paly: "Lire" } },
      /words\.controls\.paly is not in the catalogue.*play, pause/,
    ],
    ["fr", { controls: "Lire" }, /words\.controls must be an object of messages, not string/],
    ["fr", { controls: { play: () => "Lire" } }, /words\.controls\.play must be a string, not function/],
    ["fr", { caption: { task: null } }, /words\.caption\.task must be a function or a string, not null/],
  ])
    assert.throws(() => addWords(tag, words), error);
  assert.equal(fallbackFor("fr"), "en");
});

test("an author's function that fails is reported once, and the sentence beneath stands in", (t) => {
  const logged = t.mock.method(console, "error", () => {});
  addWords("it", { caption: { task: () => {} } });
  for (const n of [4, 5]) assert.equal(wordsFor("it").caption.task({ n }), en.caption.task({ n }));
  assert.deepEqual(
    logged.mock.calls.map(({ arguments: [error] }) => error.message),
    ["words.caption.task failed: it must return a string, not undefined"],
  );
});
