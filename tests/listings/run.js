// Runs many programs with one start of a language's tools, and gives what each printed.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const END = "END OF PROGRAM";
const each = (programs, write) => programs.map(write).join("\n");

/** `join` makes one file, in which each program has a scope of its own and `shared` is in reach of all. */
const TOOLS = {
  python: {
    file: "all.py",
    commands: [["python3", "all.py"]],
    join: (programs, shared) => `${shared}
for text in ${JSON.stringify(programs)}:
    exec(compile(text, "listing", "exec"), dict(globals()))
    print("${END}")`,
  },
  javascript: {
    file: "all.mjs",
    commands: [[process.execPath, "all.mjs"]],
    join: (programs, shared) =>
      `${shared}\n${each(programs, (text) => `{\n${text}}\nconsole.log("${END}");`)}`,
  },
  java: {
    file: "All.java",
    commands: [
      ["javac", "-J-XX:TieredStopAtLevel=1", "All.java"],
      ["java", "All"],
    ],
    join: (programs, shared) => `import java.util.*;
class All {
  ${shared}
  ${each(programs, (text, at) => `static class P${at} { ${text.replace(/^import .*/, "").replace(/^class/gm, "static class")} }`)}
  public static void main(String[] args) {
    ${each(programs, (_, at) => `P${at}.Queens.main(args); System.out.println("${END}");`)}
  }
}`,
  },
  cpp: {
    file: "all.cpp",
    commands: [["g++", "-std=c++17", "-Wall", "-Werror", "all.cpp", "-o", "all"], ["./all"]],
    join: (programs, shared) => `${programs[0].match(/^#include.*/gm).join("\n")}
${shared}
${each(programs, (text, at) => `namespace p${at} {\n${text.replace("int main", "void main")}}`)}
int main() { ${each(programs, (_, at) => `p${at}::main(); std::cout << "${END}\\n";`)} }`,
  },
  rust: {
    file: "all.rs",
    commands: [["rustc", "--edition=2021", "-Dwarnings", "all.rs"], ["./all"]],
    join: (programs, shared) => `${shared}
${each(programs, (text, at) => `mod p${at} {\n${text.replace("fn main", "pub fn main")}}`)}
fn main() { ${each(programs, (_, at) => `p${at}::main(); println!("${END}");`)} }`,
  },
};

/** Test options that skip a language whose compiler is missing, except in CI, where it must fail. */
export function needs(language) {
  const [[tool]] = TOOLS[language].commands;
  const missing = process.env.CI !== "true" && spawnSync(tool, ["--version"]).error;
  return { skip: missing ? `${tool} is not installed` : false };
}

/** The lines that each program printed. */
export function runAll(language, programs, shared) {
  const tools = TOOLS[language];
  const cwd = mkdtempSync(join(tmpdir(), "queenstep-"));
  try {
    writeFileSync(join(cwd, tools.file), tools.join(programs, shared));
    const outputs = tools.commands.map(([command, ...args]) =>
      execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 }),
    );
    const printed = outputs.at(-1).replaceAll("\r", "").split(`${END}\n`);
    return programs.map((_, at) => printed[at].split("\n").slice(0, -1));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
