import { indent, rewrite, spaced, wrap } from "../draft.js";
import { braces, condition, type Dialect, explained, pairs, type Store } from "./dialect.js";

const ITEMS = { numbers: "i32", flags: "bool", grid: "Vec<bool>" };
const FILLS = { numbers: "-1", flags: "false", grid: "vec![false; n]" };
const MEMBER = /(?<!fn )\b(n|queens|boards?|columns|rows|diag\d|solve|mark|save|is_safe)\b/g;
const { block } = braces;

const spell = (text: string) => text.replace("isSafe", "is_safe");
/** The state is a struct's, so each use of it names its owner. */
const ownedBy = (owner: string) => (text: string) => spell(text).replace(MEMBER, `${owner}.$1`);

const allocate = ({ name, kind, size }: Store) => `${name}: vec![${FILLS[kind]}; ${size}],`;

export const rust: Dialect = {
  ...braces,
  spell,
  define({ name, parameters, answers, pure }) {
    const typed = parameters.map((parameter) => `${parameter}: ${parameter === "on" ? "bool" : "usize"}`);
    return wrap(`fn ${name}(`, [pure ? "&self" : "&mut self", ...typed], answers ? ") -> bool" : ")");
  },
  when: (clauses) => condition("if ", clauses, ""),
  below: (name, end) => `for ${name} in 0..${end}`,
  through: (limit, edge) => `for d in 1..=${limit}${edge ? `.min(${edge.room})` : ""}`,
  eachPin: (row, col, ...body) => block(`for &(${row}, ${col}) in PINS`, body),
  oneLiners: false,
  distance: (a, b) => `${a}.abs_diff(${b})`,
  // A usize cannot go below 0 on the way.
  difference: "row + n - 1 - col",
  stored: (index) => `${index} as i32`,
  result: (value) => value,
  print: 'println!("{:?}", queens);',
  drawing: {
    lines: "let mut lines = Vec::new();",
    text: "let mut text = String::new();",
    square: (test) => `if ${test} { "Q" } else { "." }`,
    push: "push",
  },
  frame({ n, pins, stores, functions, start, leetcode }) {
    const fields = explained(stores, ({ name, kind }) => `${name}: Vec<${ITEMS[kind]}>,`);
    const run = [
      `let n = ${leetcode ? "n as usize" : n};\nlet mut search = Search {`,
      indent("n,", leetcode && "boards: Vec::new(),", stores.map(allocate)),
      "};",
      rewrite(start, ownedBy("search")),
    ];
    return spaced(
      pins.length > 0 && wrap("const PINS: &[(usize, usize)] = &[", pairs(pins, "(", ")"), "];"),
      block("struct Search", "n: usize,", leetcode && "boards: Vec<Vec<String>>,", fields),
      block("impl Search", rewrite(spaced(...functions), ownedBy("self"))),
      leetcode
        ? block(
            "impl Solution",
            block("pub fn solve_n_queens(n: i32) -> Vec<Vec<String>>", run, "search.boards"),
          )
        : block("fn main()", run),
    );
  },
};
