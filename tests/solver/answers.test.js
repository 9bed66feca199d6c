// The answer reader, on boards written in many ways and on rubbish.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { importSource } from "../support/source.js";

const { judge, judgePasted, proveEndless } = await importSource(
  "solver/answers/judge.js",
  "solver/answers/pasted.js",
  "solver/run/endless.js",
);
const RUNS = { seed: 12, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

const upTo = (n) => [...Array(n).keys()];
function solutions(n, columns = []) {
  if (columns.length === n) return [columns];
  const isSafe = (col) => columns.every((c, r) => c !== col && Math.abs(c - col) !== columns.length - r);
  return upTo(n)
    .filter(isSafe)
    .flatMap((col) => solutions(n, [...columns, col]));
}

const symbols = fc.constantFrom(
  ...["Q .", "Q _", "Q -", "1 0", "X O", "x .", "♛ □", "👑 ⬜", "Q x", "Q *", "* .", "# .", "Q 0"].map(
    (pair) => pair.split(" "),
  ),
);
const rowStyle = fc.constantFrom(
  (cells) => cells.join(""),
  (cells) => `${cells.join(" ")} `,
  (cells) => cells.join("\t"),
  (cells) => `| ${cells.join(" | ")} |`,
  (cells) => `[${cells.map((cell) => `'${cell}'`).join(", ")}]`,
  (cells) => cells.map((cell) => `[${cell}]`).join(""),
  (cells, row) => `${row + 1}  ${cells.join(" ")}`,
);
const drawing = fc.tuple(symbols, rowStyle).map(
  ([[queen, empty], style]) =>
    (columns) =>
      columns
        .map((col, row) =>
          style(
            columns.map((_, c) => (c === col ? queen : empty)),
            row,
          ),
        )
        .join("\n"),
);
const listing = fc.tuple(fc.constantFrom(0, 1), fc.nat(6)).map(([base, style]) => (columns) => {
  const numbers = columns.map((col) => col + base);
  const pairs = numbers.map((col, row) => `(${row + base}, ${col})`);
  return [
    numbers.join(" "),
    `[${numbers.join(", ")}]`,
    `(${numbers.join(", ")})`,
    `[${numbers.join(" ")}]`,
    `[${pairs.join(", ")}]`,
    pairs.join(" "),
    `{${numbers.map((col, row) => `${row + base}: ${col}`).join(", ")}}`,
  ][style];
});
const layout = fc.record({
  write: fc.oneof(drawing, listing),
  heading: fc.constantFrom(
    () => "",
    (k) => `Solution ${k}:\n`,
    (k) => `--- Board #${k} ---\n`,
    (k) => `Lösung ${k}\n`,
  ),
  divider: fc.constantFrom("\n", "\n\n", "\n==========\n", "\r\n\r\n", "\n--------------------\n"),
  banner: fc.constantFrom("", "*** N-Queens, lab 3 ***\n", "Solving...\n"),
  footer: fc.constantFrom(
    () => "",
    (count) => `Total solutions: ${count}`,
    (count) => `Found ${count} solutions in 0.25 s`,
  ),
});
const print = (boards, { write, heading, divider, banner, footer }) =>
  banner +
  boards.map((board, index) => heading(index + 1) + write(board) + divider).join("") +
  footer(boards.length);

/** At n = 1 this prints "1  1". */
const NUMBERED_ONES = {
  write: (columns) =>
    columns.map((col, row) => `${row + 1}  ${columns.map((_, c) => +(c === col)).join(" ")}`).join("\n"),
  heading: () => "",
  divider: "\n",
  banner: "",
  footer: () => "",
};

test("right answers are right at every size, however they are printed", () => {
  const all = upTo(6).map((index) => solutions(index + 1));
  fc.assert(
    fc.property(layout, (style) => {
      const replies = all.map((boards, index) => ({ n: index + 1, printed: print(boards, style) }));
      assert.deepEqual(
        judge(replies),
        { kind: "right", sizes: [1, 2, 3, 4, 5, 6], gives: "all" },
        replies[0].printed + replies[3].printed,
      );
    }),
    { ...RUNS, examples: [[NUMBERED_ONES]] },
  );
});

test("a missed, repeated or attacked board is found in pasted text, at the size that the text shows", () => {
  const spoil = {
    missed: (boards, at) => boards.filter((_, index) => index !== at),
    repeat: (boards, at) => [...boards, boards[at]],
    attack: (boards, at) => boards.with(at, boards[at].with(1, boards[at][0])),
  };
  fc.assert(
    fc.property(
      layout,
      fc.constantFrom(5, 6, 7),
      fc.nat(3),
      fc.constantFrom(...Object.keys(spoil)),
      (style, n, at, kind) => {
        const boards = spoil[kind](solutions(n), at);
        const text = print(boards, style);
        const verdict = judgePasted(text);
        assert.deepEqual([verdict.kind, verdict.n, verdict.flaw?.kind], ["wrong-answer", n, kind], text);
        const shown = kind === "missed" ? solutions(n)[at] : boards[at];
        assert.deepEqual(
          verdict.flaw.queens,
          shown.map((col, row) => ({ row, col })),
        );
      },
    ),
    RUNS,
  );
});

test("no text or value makes the reader throw", () => {
  const scraps = fc.constantFrom(
    ..."[](){},:'\"Q.01234 \n\n|-".split(""),
    "True",
    "Solution ",
    "__proto__",
    "\x1b[1m",
  );
  const text = fc.oneof(
    fc.string({ unit: scraps, maxLength: 200, size: "max" }),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(text, fc.jsonValue(), fc.integer({ min: 1, max: 8 }), (printed, returned, n) => {
      for (const verdict of [judgePasted(printed), judge([{ n, printed, returned }])]) {
        assert.match(verdict.kind, /^(right|wrong-answer|unknown)$/);
      }
    }),
    RUNS,
  );
});

test("pasted LeetCode output and counts are judged, and other text is not", () => {
  const summary = (...given) => {
    const { kind, n, sizes, reason } = judgePasted(...given);
    return [kind, reason ?? n ?? sizes[0]].join(" ");
  };
  assert.equal(summary('Output: [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]'), "right 4");
  assert.equal(summary('[[".Q..","...Q","Q...","..Q."]]'), "wrong-answer 4");
  assert.equal(summary('[["Q"]]'), "right 1");
  assert.equal(summary("92"), "unknown no-size");
  assert.equal(summary("92", 8), "right 8");
  assert.equal(summary("Total: 90", 8), "wrong-answer 8");
  assert.equal(summary("[]", 3), "right 3");
  assert.equal(summary("[]", 4), "wrong-answer 4");
  assert.equal(summary("Dear diary"), "unknown unreadable");
  assert.equal(summary("Dear diary", 3), "unknown unreadable");
});

test("a loop is called endless only on evidence", () => {
  const rounds = (state) => upTo(200).map(state);
  const prove = (state, source, n = 4) => proveEndless(rounds(state), source, n);
  assert.equal(
    prove((i) => ({ k: String(i % 3) }), "while k < n:"),
    "repeats",
  );
  assert.equal(
    prove((i) => ({ k: String(5000 + i) }), "while k != n:"),
    "runs-away",
  );
  assert.equal(
    prove((i) => ({ k: String(5000 + i) }), "while k < 10 ** 7:"),
    undefined,
  );
  assert.equal(
    prove((i) => ({ k: String(5000 + i) }), "while k < n ** n:", 8),
    undefined,
  );
  assert.equal(
    prove((i) => ({ k: String(9000 - i) }), "while k:"),
    undefined,
  );
  assert.equal(
    prove((i) => ({ x: `[${5000 + i},2]` }), "while x[0] != n:"),
    "runs-away",
  );
  assert.equal(
    prove((i) => ({ x: `[${i},2]` }), "while x[0] != n:"),
    undefined,
  );
  assert.equal(
    prove(() => ({ it: "?" }), "while next(it):"),
    undefined,
  );
  assert.equal(
    prove((i) => ({ k: String(i % 3) }), "while k: k = random()", 8),
    undefined,
  );
  assert.equal(
    prove((i) => ({ heat: String(1 - i / 1000) }), "while heat > 0: random()", 2),
    undefined,
  );
});
