import { indent, rewrite, spaced, wrap } from "../draft.js";
import { braces, condition, type Dialect, ending, explained, pairs, type Store } from "./dialect.js";

const WORDS: Record<string, string> = {
  true: "True",
  false: "False",
  isSafe: "is_safe",
  "||": "or",
  "!": "not ",
  ";": "",
};

const spell = (text: string) => text.replace(/\w+|\|\||!=?|;/g, (word) => WORDS[word] ?? word);

function declare({ name, kind, size }: Store) {
  const list = `[${kind === "numbers" ? -1 : "False"}] * ${size === "n" ? size : `(${size})`}`;
  return `${name} = ${kind === "grid" ? `[${list} for _ in range(n)]` : list}`;
}

export const python: Dialect = {
  ...braces,
  indent: "    ",
  comment: "#",
  spell,
  block: (head, ...body) => [ending(head, ":"), indent(body)],
  define: ({ name, parameters }) => `def ${name}(${parameters.join(", ")})`,
  when: (clauses) => (clauses.length > 1 ? condition("if (", clauses, ")") : condition("if ", clauses, "")),
  below: (name, end) => `for ${name} in range(${end})`,
  through: (limit, edge) => `for d in range(1, ${edge ? `min(${limit}, ${edge.room})` : limit} + 1)`,
  eachPin: (row, col, ...body) => python.block(`for ${row}, ${col} in pins`, body),
  oneLiners: false,
  distance: (a, b) => `abs(${a} - ${b})`,
  print: "print(queens)",
  drawing: {
    lines: "lines = []",
    text: 'text = ""',
    square: (test) => `"Q" if ${test} else "."`,
    push: "append",
  },
  frame({ n, pins, stores, functions, start, leetcode }) {
    const state = [
      leetcode ? "boards = []" : `n = ${n}`,
      pins.length > 0 && wrap("pins = [", pairs(pins, "(", ")"), "]"),
      explained(stores, declare),
    ];
    const body = rewrite(spaced(state, ...functions, start), spell);
    if (!leetcode) return body;
    const method = python.block("def solveNQueens(self, n: int) -> list[list[str]]", body, "return boards");
    return python.block("class Solution", method);
  },
};
