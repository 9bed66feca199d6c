import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { JUDGES, PROBES, probed, stepsOf } from "./probes.js";
import { needs, runAll } from "./run.js";
import { algorithmsIn, momentsOf, product, setupsIn, written } from "./support.js";

const { BYS, LANGUAGES, checkOptions, follow, formsFor, listing } = product;

function eventOf({ n, byColumns, snapshot: { event, queens } }) {
  if (event.kind === "invalid") return event.kind;
  if (event.kind !== "solution") return `${event.kind} ${event.row} ${event.col}`;
  const [line, index] = byColumns ? ["col", "row"] : ["row", "col"];
  const list = Array.from(
    { length: n },
    (_, at) => queens.find((queen) => queen[line] === at)?.[index] ?? -1,
  );
  return `solution ${list.join(" ")}`;
}

function rowsOf({ n, snapshot: { queens } }) {
  const rows = Array.from({ length: n }, () => Array(n).fill("."));
  for (const { row, col } of queens) rows[row][col] = "Q";
  return rows.map((row) => row.join(""));
}

/** The marks of a step, each with its line's role and number. */
const marksAt = (program, moment) =>
  follow(program, moment).map((mark, at) => ({ ...mark, role: program.lines[at].role, at }));

/** Runs a language's listings once, and lays what they did beside the searches on show. */
function trial(language) {
  const programs = setupsIn(language).map((setup) => listing(setup, language));
  const answers = algorithmsIn(language)
    .filter((algorithm) => formsFor(algorithm).includes("leetcode"))
    .flatMap((algorithm) => BYS.map((by) => ({ algorithm, by })));
  const judged = answers.map((options) => {
    const setup = checkOptions({ ...options, n: 6, pins: "1,3", until: "first" });
    return `${written(listing(setup, language, "leetcode"))}${JUDGES[language]}\n`;
  });
  const outputs = runAll(language, [...programs.map(probed), ...judged], PROBES[language]);
  return {
    runs: programs.map((program, at) => ({
      program,
      steps: stepsOf(outputs[at]),
      moments: momentsOf(program.setup),
    })),
    answers: answers.map((options, at) => ({ options, output: outputs[programs.length + at] })),
  };
}

/** Calls `check` for each step but the first, with what the program did on the way to it and after it. */
function eachStep(runs, check) {
  let checked = 0;
  for (const { program, steps, moments } of runs)
    for (const [at, moment] of moments.slice(1).entries()) {
      const where = `step ${at + 1} of ${JSON.stringify(program.setup)}`;
      check({
        moment,
        marks: marksAt(program, moment),
        step: steps[at],
        next: steps[at + 1],
        program,
        where,
      });
      checked++;
    }
  assert.ok(checked > 0);
}

function checkReads({ moment, marks, step, where }) {
  const read = moment.sightlines.flat().flatMap(({ row, col }) => [row, col]);
  assert.deepEqual(step.peeks, read, where);
  const refusal = marks.find(({ refused }) => refused);
  assert.equal(Boolean(refusal), moment.snapshot.event.kind === "reject", where);
  const empty = marks.reduce((sum, { note }) => sum + (note?.count ?? 0), 0);
  if (!refusal || refusal.role.startsWith("pin")) return assert.equal(empty * 2, read.length, where);
  assert.ok(refusal.note.text.startsWith(`board[${step.peeks.slice(-2).join("][")}] = `), where);
  const [row, col] = step.peeks.slice(-2);
  const { event } = moment.snapshot;
  const slope = Math.sign((row - event.row) * (col - event.col));
  assert.equal(refusal.role, ["rising", "straight", "falling"][slope + 1], where);
}

function checkClauses({ moment, marks, step, where }) {
  const reached = marks.filter(
    ({ role, note, state }) => /straight|ing$/.test(role) && note && state !== "not reached",
  );
  assert.equal(reached.length, step.peeks.length, where);
  const refusals = marks.filter(({ refused }) => refused);
  assert.deepEqual(refusals, moment.snapshot.event.kind === "reject" ? reached.slice(-1) : [], where);
  if (refusals.length) assert.ok(refusals[0].note.text.includes(`[${step.peeks.at(-1)}] = `), where);
}

function checkLines({ marks, step, next, program, where }) {
  assert.ok(
    marks.some(({ state }) => state === "current"),
    where,
  );
  for (const { state, note, at } of marks) {
    const hasCode = program.lines[at].spans.length > 0;
    const ran = step.ran.includes(at) || next.ran.includes(at);
    // A call that has just returned was made long before.
    const resumed =
      program.lines[at].role === "recurse" && marks.some((mark) => mark.note?.kind === "returned");
    if ((state === "current" || state === "passed") && hasCode && !resumed)
      assert.ok(ran, `line ${at}, ${where}`);
    if (note?.kind === "not reached") assert.ok(!step.ran.includes(at), `line ${at}, ${where}`);
  }
}

function checkValues({ marks, step: { values }, moment, where }) {
  const known = { ...values, ...moment.snapshot.event, ...(values.counts ? {} : values) };
  for (const { note, role } of marks) {
    const [, name, number] = note?.text?.match(/^(\w+) = (\d+)$/) ?? [];
    if (name) assert.equal(Number(number), known[name], `${name}, ${where}`);
    if (note && role === "fewest") assert.equal(Number(note.text), values.fewest, where);
    if (note && role === "choose" && values.best) assert.deepEqual(JSON.parse(note.text), values.best, where);
  }
}

for (const language of LANGUAGES) {
  describe(language, needs(language), () => {
    let result;
    const tried = () => (result ??= trial(language));
    const runsOf = (algorithm) => tried().runs.filter(({ program }) => program.setup.algorithm === algorithm);

    test("each listing makes the events on show, and prints each solution's queens", () => {
      for (const { program, steps, moments } of tried().runs) {
        const events = steps.slice(0, -1).map(({ event }) => event);
        assert.deepEqual(events, moments.slice(1).map(eventOf), JSON.stringify(program.setup));
      }
    });

    test("isSafe reads the squares that the panels say it reads", () => eachStep(runsOf("scan"), checkReads));

    test("the clause marked is the last that the program reads", () =>
      eachStep(runsOf("arrays"), checkClauses));

    test("the LeetCode form returns every board, for one size after another", () => {
      for (const { options, output } of tried().answers) {
        const moments = [4, 5].flatMap((n) => momentsOf({ ...options, n }));
        const solutions = moments.filter(({ snapshot }) => snapshot.event?.kind === "solution");
        assert.equal(solutions.length, 12);
        assert.deepEqual(output, solutions.flatMap(rowsOf), JSON.stringify(options));
      }
    });

    if (language !== "python") return;
    test("the lines marked are lines that the step runs", () => eachStep(tried().runs, checkLines));
    test("the values shown are the program's own", () => eachStep(tried().runs, checkValues));
  });
}
