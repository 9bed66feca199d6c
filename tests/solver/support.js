// The worker's code, run in this process: quicker than a browser, and the programs are the tests' own.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { importSource } from "../support/source.js";

const MODULES = ["session", "program/text", "run/python/runtime", "run/javascript/runtime"];
const solver = await importSource(...MODULES.map((name) => `solver/${name}.js`));

let python;

/** Judges a program. The session can then draw it. */
export async function run(text, entry) {
  const language = solver.detectLanguage(text);
  if (language === "python") python ??= solver.pythonRuntime(await loadPyodide());
  const session = new solver.Session(language === "python" ? python : solver.javascriptRuntime, language);
  return { language, session, ...(await session.judge(text, entry)) };
}

export const sample = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** The programs in a file of tests/solver/styles. Each follows a line `==== what it is | its verdict`. */
export function styles(name) {
  return sample(`styles/${name}`)
    .split(/^==== /m)
    .slice(1)
    .map((section) => /^(?<title>.*) \| (?<expected>.*)\n(?<text>[^]*)/.exec(section).groups);
}

/** A verdict in a few words: its kind, the size that fails, the line of a crash or a syntax error, and the cause. */
export function summary({ kind, n, line, cause, reason }) {
  const size = cause === "kept-state" || kind === "unknown" ? undefined : n;
  return [kind, size, kind === "endless" ? undefined : line, cause, reason].filter(Boolean).join(" ");
}
