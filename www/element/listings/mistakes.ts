// The classic bugs, as edits to single lines of the `arrays` program in any language.

import type { Language } from "./index.js";

/** Gives the line with the bug in it, or unchanged. */
type Patch = (line: string, language: Language) => string;

const DISTANCE: Record<Language, string> = {
  python: "abs(row - col)",
  java: "Math.abs(row - col)",
  cpp: "abs(row - col)",
  javascript: "Math.abs(row - col)",
  rust: "row.abs_diff(col)",
};

const comment = (language: Language, text: string) => `${language === "python" ? "#" : "//"} ${text}`;

export const PATCHES: Record<string, Patch> = {
  "no-undo": (line, language) =>
    line.replace(/\S*mark\(row, col, false.*/i, comment(language, "the undo of mark() is missing")),
  "one-diagonal": (line, language) =>
    line.replace(/(?:or|\|\|) \S*diag2\[.*\] ?(.*)/, `$1 ${comment(language, "no diag2 test")}`),
  "abs-index": (line, language) => line.replace(/diag1\[row.*\]/, `diag1[${DISTANCE[language]}]`),
  "early-base-case": (line) => line.replace(/row =+ n/, "$& - 1"),
};
