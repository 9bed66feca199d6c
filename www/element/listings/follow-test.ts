// How the test of one square went, clause by clause.

import { includesSquare, type Square } from "../../engine/events.js";
import type { Moment } from "../../engine/source.js";
import { CLAUSES, type Test } from "./draft.js";
import { entryOf, setEntries } from "./entries.js";
import type { Listing } from "./index.js";
import { CURRENT, type Mark, type Marks, PASSED, value } from "./marks.js";
import { axesOf } from "./programs/plan.js";
import { arrayNames } from "./programs/rejecting.js";

const NOT_REACHED: Mark = { state: "not reached", note: { kind: "not reached" } };

/** Marks the tests before the one that refused, that one, and those after it. */
function inTurn(refuser: Test | undefined, passed: (order: number) => Mark, refusal: Mark): Marks {
  const tests: Test[] = [...CLAUSES, "pins"];
  const last = refuser ? tests.indexOf(refuser) : tests.length;
  const marks: Marks = {};
  for (const [order, test] of tests.entries()) {
    marks[test] = order < last ? passed(order) : NOT_REACHED;
    if (order === last) marks[test] = { ...refusal, ...CURRENT, refused: true };
  }
  return marks;
}

function threeArrays({ setup, dialect }: Listing, moment: Moment, square: Square, rejected: boolean): Marks {
  const isFalse = () => value(dialect.spell("false"));
  const refuser = CLAUSES.find(
    (clause) => rejected && setEntries(setup, clause, moment).has(entryOf(setup, clause, square)),
  );
  if (!refuser) return inTurn(undefined, isFalse, {});
  const entry = `${arrayNames(axesOf(setup.by).line)[refuser]}[${entryOf(setup, refuser, square)}]`;
  return { ...inTurn(refuser, isFalse, value(dialect.spell(`${entry} = true`))), skip: PASSED };
}

function scan({ dialect }: Listing, { sightlines, snapshot }: Moment, rejected: boolean): Marks {
  const read = (order: number): Mark =>
    order < CLAUSES.length ? { note: { kind: "read", count: sightlines[order]?.length ?? 0 } } : {};
  if (!rejected) return { ...inTurn(undefined, read, {}), test: value(dialect.spell("isSafe = true")) };
  const last = sightlines.at(-1)?.at(-1);
  const queen = last && includesSquare(snapshot.queens, last) ? last : undefined;
  // With no queen in sight behind it, the square was refused for a pin ahead.
  const refuser = (queen && CLAUSES[sightlines.length - 1]) ?? "pins";
  const found = queen ? value(dialect.spell(`board[${queen.row}][${queen.col}] = true`)) : {};
  return {
    ...inTurn(refuser, read, found),
    [`${refuser} refuses`]: CURRENT,
    test: { ...PASSED, ...value(dialect.spell("isSafe = false")) },
    skip: PASSED,
  };
}

/** Nothing, for a search that has no test of single squares. */
export function followTest(listing: Listing, moment: Moment, square: Square): Marks {
  const rejected = moment.snapshot.event?.kind === "reject";
  if (listing.setup.algorithm === "scan") return scan(listing, moment, rejected);
  return listing.setup.algorithm === "arrays" ? threeArrays(listing, moment, square, rejected) : {};
}
