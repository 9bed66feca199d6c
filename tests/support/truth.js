// An independent checker of what the interface says. It reads the English, and knows only the event stream.

import assert from "node:assert/strict";
import { ALGORITHMS, MISTAKES, Search } from "../../dist/lib/index.js";
import { published } from "./expected.js";

export const SEARCHES = [4, 5, 6].flatMap((n) => [
  ...ALGORITHMS.flatMap((algorithm) => ["rows", "columns"].map((by) => ({ n, algorithm, by }))),
  ...MISTAKES.map((mistake) => ({ n, algorithm: "arrays", by: "rows", mistake })),
]);

const same = (a, b) => a.row === b.row && a.col === b.col;
export const attacks = (a, b) =>
  !same(a, b) && (a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col));
const upTo = (n) => Array.from({ length: n }, (_, index) => index);

/** The board after each event of a search, with the squares that each open call has tried. */
export function statesOf(options, most = Infinity) {
  const states = [{ queens: [], calls: [[]], gone: [], solutions: 0 }];
  for (const event of new Search(options)) {
    const { queens, calls, gone, solutions } = states.at(-1);
    const state = { event, queens, calls, gone, solutions: solutions + (event.kind === "solution") };
    if (event.kind === "place")
      Object.assign(state, {
        queens: [...queens, event],
        calls: [...calls.slice(0, -1), [...calls.at(-1), event], []],
      });
    if (event.kind === "remove")
      Object.assign(state, {
        queens: queens.filter((queen) => !same(queen, event)),
        calls: calls.slice(0, -1),
        gone: options.mistake ? [...gone, event] : gone,
      });
    if (states.push(state) > most) break;
  }
  return states;
}

function factsOf({ n, by, algorithm }, { queens, calls }) {
  const lineOf = (square) => (by === "rows" ? square.row : square.col);
  const along = (line) =>
    upTo(n).map((index) => (by === "rows" ? { row: line, col: index } : { row: index, col: line }));
  const attackers = (square) => queens.filter((queen) => attacks(queen, square));
  const safe = (line) => along(line).filter((square) => !attackers(square).length);
  const free = upTo(n).filter((line) => !queens.some((queen) => lineOf(queen) === line));
  const untried = (squares) => squares.filter((square) => !calls.at(-1).some((tried) => same(tried, square)));
  const domains = () => {
    let all = free.map(safe);
    for (let size; size !== all.flat().length; ) {
      size = all.flat().length;
      all = all.map((own, line) =>
        own.filter((square) =>
          all.every((other, at) => at === line || other.some((it) => !attacks(it, square))),
        ),
      );
    }
    return all;
  };
  const allowed = {
    any: along,
    unused: (line) =>
      along(line).filter(
        (square) => !queens.some((queen) => queen.row === square.row || queen.col === square.col),
      ),
    safe,
    domain: (line) => domains()[free.indexOf(line)],
  };
  const isSolution = queens.length === n && queens.every((queen) => !attackers(queen).length);
  const stands = (square) => queens.some((queen) => same(queen, square));
  return {
    lineOf,
    attackers,
    safe,
    free,
    untried,
    allowed,
    isSolution,
    stands,
    blind: algorithm === "permutations" ? "unused" : "any",
  };
}

/** Finds the one rule for a sentence. `@` is a square, `~` a line and `#` a number. */
function judge(sentence, rules, by) {
  const pieces = {
    "@": "[Rr]ow (\\d+, column \\d+)",
    "~": `${by === "rows" ? "[Rr]ow" : "[Cc]olumn"} (\\d+)`,
    "#": "([\\d,]+)",
  };
  for (const [pattern, holds] of Object.entries(rules)) {
    const found = sentence.match(RegExp(`^${pattern.replace(/[@~#]/g, (mark) => pieces[mark])}\\.$`));
    const read = (text) => {
      const [row, col] =
        text
          ?.match(/^(\d+), column (\d+)$/)
          ?.slice(1)
          .map(Number) ?? [];
      return row !== undefined
        ? { row, col }
        : /^[\d,]+$/.test(text)
          ? Number(text.replaceAll(",", ""))
          : text;
    };
    if (found) return Boolean(holds(...found.slice(1).map(read)));
  }
  return false;
}

