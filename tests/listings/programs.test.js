import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { checkTrace } from "queenstep";
import {
  ALGORITHMS,
  build,
  instrumented,
  languagesFor,
  listing,
  MISTAKES,
  needs,
  streams,
} from "./support.js";

const PANEL_WIDTH = 52;
/** What the checker says of each bug at n=8: true solutions found, and which finding names the cause. */
const VERDICTS = {
  "no-undo": { solutions: 0, finding: "firstMissed", cause: /undo is probably missing/ },
  "one-diagonal": { solutions: 92, finding: "fault", cause: /row \+ col/ },
  "abs-index": { solutions: 0, finding: "firstMissed", cause: /abs\(row - col\)/ },
  "early-base-case": { solutions: 0, finding: "fault", cause: /base case/ },
};

/** The expected streams of a search that are short enough for Python. */
function expectedStreams(algorithm, mistake) {
  const found = streams.filter(
    ({ options, steps }) =>
      options.algorithm === algorithm && options.mistake === mistake && !options.pins && steps < 200_000,
  );
  assert.ok(found.length >= 2);
  return found;
}

/** The events in a log, once they are known to be the expected stream. */
function verifiedEvents(log, stream) {
  const events = log.match(/^(place|remove|reject|solution|invalid).*\n/gm);
  assert.equal(createHash("sha256").update(events.join("")).digest("hex"), stream.sha256);
  return events.map((event) => event.trim().split(" "));
}

/** What a program that goes through these events should print. */
function printout(n, events) {
  const board = Array.from({ length: n }, () => Array(n).fill("."));
  const boards = [];
  for (const [kind, row, col] of events) {
    if (kind === "place" || kind === "remove") board[row][col] = kind === "place" ? "Q" : ".";
    if (kind === "solution") boards.push(`${board.map((line) => line.join("")).join("\n")}\n\n`);
  }
  return `${boards.join("")}${boards.length} solutions\n`;
}

for (const algorithm of ALGORITHMS) {
  for (const language of languagesFor(algorithm)) {
    test(`${algorithm} in ${language} prints the right boards, and its log passes`, needs(language), (t) => {
      const program = listing(algorithm, language, null);
      const [run, log] = [build(t, program), build(t, instrumented(program))];
      for (const stream of expectedStreams(algorithm)) {
        const { n } = stream.options;
        const output = n === 8 ? run() : run(n);
        const logged = log(n);
        assert.equal(output, printout(n, verifiedEvents(logged, stream)));
        const { solutions, missed, fault } = checkTrace(logged, { n });
        assert.deepEqual([solutions, missed, fault], [stream.events.solution, 0, null]);
      }
    });
  }
}

for (const mistake of MISTAKES) {
  for (const language of languagesFor("arrays")) {
    test(`${mistake} in ${language} goes wrong as shown, and its log is caught`, needs(language), (t) => {
      const log = build(t, instrumented(listing("arrays", language, mistake)));
      for (const stream of expectedStreams("arrays", mistake)) verifiedEvents(log(stream.options.n), stream);
      const report = checkTrace(log(), { n: 8 });
      const { solutions, finding, cause } = VERDICTS[mistake];
      assert.deepEqual([report.solutions, report.missed], [solutions, 92 - solutions]);
      assert.equal(report.fault !== null, finding === "fault");
      assert.match(report[finding].message, cause);
    });
  }
}

test("Python has every algorithm, and stands in for a language that lacks one", () => {
  assert.equal(ALGORITHMS.flatMap(languagesFor).length, 15);
  assert.deepEqual(listing("bitmask", "rust", null), listing("bitmask", "python", null));
});

test("every listing fits the panel, hides its tags and marks its start", () => {
  for (const algorithm of ALGORITHMS) {
    for (const language of languagesFor(algorithm)) {
      for (const mistake of [null, ...MISTAKES]) {
        const { lines } = listing(algorithm, language, mistake);
        for (const { text } of lines) assert.ok(text.length <= PANEL_WIDTH && !text.includes("@"), text);
        const has = (tag) => lines.some(({ tags }) => tags.includes(tag));
        assert.ok(has("start"));
        assert.equal(has("stuck"), ["forward-checking", "fewest-first"].includes(algorithm));
      }
    }
  }
});

test("a mistake marks the lines it changes, and they keep their tags", () => {
  const tags = {
    "no-undo": "remove",
    "one-diagonal": "reject",
    "abs-index": "reject",
    "early-base-case": "solution",
  };
  for (const language of languagesFor("arrays")) {
    const sound = listing("arrays", language, null).lines;
    for (const mistake of MISTAKES) {
      const { lines } = listing("arrays", language, mistake);
      for (const [index, { text, faulty }] of lines.entries())
        assert.equal(faulty, text !== sound[index].text);
      assert.deepEqual(lines.findLast(({ faulty }) => faulty).tags, [tags[mistake]]);
    }
  }
});
