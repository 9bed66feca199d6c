// The program that makes the search on show, written for its settings.

import type { Algorithm } from "../../engine/definitions.js";
import type { Setup } from "../../engine/options.js";
import { cpp } from "./dialects/cpp.js";
import type { Dialect } from "./dialects/dialect.js";
import { java } from "./dialects/java.js";
import { javascript } from "./dialects/javascript.js";
import { python } from "./dialects/python.js";
import { rust } from "./dialects/rust.js";
import { type Draft, drafts, type Remark } from "./draft.js";
import { save } from "./programs/backtracking.js";
import { minConflicts } from "./programs/min-conflicts.js";
import { axesOf, type Plan, type Writer } from "./programs/plan.js";
import {
  arcConsistency,
  bitmask,
  bruteForce,
  fewestFirst,
  forwardChecking,
  permutations,
} from "./programs/python-only.js";
import { arrays, scan } from "./programs/rejecting.js";
import { type Span, spansOf } from "./tokens.js";

export const LANGUAGES = ["python", "java", "cpp", "javascript", "rust"] as const;
export type Language = (typeof LANGUAGES)[number];

/** LeetCode 51 asks for every solution of any n, so that form has no pins and never stops at the first. */
export type Form = "plain" | "leetcode";

export interface Line extends Pick<Draft, "role" | "faulty" | "remark"> {
  indent: string;
  spans: Span[];
}

export interface Listing {
  setup: Setup;
  language: Language;
  dialect: Dialect;
  lines: Line[];
}

const DIALECTS: Record<Language, Dialect> = { python, java, cpp, javascript, rust };

const WRITERS: Record<Algorithm, Writer> = {
  "brute-force": bruteForce,
  permutations,
  scan,
  arrays,
  bitmask,
  "forward-checking": forwardChecking,
  "fewest-first": fewestFirst,
  "arc-consistency": arcConsistency,
  "min-conflicts": minConflicts,
};

export function languagesFor(algorithm: Algorithm): readonly Language[] {
  return algorithm === "scan" || algorithm === "arrays" ? LANGUAGES : ["python"];
}

/** Local search cannot list every solution, which is what LeetCode asks for. */
export function formsFor(algorithm: Algorithm): readonly Form[] {
  return algorithm === "min-conflicts" ? ["plain"] : ["plain", "leetcode"];
}

/** The program in that language, or in Python where there is none. */
export function listing(shown: Setup, wanted: Language, form: Form = "plain"): Listing {
  const language = languagesFor(shown.algorithm).includes(wanted) ? wanted : "python";
  const dialect = DIALECTS[language];
  const leetcode = form === "leetcode";
  const setup: Setup = leetcode ? { ...shown, pins: [], until: "all" } : shown;
  const plan: Plan = { ...setup, ...axesOf(setup.by), dialect, leetcode, pinned: setup.pins.length > 0 };
  const { stores, functions, start } = WRITERS[setup.algorithm](plan);
  const file = dialect.frame({
    ...plan,
    stores: [{ name: "queens", kind: "numbers", size: "n", remark: `${plan.line} queens` }, ...stores],
    functions: [leetcode && save(plan), ...functions],
    start,
  });
  const lines = drafts(file).map(({ text, depth, ...line }) => ({
    ...line,
    indent: text || line.remark ? dialect.indent.repeat(depth) : "",
    spans: spansOf(text),
  }));
  return { setup, language, dialect, lines };
}

/** A line's comment in the reader's language, with the space that parts it from the code. */
export function commentOn(
  { remark, spans }: Line,
  { dialect }: Listing,
  remarks: Record<Remark, string>,
): string {
  return remark ? `${spans.length ? "  " : ""}${dialect.comment} ${remarks[remark]}` : "";
}

export function textOf(listing: Listing, remarks: Record<Remark, string>): string {
  const written = listing.lines.map((line) => {
    const code = line.spans.flatMap(({ tokens }) => tokens.map(({ text }) => text)).join("");
    return `${line.indent}${code}${commentOn(line, listing, remarks)}\n`;
  });
  return written.join("");
}
