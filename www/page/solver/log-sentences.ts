// Puts the checker's facts into the reader's language and the log's own numbering.

import { MAX_LOG_MEGABYTES, MAX_LOG_N, type TraceReport } from "../../checker/check.js";
import type { Doubt, Fault, Missed, TraceError } from "../../checker/generated/queenstep.js";
import type { Names } from "../../toolkit.js";
import type { log } from "../../words/en/log.js";

type LogWords = typeof log;

const tallyOf = ({ n, solutions, total, claims }: TraceReport) => ({ n, found: solutions, total, claims });

export function headlineOf(report: TraceReport, { headline }: LogWords): string {
  const { kind } = report.verdict;
  if (kind === "fault") return headline.fault(report.fault as Fault);
  const wording = headline[kind];
  return typeof wording === "string" ? wording : wording(tallyOf(report));
}

function faultOf({ fact, line }: Fault, { n, by }: TraceReport, names: Names, { fault }: LogWords): string {
  switch (fact.kind) {
    case "off-board":
      return fault.offBoard({ line, n });
    case "no-queen":
      return fault.noQueen({ line, square: names.square(fact.square) });
    case "repeat":
      return fault.repeat({ line, first: fact.firstLine });
    case "incomplete":
      return fault.incomplete({ line, n, by, queens: fact.queens, empty: names.line(by, fact.empty) });
    case "attack":
      return fault.attack({
        line,
        queen: names.square(fact.queen),
        attacker: names.square(fact.attacker),
        claim: fact.claimLine,
      });
  }
}

function missOf({ fact, line }: Missed, names: Names, { miss }: LogWords): string {
  switch (fact.kind) {
    case "stops":
      return miss.stops({ line });
    case "rejected":
      return miss.rejected({ line, square: names.square(fact.square) });
    case "abandoned":
      return miss.abandoned({ line, queen: names.square(fact.queen), next: names.square(fact.next) });
    case "unannounced":
      return miss.unannounced({ line });
    case "never-starts":
      return miss.neverStarts({ square: names.square(fact.square) });
    case "cut-short":
      return miss.cutShort({ line });
  }
}

function doubtOf(fact: Doubt, { n, claims }: TraceReport, { doubt }: LogWords): string {
  switch (fact.kind) {
    case "no-moves":
      return doubt.noMoves({ claims });
    case "order":
      return doubt.order;
    case "size":
      return doubt.size;
    case "other-size":
      return doubt.otherSize({ n: fact.n, given: n });
    case "mixed-numbering":
      return doubt.mixedNumbering;
    case "unreadable":
      return doubt.unreadable(fact);
    case "no-claims":
      return doubt.noClaims(fact);
    case "early-claim":
      return doubt.earlyClaim(fact);
  }
}

/** What the verdict rests on. A crash's own words follow it. */
export function evidenceOf(report: TraceReport, names: Names, words: LogWords): string[] {
  const { verdict, fault, firstMissed, mistake } = report;
  const cause = mistake ? [words.mistake[mistake]] : [];
  switch (verdict.kind) {
    case "right":
      return [words.onlyTheSearch];
    case "half":
      return [];
    case "crash":
      return [words.crash(verdict.crash)];
    case "endless":
      return [words.endless(verdict)];
    case "unclear":
      return [doubtOf(verdict.doubt, report, words)];
    case "fault":
      return [faultOf(fault as Fault, report, names, words), ...cause, words.tally(tallyOf(report))];
    default:
      return firstMissed ? [missOf(firstMissed, names, words), ...cause] : [];
  }
}

/** What had to be assumed, and what was read. */
export function notesOf(report: TraceReport, words: LogWords): string[] {
  if (report.verdict.kind === "unclear") return [words.lines(report)];
  const assumed = report.sizing === "assumed" ? [words.assumedSize(report)] : [];
  return [
    ...report.allowances.map((allowance) => words.allowance[allowance]),
    ...assumed,
    words.lines(report),
  ];
}

export function refusalOf(fact: TraceError, words: LogWords): string {
  const { refusal } = words;
  switch (fact.kind) {
    case "no-events":
      return fact.value ? refusal.nearMiss({ line: fact.value }) : refusal.noEvents;
    case "crashed":
      return words.crash(fact.value);
    case "too-long":
      return refusal.tooLong({ megabytes: MAX_LOG_MEGABYTES });
    case "size":
    case "too-wide":
      return refusal.tooWide({ n: fact.value, most: MAX_LOG_N });
    case "base":
    case "ambiguous-base":
      return refusal.ambiguousBase({ n: fact.value });
  }
}
