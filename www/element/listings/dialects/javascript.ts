import { indent, rewrite, spaced, wrap } from "../draft.js";
import { braces, choice, type Dialect, explained, pairs, type Store } from "./dialect.js";

const spell = (text: string) => text.replaceAll(" == ", " === ").replace("(int ", "(let ");

function declare({ name, kind, size }: Store) {
  const list = `Array(${size}).fill(${kind === "numbers" ? -1 : false})`;
  const value = kind === "grid" ? `Array.from({ length: n },\n    () => ${list})` : list;
  return `const ${name} = ${value};`;
}

export const javascript: Dialect = {
  ...braces,
  spell,
  define: ({ name, parameters }) => `function ${name}(${parameters.join(", ")})`,
  eachPin: (row, col, ...body) => braces.block(`for (const [${row}, ${col}] of pins)`, body),
  print: 'console.log(queens.join(" "));',
  drawing: { lines: "const lines = [];", text: 'let text = "";', square: choice, push: "push" },
  frame({ n, pins, stores, functions, start, leetcode }) {
    const state = [
      leetcode ? "const boards = [];" : `const n = ${n};`,
      pins.length > 0 && wrap("const pins = [", pairs(pins, "[", "]"), "];"),
      explained(stores, declare),
    ];
    const body = rewrite(spaced(state, ...functions, start), spell);
    return leetcode ? ["var solveNQueens = function (n) {", indent(body, "return boards;"), "};"] : body;
  },
};
