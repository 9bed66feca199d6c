// How the test of one square went, clause by clause.

import { includesSquare, type Square } from "../../engine/events.js";
import type { Moment } from "../../engine/source.js";
import { CLAUSES, type Clause } from "./draft.js";
import { entryOf, setEntries } from "./entries.js";
import type { Listing } from "./index.js";
import { CURRENT, type Mark, type Marks, PASSED, value, variable } from "./marks.js";
import { axesOf } from "./programs/plan.js";
import { arrayNames } from "./programs/rejecting.js";

const NOT_REACHED: Mark = { state: "not reached", note: { kind: "not reached" } };

const refusing = (mark: Mark): Mark => ({ ...mark, ...CURRENT, refused: true });

const eachClause = (mark: (clause: Clause, order: number) => Mark): Marks =>
  Object.fromEntries(CLAUSES.map((clause, order) => [clause, mark(clause, order)]));

/** The entry that a clause reads for a square, such as `diag1[7] = True`. */
function lookUp({ setup, dialect }: Listing, moment: Moment, clause: Clause, square: Square) {
  const entry = entryOf(setup, clause, square);
  const isSet = setEntries(setup, clause, moment).has(entry);
  const name = arrayNames(axesOf(setup.by).line)[clause];
  return { isSet, mark: value(dialect.spell(`${name}[${entry}] = ${isSet}`)) };
}

function threeArrays(listing: Listing, moment: Moment, square: Square, rejected: boolean): Marks {
  const passed = () => value(listing.dialect.spell("false"));
  if (!rejected) return eachClause(passed);
  const last = CLAUSES.findIndex((clause) => lookUp(listing, moment, clause, square).isSet);
  const marks = eachClause((clause, order) => {
    if (order === last) return refusing(lookUp(listing, moment, clause, square).mark);
    return order < last ? passed() : NOT_REACHED;
  });
  return { ...marks, skip: PASSED };
}

/** With no queen in sight behind it, a square is refused for the first pin that attacks it. */
function pinAhead({ setup }: Listing, square: Square): Marks {
  const { index } = axesOf(setup.by);
  const pin = setup.pins.find(
    (pin) =>
      pin[index] === square[index] || Math.abs(pin.row - square.row) === Math.abs(pin.col - square.col),
  );
  const role = pin?.[index] === square[index] ? "pin in line" : "pin on diagonal";
  return { [role]: refusing(value(`r, c = ${pin?.row}, ${pin?.col}`)), "pin refuses": CURRENT };
}

function scan(listing: Listing, { sightlines, snapshot }: Moment, square: Square, rejected: boolean): Marks {
  const { spell } = listing.dialect;
  const marks = eachClause((_, order) => {
    const read = sightlines[order];
    return read ? { note: { kind: "read", count: read.length } } : NOT_REACHED;
  });
  if (!rejected) return { ...marks, test: value(spell("isSafe = true")) };
  Object.assign(marks, { test: { ...PASSED, ...value(spell("isSafe = false")) }, skip: PASSED });
  const [clause, last] = [CLAUSES[sightlines.length - 1], sightlines.at(-1)?.at(-1)];
  if (!clause || !last || !includesSquare(snapshot.queens, last))
    return { ...marks, ...pinAhead(listing, square) };
  const found = refusing(value(spell(`board[${last.row}][${last.col}] = true`)));
  return { ...marks, [clause]: found, [`${clause} refuses`]: CURRENT };
}

/** Nothing, for a search that has no test of single squares. */
export function followTest(listing: Listing, moment: Moment, square: Square): Marks {
  const rejected = moment.snapshot.event?.kind === "reject";
  if (listing.setup.algorithm === "scan") return scan(listing, moment, square, rejected);
  return listing.setup.algorithm === "arrays" ? threeArrays(listing, moment, square, rejected) : {};
}

/** What the three arrays hold now for any square. */
export function askAbout(listing: Listing, moment: Moment, square: Square): Marks {
  if (listing.setup.algorithm !== "arrays") return {};
  const { line, index } = axesOf(listing.setup.by);
  return {
    ...eachClause((clause) => lookUp(listing, moment, clause, square).mark),
    call: variable(line, square[line]),
    loop: variable(index, square[index]),
    skip: {},
  };
}
