// Builds and runs the code panel's programs as a student would.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const entry = fileURLToPath(new URL("../../www/element/listings/index.ts", import.meta.url));
const [bundle] = buildSync({ entryPoints: [entry], bundle: true, format: "esm", write: false }).outputFiles;
export const { languagesFor, listing } = await import(
  `data:text/javascript,${encodeURIComponent(bundle.text)}`
);

export const { streams } = JSON.parse(readFileSync(new URL("../expected/streams.json", import.meta.url)));
export const ALGORITHMS = [...new Set(streams.map(({ options }) => options.algorithm))];
export const MISTAKES = [...new Set(streams.flatMap(({ options }) => options.mistake ?? []))];

/** `say` is a statement that prints a word alone, and `sayAt` one that adds the square. */
const TOOLS = {
  python: {
    run: ["python3", "queens.py"],
    say: 'print("WORD");',
    sayAt: 'print("WORD", row, col);',
  },
  java: {
    compile: ["javac", "Queens.java"],
    run: ["java", "Queens"],
    say: 'System.out.println("WORD");',
    sayAt: 'System.out.println("WORD " + row + " " + col);',
  },
  cpp: {
    compile: ["g++", "queens.cpp", "-o", "queens"],
    run: ["./queens"],
    say: 'cout << "WORD\\n";',
    sayAt: 'cout << "WORD " << row << " " << col << "\\n";',
  },
  javascript: {
    run: [process.execPath, "queens.js"],
    say: 'console.log("WORD");',
    sayAt: 'console.log("WORD " + row + " " + col);',
  },
  rust: {
    compile: ["rustc", "queens.rs"],
    run: ["./queens"],
    say: 'println!("WORD");',
    sayAt: 'println!("WORD {row} {col}");',
  },
};

/** Test options that skip a language whose compiler is missing, except in CI, where it must fail. */
export function needs(language) {
  const [tool] = TOOLS[language].compile ?? TOOLS[language].run;
  const missing = process.env.CI !== "true" && spawnSync(tool, ["--version"]).error;
  return { skip: missing ? `${tool} is not installed` : false };
}

/** Compiles a listing, and gives a function from its arguments to its output. */
export function build(t, { language, fileName, lines }) {
  const cwd = mkdtempSync(join(tmpdir(), "queenstep-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, fileName), lines.map(({ text }) => `${text}\n`).join(""));
  const execute = ([command, ...args]) =>
    execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });
  const { compile, run } = TOOLS[language];
  if (compile) execute(compile);
  return (...args) => execute([...run, ...args.map(String)]);
}

/** The listing with a print statement at each of its tags, so that it logs its events. */
export function instrumented(program) {
  const { say, sayAt } = TOOLS[program.language];
  const python = program.language === "python";
  const lines = program.lines.map(({ text, tags: [tag] }, index) => {
    const first = tag !== program.lines[index - 1]?.tags[0];
    const indent = text.match(/^ */)[0];
    if (first && (tag === "place" || tag === "remove")) {
      return `${indent}${sayAt.replace("WORD", tag)}\n${text}`;
    }
    if (tag === "solution") return text.replace(/(return |self\.)?show/, `${say.replace("WORD", tag)} $&`);
    if (tag === "invalid") return `${indent}if not is_valid(): ${say.replace("WORD", tag)}\n${text}`;
    // Python's `continue` is on the line after the test.
    if (program.lines[python ? index - 1 : index]?.tags[0] !== "reject") return text;
    const logged = `${sayAt.replace("WORD", "reject")} continue;`;
    return text.replace(/continue;?/, python ? logged : `{ ${logged} }`);
  });
  return { ...program, lines: lines.map((text) => ({ text })) };
}