/** The next event that moves a queen or judges a board. */
const nextAfter = (states, step, kinds) => {
  for (let at = step + 1; at < states.length; at++)
    if (kinds.includes(states[at].event.kind)) return states[at].event;
};

export function checkCaption(sentence, options, states, step) {
  const [{ n, mistake, algorithm, by }, state] = [options, states[step]];
  const { event = {}, queens, gone, solutions } = state;
  const [now, before] = [factsOf(options, state), factsOf(options, states[Math.max(step - 1, 0)])];
  const is = (kind, square) => event.kind === kind && (!square || same(event, square));
  const clash = (a, b) => now.stands(a) && now.stands(b) && attacks(a, b);
  const leadsNowhere = () => nextAfter(states, step, ["place", "remove", "solution"]).kind === "remove";
  const attackerIn = (line, at) => now.attackers(at).find((queen) => now.lineOf(queen) === line);
  const ranOut = (test) => (line, at) =>
    is("remove", at) && before.free.includes(line) && !before.untried(before.allowed[test](line)).length;
  const isLast = step === states.length - 1;
  const rules = {
    "Place # queens so that none attacks another": (count) => step === 0 && count === n,
    "A queen goes on @": (at) => is("place", at) && !now.attackers(at).length,
    "A queen goes on @, without checking": (at) =>
      is("place", at) && ["brute-force", "permutations"].includes(algorithm),
    "A queen goes on @, as no (?:row|column) has fewer safe squares": (at) =>
      is("place", at) &&
      before.free.every((line) => before.safe(line).length >= before.safe(now.lineOf(at)).length),
    "A queen goes on @, though the queen on @ attacks her": (at, queen) =>
      is("place", at) && clash(at, queen),
    "A queen goes on @, where no other attacks her": (at) => is("place", at) && !now.attackers(at).length,
    "A queen goes on @, where # others? attacks? her": (at, count) =>
      is("place", at) && now.attackers(at).length === count,
    "A queen goes on @, which leaves ~ no safe square: a dead end": (at, line) =>
      is("place", at) && now.free.includes(line) && !now.safe(line).length && leadsNowhere(),
    "A queen goes on @, which empties the domain of ~: a dead end": (at, line) =>
      is("place", at) && !now.allowed.domain(line).length && leadsNowhere(),
    "A queen goes on @. The program will accept no square of ~": (at, line) =>
      is("place", at) && mistake && line === now.free[0] && leadsNowhere(),
    "The queen on @ is taken back": (at) => is("remove", at),
    "That board is dealt with, so the queen on @ is taken back": (at) =>
      is("remove", at) && ["solution", "invalid"].includes(states[step - 1].event.kind),
    "~ has no square left to try, so the queen on @ is taken back": mistake
      ? (line, at) => is("remove", at) && line === before.free[0]
      : ranOut(now.blind),
    "~ has no safe square left to try, so the queen on @ is taken back": ranOut("safe"),
    "~ has nothing left in its domain, so the queen on @ is taken back": ranOut("domain"),
    "@ shares a row with the queen in ~": (at, line) =>
      is("reject", at) && attackerIn(line, at)?.row === at.row,
    "@ shares a column with the queen in ~": (at, line) =>
      is("reject", at) && attackerIn(line, at)?.col === at.col,
    "@ is on a diagonal with the queen in ~": (at, line) =>
      is("reject", at) &&
      attackerIn(line, at) &&
      attackerIn(line, at).row !== at.row &&
      attackerIn(line, at).col !== at.col,
    [`@ is attacked by the queens in ${by} (\\d.* and \\d)`]: (at, lines) =>
      is("reject", at) && lines.match(/\d/g).every((line) => attackerIn(Number(line), at)),
    "@ is safe, but is refused: the arrays still hold the queen who left @": (at, queen) =>
      is("reject", at) &&
      !now.attackers(at).length &&
      gone.some((it) => same(it, queen)) &&
      (attacks(at, queen) || same(at, queen)),
    "@ is safe, but is refused: abs\\(\\) mixes up its diagonal with that of @": (at, queen) =>
      is("reject", at) &&
      !now.attackers(at).length &&
      now.stands(queen) &&
      at.row - at.col === queen.col - queen.row,
    "(?:Solution #|Claim # is true): # queens, and none attacks another": (first, second, count) =>
      is("solution") && now.isSolution && (first ?? second) === solutions && count === n,
    "Solved: # queens, and none attacks another. The search stops here": (count) =>
      now.isSolution && count === n && isLast,
    "Claim # is false: the queens on @ and on @ attack each other": (count, a, b) =>
      is("solution") && count === solutions && clash(a, b),
    "Claim # is false: row # has no queen": (count, row) =>
      is("solution") && count === solutions && !queens.some((queen) => queen.row === row),
    "The board is full, but the queens on @ and on @ attack each other": (a, b) =>
      queens.length === n && clash(a, b),
    "The search is over: it found # solutions in # steps": (found, steps) =>
      isLast && found === solutions && steps === step,
    "The buggy search claimed # solutions?(?:, # of them false)?. The true number is #": (
      claims,
      wrong = 0,
      truth,
    ) =>
      isLast &&
      claims === solutions &&
      truth === published.solutions.byN[n] &&
      wrong ===
        states.filter((it) => it.event?.kind === "solution" && !factsOf(options, it).isSolution).length,
  };
  assert.ok(judge(sentence, rules, by), `${JSON.stringify(options)} at step ${step}: ${sentence}`);
}

