import { spaced, wrap } from "../draft.js";
import { braces, choice, type Dialect, explained, pairs, type Store } from "./dialect.js";

const TYPES = { numbers: "int[]", flags: "boolean[]", grid: "boolean[][]" };
const { block } = braces;

/** LeetCode makes an object for each case, so nothing there is static. */
const modifier = (leetcode: boolean) => (leetcode ? "private" : "static");

const allocate = ({ name, kind, size }: Store) => [
  `${name} = new ${TYPES[kind].replaceAll("[]", `[${size}]`)};`,
  kind === "numbers" && `Arrays.fill(${name}, -1);`,
];

export const java: Dialect = {
  ...braces,
  define: ({ name, parameters, answers }, leetcode) =>
    wrap(
      `${modifier(leetcode)} ${answers ? "boolean" : "void"} ${name}(`,
      parameters.map((parameter) => `${parameter === "on" ? "boolean" : "int"} ${parameter}`),
      ")",
    ),
  eachPin: (row, col, ...body) =>
    block("for (int[] pin : pins)", `int ${row} = pin[0], ${col} = pin[1];`, body),
  print: "System.out.println(\n        Arrays.toString(queens));",
  drawing: {
    lines: "List<String> lines = new ArrayList<>();",
    text: 'String text = "";',
    square: choice,
    push: "add",
  },
  frame({ n, pins, stores, functions, start, leetcode }) {
    const fields = [
      leetcode ? "private int n;\nprivate List<List<String>> boards;" : `static int n = ${n};`,
      pins.length > 0 && wrap("static int[][] pins = {", pairs(pins, "{", "}"), "};"),
      explained(stores, ({ name, kind }) => `${modifier(leetcode)} ${TYPES[kind]} ${name};`),
    ];
    const run = [stores.map(allocate), start];
    const entry = leetcode
      ? block(
          "public List<List<String>> solveNQueens(int n)",
          "this.n = n;\nboards = new ArrayList<>();",
          run,
          "return boards;",
        )
      : block("public static void main(String[] args)", run);
    const members = spaced(fields, ...functions, entry);
    return spaced("import java.util.*;", block(`class ${leetcode ? "Solution" : "Queens"}`, members));
  },
};
