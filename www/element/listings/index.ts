// The programs that the code panel shows. A trailing comment such as `@place` ties a line to an event.

import { PATCHES } from "./mistakes.js";
import arraysJavaScript from "./programs/arrays.cjs" with { type: "text" };
import arraysCpp from "./programs/arrays.cpp" with { type: "text" };
import arraysJava from "./programs/arrays.java" with { type: "text" };
import arraysPython from "./programs/arrays.py" with { type: "text" };
import arraysRust from "./programs/arrays.rs" with { type: "text" };
import bitmask from "./programs/bitmask.py" with { type: "text" };
import bruteForce from "./programs/brute-force.py" with { type: "text" };
import fewestFirst from "./programs/fewest-first.py" with { type: "text" };
import forwardChecking from "./programs/forward-checking.py" with { type: "text" };
import permutations from "./programs/permutations.py" with { type: "text" };
import scanJavaScript from "./programs/scan.cjs" with { type: "text" };
import scanCpp from "./programs/scan.cpp" with { type: "text" };
import scanJava from "./programs/scan.java" with { type: "text" };
import scanPython from "./programs/scan.py" with { type: "text" };
import scanRust from "./programs/scan.rs" with { type: "text" };

export type Language = "python" | "java" | "cpp" | "javascript" | "rust";

export interface Line {
  text: string;
  /** Any of `start`, `place`, `remove`, `reject`, `solution`, `invalid` and `stuck`. */
  tags: string[];
  /** Whether a mistake changed this line. */
  faulty: boolean;
}

export interface Listing {
  language: Language;
  /** A name to save it under. */
  fileName: string;
  lines: Line[];
}

const PROGRAMS: Record<string, Partial<Record<Language, string>>> = {
  "brute-force": { python: bruteForce },
  permutations: { python: permutations },
  scan: { python: scanPython, java: scanJava, cpp: scanCpp, javascript: scanJavaScript, rust: scanRust },
  arrays: {
    python: arraysPython,
    java: arraysJava,
    cpp: arraysCpp,
    javascript: arraysJavaScript,
    rust: arraysRust,
  },
  bitmask: { python: bitmask },
  "forward-checking": { python: forwardChecking },
  "fewest-first": { python: fewestFirst },
};

const FILE_NAMES: Record<Language, string> = {
  python: "queens.py",
  java: "Queens.java",
  cpp: "queens.cpp",
  javascript: "queens.js",
  rust: "queens.rs",
};

export function languagesFor(algorithm: string): Language[] {
  return Object.keys(PROGRAMS[algorithm] ?? {}) as Language[];
}

/** The program in that language, or in Python where there is none. A mistake applies to `arrays`. */
export function listing(algorithm: string, language: Language, mistake: string | null): Listing {
  const shown = languagesFor(algorithm).includes(language) ? language : "python";
  const patch = algorithm === "arrays" && mistake ? PATCHES[mistake] : undefined;
  const program = PROGRAMS[algorithm]?.[shown] ?? "";
  const lines = program
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [sound = "", ...tags] = line.split(/ +(?:#|\/\/) @/);
      const text = patch?.(sound, shown) ?? sound;
      return { text, tags, faulty: text !== sound };
    });
  return { language: shown, fileName: FILE_NAMES[shown], lines };
}
