// Model-written programs, with model-labelled verdicts.

import { readFileSync } from "node:fs";

export const sample = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** The programs in a file of tests/solver/styles. Each follows a line `==== what it is | its verdict`. */
export function styles(name) {
  return sample(`styles/${name}`)
    .split(/^==== /m)
    .slice(1)
    .map((section) => /^(?<title>.*) \| (?<expected>.*)\n(?<text>[\s\S]*)/.exec(section).groups);
}

/** A verdict in a few words: its kind, the size that fails, the line of a crash or a syntax error, and the cause. */
export function summary({ kind, n, line, cause, reason }) {
  const size = cause === "kept-state" || kind === "unknown" ? undefined : n;
  return [kind, size, kind === "endless" ? undefined : line, cause, reason].filter(Boolean).join(" ");
}
