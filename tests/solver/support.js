// The worker's code, run in this process: quicker than a browser, and the programs are the tests' own.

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
