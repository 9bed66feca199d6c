import { indent, spaced, wrap } from "../draft.js";
import { braces, choice, type Dialect, explained, pairs, type Store } from "./dialect.js";

const HEADERS = "#include <iostream>\n#include <string>\n#include <vector>\nusing namespace std;";
const ITEMS = { numbers: "int", flags: "bool", grid: "vector<bool>" };
const FILLS = { numbers: "-1", flags: "false", grid: "vector<bool>(n)" };
const { block } = braces;

const allocate = ({ name, kind, size }: Store) => `${name}.assign(${size}, ${FILLS[kind]});`;

export const cpp: Dialect = {
  ...braces,
  define({ name, parameters, answers }) {
    const typed = parameters.map((parameter) => `${parameter === "on" ? "bool" : "int"} ${parameter}`);
    return `${answers ? "bool" : "void"} ${name}(${typed.join(", ")})`;
  },
  eachPin: (row, col, ...body) => block(`for (auto [${row}, ${col}] : pins)`, body),
  distance: (a, b) => `abs(${a} - ${b})`,
  print: 'for (int q : queens) cout << q << " ";\ncout << endl;',
  drawing: { lines: "vector<string> lines;", text: "string text;", square: choice, push: "push_back" },
  frame({ n, pins, stores, functions, start, leetcode }) {
    const state = [
      leetcode ? "int n;\nvector<vector<string>> boards;" : `const int n = ${n};`,
      pins.length > 0 && wrap("vector<pair<int, int>> pins = {", pairs(pins, "{", "}"), "};"),
      explained(stores, ({ name, kind }) => `vector<${ITEMS[kind]}> ${name};`),
    ];
    const run = [stores.map(allocate), start];
    if (!leetcode) return spaced(HEADERS, state, ...functions, block("int main()", run));
    const entry = block(
      "vector<vector<string>> solveNQueens(int n)",
      "this->n = n;\nboards.clear();",
      run,
      "return boards;",
    );
    const members = spaced(indent(spaced(state, ...functions)), ["public:", indent(entry)]);
    return spaced(HEADERS, ["class Solution {", members, "};"]);
  },
};