/** Checks every sentence of the verdict on a guess, which is a square or null for a backtrack, made at a step. */
export function checkVerdict(verdict, guess, options, states, step) {
  const { n, by, mistake } = options;
  const state = states[step];
  const [facts, move] = [factsOf(options, state), nextAfter(states, step, ["place", "remove"])];
  const isRight = guess ? move.kind === "place" && same(move, guess) : move.kind === "remove";
  const goesTo = (test) => (at) =>
    move.kind === "place" &&
    same(move, at) &&
    same(facts.untried(facts.allowed[test](facts.lineOf(at)))[0], at);
  const ranOut = (test) => (line) =>
    move.kind === "remove" && facts.free.includes(line) && !facts.untried(facts.allowed[test](line)).length;
  const after = () => states.find((it, at) => at > step && it.event === move);
  const rules = {
    Right: () => isRight,
    "Not quite": () => !isRight,
    "That completes a solution": () => factsOf(options, after()).isSolution,
    "@ is the first square not yet tried": goesTo("any"),
    "@ is the first untried square in a line that no queen uses": goesTo("unused"),
    "@ is the first safe square not yet tried": goesTo("safe"),
    "@ is the first untried square in the domain": goesTo("domain"),
    "@ is the first untried square that passes the buggy test": (at) =>
      mistake && move.kind === "place" && same(move, at),
    "~ has no square left to try, so the search backtracks": ranOut("any"),
    "~ has no unused square left to try, so the search backtracks": ranOut("unused"),
    "~ has no safe square left to try, so the search backtracks": ranOut("safe"),
    "~ has nothing left in its domain, so the search backtracks": ranOut("domain"),
    "No untried square of ~ passes the buggy test, so the search backtracks": (line) =>
      mistake && move.kind === "remove" && line === facts.free[0],
    "The board is full, so the search backtracks": () => state.queens.length === n && move.kind === "remove",
    "The program takes this board for finished, so it backtracks": () =>
      mistake === "early-base-case" && state.queens.length === n - 1,
    "That square has a queen already": () => facts.stands(guess),
    "The search is filling ~": (line) => facts.lineOf(move) === line && facts.lineOf(guess) !== line,
    "That square’s turn comes later": () =>
      facts.lineOf(guess) === facts.lineOf(move) && guess.row + guess.col > move.row + move.col,
    "That square has been tried": () => !facts.untried([guess]).length,
    "The queen on @ attacks that square": (queen) => facts.stands(queen) && attacks(queen, guess),
    "The search passes that square over": () => facts.untried([guess]).length && !isRight,
  };
  for (const sentence of verdict
    .trim()
    .replace("!", ".")
    .split(/(?<=\.) /))
    assert.ok(judge(sentence, rules, by), `${JSON.stringify([options, guess])} at step ${step}: ${sentence}`);
}
