// Which lines of a listing a step runs, and the values beside them.

import type { Square } from "../../engine/events.js";
import type { Moment } from "../../engine/source.js";
import { queensList, squareOf } from "./entries.js";
import { followRepair } from "./follow-repair.js";
import { askAbout, followTest } from "./follow-test.js";
import type { Listing } from "./index.js";
import { CURRENT, listed, type Mark, type Marks, PASSED, value, variable } from "./marks.js";
import { axesOf } from "./programs/plan.js";

/** A look-ahead search passes domains, not the number of a line. */
function callOn({ setup }: Listing, { domains }: Moment, line: number): string {
  return domains ? "solve(…)" : `solve(${line}${setup.algorithm === "bitmask" ? ", …" : ""})`;
}

/** The variables of the call that made the step. */
function variables({ setup }: Listing, { domains }: Moment, square: Square): Marks {
  const { line, index } = axesOf(setup.by);
  const [own, along] = [variable(line, square[line]), variable(index, square[index])];
  return { [domains ? "choose" : "call"]: own, [setup.algorithm === "bitmask" ? "square" : "loop"]: along };
}

/** The innermost call's return, if it has no square left to try. */
function ending(listing: Listing, moment: Moment): Marks {
  const { line, pending, visited } = moment.levels.at(-1) ?? {};
  if (typeof line !== "number" || pending) return {};
  const returns: Mark = { ...PASSED, note: { kind: "returns", call: callOn(listing, moment, line) } };
  const checks = listing.lines.some(({ role }) => role === "check");
  if (visited || !checks) return { "ran out": returns };
  return { check: { ...PASSED, ...value(`domains[${line}] = []`) }, stuck: returns };
}

function fullBoard({ setup, dialect }: Listing, moment: Moment): Marks {
  const depth = setup.mistake === "early-base-case" ? setup.n - 1 : setup.n;
  const marks = { call: moment.domains ? {} : variable(axesOf(setup.by).line, depth), base: PASSED };
  if (moment.snapshot.event?.kind === "invalid")
    return { ...marks, judge: { ...CURRENT, ...value(dialect.spell("false")) }, invalid: PASSED };
  return {
    ...marks,
    judge: { ...PASSED, ...value(dialect.spell("true")) },
    solution: { ...CURRENT, ...value(listed(queensList(moment))) },
    finish: PASSED,
    found: moment.levels.length > 1 ? PASSED : {},
  };
}

function followSearch(listing: Listing, moment: Moment): Marks {
  const { event } = moment.snapshot;
  if (!event) return { start: CURRENT, ...ending(listing, moment) };
  const square = squareOf(moment);
  if (!square) return fullBoard(listing, moment);
  const marks = { ...variables(listing, moment, square), ...ending(listing, moment) };
  if (event.kind === "remove") {
    const call = callOn(listing, moment, square[axesOf(listing.setup.by).line] + 1);
    return { ...marks, recurse: { ...PASSED, note: { kind: "returned", call } }, remove: CURRENT };
  }
  const placed = event.kind === "place" ? { place: CURRENT, recurse: PASSED } : {};
  return { ...marks, ...followTest(listing, moment, square), ...placed };
}

/**
 * A mark for each line. Where several lines share a role, its note goes beside the first.
 * With `pointed`, the three arrays answer for that square instead of the step's.
 */
export function follow(listing: Listing, moment: Moment, pointed?: Square | null): Mark[] {
  const marks = (listing.setup.algorithm === "min-conflicts" ? followRepair : followSearch)(listing, moment);
  if (pointed) Object.assign(marks, askAbout(listing, moment, pointed));
  return listing.lines.map(({ role }, at) => {
    const mark = (role && marks[role]) ?? {};
    return listing.lines[at - 1]?.role === role ? { ...mark, note: undefined } : mark;
  });
}
