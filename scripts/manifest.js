// What editors and frameworks are told of <n-queens>. Names and types come from the element's own
// source, and descriptions from the tables of docs/embedding.md, so neither is written twice.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { root } from "./run.js";

const read = (...path) => readFileSync(join(root, ...path), "utf8");

/** The module "queenstep/react" is the element, with these types. They cannot be checked without React's. */
export const REACT_TYPES = `import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { NQueensAttributes, NQueensElement, NQueensListeners } from "./element.js";

export * from "./element.js";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "n-queens": DetailedHTMLProps<HTMLAttributes<NQueensElement>, NQueensElement> &
        NQueensAttributes &
        NQueensListeners;
    }
  }
}
`;

/** The rows of the table with this first heading, by each name in their first cell. */
export function tableOf(heading) {
  const table = read("docs/embedding.md").match(
    new RegExp(`^\\| ${heading} \\|.*\\n.*\\n((?:\\|.*\\n)+)`, "m"),
  );
  const rows = (table?.[1].trim().split("\n") ?? []).map((row) => row.slice(2, -2).split(" | "));
  return new Map(
    rows.flatMap(([names, ...cells]) =>
      [...names.matchAll(/`(?:await )?([\w-]+)/g)].map(([, name]) => [name, cells]),
    ),
  );
}

function foundInSource(pattern) {
  const files = readdirSync(join(root, "www/element"), { recursive: true }).filter((file) =>
    file.includes("."),
  );
  return [...new Set(files.flatMap((file) => read("www/element", file).match(pattern) ?? []))].sort();
}

/** Reads the built declarations, which leave out what is internal. */
function readTypes() {
  const [entry, settings] = ["entries/element", "element/settings/settings"].map((name) =>
    join(root, `dist/types/${name}.d.ts`),
  );
  const program = ts.createProgram([entry], { strict: true, module: ts.ModuleKind.Preserve, types: [] });
  const checker = program.getTypeChecker();
  const typeNamed = (file, name) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    const symbol = checker.tryGetMemberInModuleExports(name, module);
    return checker.getDeclaredTypeOfSymbol(checker.getMergedSymbol(symbol));
  };
  const spelt = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
  const describe = (symbol) => ({
    name: symbol.name,
    type: { text: checker.typeToString(checker.getTypeOfSymbol(symbol), undefined, spelt) },
  });
  const isOurs = ({ name, valueDeclaration }) =>
    valueDeclaration && ts.isClassDeclaration(valueDeclaration.parent) && !name.includes("#");
  return {
    attributes: typeNamed(settings, "Settings").getProperties().map(describe),
    events: typeNamed(entry, "NQueensEvents").getProperties().map(describe),
    panels: typeNamed(settings, "PanelName").types.map(({ value }) => value),
    members: typeNamed(entry, "NQueensElement")
      .getProperties()
      .filter(isOurs)
      .map((symbol) =>
        symbol.flags & ts.SymbolFlags.Method
          ? { kind: "method", name: symbol.name }
          : { kind: "field", ...describe(symbol) },
      ),
  };
}

function described(items, ...headings) {
  const rows = new Map(headings.flatMap((heading) => [...tableOf(heading)]));
  return items.map((item) => ({ ...item, description: rows.get(item.name)?.[0] }));
}

/** The custom elements manifest. */
export function manifest() {
  const { attributes, events, panels, members } = readTypes();
  const named = (names) => names.map((name) => ({ name }));
  const [name, module] = ["NQueensElement", "dist/lib/element.js"];
  const element = {
    kind: "class",
    name,
    customElement: true,
    tagName: "n-queens",
    description: "A board that plays an N-Queens search, shows a position, or lets the reader try.",
    superclass: { name: "HTMLElement", package: "global:" },
    attributes: described(attributes, "Attribute").map((item) => ({ ...item, fieldName: item.name })),
    members: described(members, "Attribute", "Member"),
    events: described(events, "Event"),
    cssParts: described(named([...foundInSource(/(?<= part=")[\w-]+/g), ...panels]), "Part"),
    cssProperties: described(named(foundInSource(/--nq-[\w-]+/g)), "Property"),
  };
  const exports = [
    { kind: "js", name, declaration: { name, module } },
    { kind: "custom-element-definition", name: element.tagName, declaration: { name, module } },
  ];
  const modules = [{ kind: "javascript-module", path: module, declarations: [element], exports }];
  return `${JSON.stringify({ schemaVersion: "1.0.0", modules }, null, 2)}\n`;
}
