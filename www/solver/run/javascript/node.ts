// As much of Node, and of a browser's console, as solvers use.

import type { Call } from "../runtime.js";
import { printed } from "./values.js";

type Task = (...values: unknown[]) => unknown;

export class MissingModule extends Error {}

/** Thrown by `process.exit`. */
export class Exit {
  constructor(readonly code = 0) {}
}

/** A page that can only be written to, as the scripts on tutorial sites do. */
export function writablePage(current: () => Call) {
  const write = (...html: unknown[]) =>
    current().terminal.write(
      html
        .join("")
        .replace(/<\/?br\s*\/?>|<\/(p|div|tr|h\d)>/gi, "\n")
        .replace(/&nbsp;?|<\/td>/gi, " ")
        .replace(/<\/?[a-z][^>]*>/gi, "")
        .replace(/&#(\d{1,5});/g, (_, code) => String.fromCodePoint(Number(code))),
    );
  const page = { write, writeln: (...html: unknown[]) => write(...html, "\n") };
  return new Proxy(page, {
    get(target, key) {
      if (key in target) return Reflect.get(target, key);
      throw new MissingModule("document");
    },
  });
}

/** The globals that a program is given. Timers do not wait: they go on `tasks`, to be run in order. */
export function surroundings(current: () => Call, tasks: Task[], exit: (leaving: Exit) => never) {
  const write = (text: unknown) => current().terminal.write(String(text));
  const log = (...values: unknown[]) => write(`${printed(values)}\n`);
  const ask = (prompt: unknown = "") => current().terminal.read(String(prompt));
  const later = (task: Task, _?: unknown, ...values: unknown[]) => tasks.push(() => task(...values));
  const repeating = new Set<Task>();
  const repeat = (task: Task) => {
    const again: Task = () => repeating.has(again) && later(again) && task();
    repeating.add(again);
    later(again);
    return again;
  };
  const nothing = () => {};
  const quiet = <Known extends object>(known: Known): Known =>
    new Proxy(known, {
      get: (target, key) => (key in target || key === "then" ? Reflect.get(target, key) : nothing),
    });

  const stream = (ending: string) => {
    const source = quiet({
      on(event: string, listener: Task) {
        if (event === "line" || event === "data") tasks.unshift(() => listener(ask() + ending));
        else if (event === "close" || event === "end") later(() => later(listener));
        return source;
      },
      once: (event: string, listener: Task): unknown => source.on(event, listener),
      question: (prompt: string, listener?: Task) =>
        listener ? later(() => listener(ask(prompt))) : Promise.resolve(ask(prompt)),
      async *[Symbol.asyncIterator]() {
        yield ask() + ending;
      },
    });
    return source;
  };

  const process = quiet({
    get argv() {
      return ["node", "program.js", ...current().argv];
    },
    env: {},
    stdin: stream("\n"),
    stdout: quiet({ write }),
    stderr: quiet({ write }),
    hrtime: Object.assign(() => [0, 0], { bigint: () => BigInt(Math.round(performance.now() * 1e6)) }),
    exit: (code?: number) => exit(new Exit(code)),
  });
  const readline = { createInterface: () => stream("") };
  const modules: Record<string, unknown> = {
    process,
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    "readline-sync": { question: ask, questionInt: (prompt: string) => Number(ask(prompt)) },
    "prompt-sync": () => ask,
    fs: { readFileSync: () => `${ask()}\n` },
    perf_hooks: { performance },
  };
  const module = { exports: {} };
  const require = (name: string) => {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new MissingModule(name);
    return found;
  };
  const table = (rows: unknown) => {
    for (const row of Array.isArray(rows) ? rows : [rows]) log(row);
  };
  return {
    console: quiet({
      log,
      info: log,
      debug: log,
      warn: log,
      error: log,
      dir: (value: unknown) => log(value),
      table,
    }),
    alert: log,
    prompt: ask,
    process,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: module }),
    setTimeout: later,
    setImmediate: later,
    setInterval: repeat,
    clearInterval: (task: Task) => repeating.delete(task),
  };
}
