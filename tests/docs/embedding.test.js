// docs/embedding.md against the element's own lists, and against the sites that its recipes come from.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NQueensElement } from "../../dist/lib/element.js";
import { tableOf } from "../../scripts/manifest.js";
import { root } from "../../scripts/run.js";

const read = (...path) => readFileSync(join(root, ...path), "utf8");
const [element] = JSON.parse(read("dist/custom-elements.json")).modules[0].declarations;
const namesOf = (items) => items.map(({ name }) => name).sort();

test("the manifest has the element's attributes, each with the values that it takes", () => {
  assert.deepEqual(namesOf(element.attributes), NQueensElement.observedAttributes.toSorted());
  const choices = element.attributes.flatMap(({ type, description }) =>
    /^"/.test(type.text) ? [...type.text.matchAll(/"(.*?)"/g)].map(([, value]) => [value, description]) : [],
  );
  assert.ok(choices.length > 30);
  for (const [value, description] of choices) assert.ok(description.includes(`\`${value}\``), value);
});

test("the manual's tables have all that the element has, and nothing else", () => {
  const { attributes, members, events, cssParts, cssProperties } = element;
  const tables = {
    Attribute: attributes,
    Member: members.filter(({ name }) => !namesOf(attributes).includes(name)),
    Event: events,
    Part: cssParts,
    Property: cssProperties,
  };
  for (const [heading, items] of Object.entries(tables))
    assert.deepEqual([...tableOf(heading).keys()].sort(), namesOf(items), heading);
});

test("each line of a recipe is from a site that is tested", () => {
  const sites = readdirSync(join(root, "tests/hosts"), { recursive: true })
    .filter((file) => /\.(astro|mdx?|yml|tsx|html)$/.test(file))
    .map((file) => read("tests/hosts", file))
    .join("\n");
  const [recipes] = read("docs/embedding.md").match(/^## Recipes.*?^## /ms);
  const lines = [...recipes.matchAll(/^```\w+\n(.*?)^```/gms)].flatMap(([, code]) => code.split("\n"));
  assert.ok(lines.length > 15);
  for (const line of lines) assert.ok(sites.includes(line.trim()), line);
});
