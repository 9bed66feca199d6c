import { tally } from "../../answers/value.js";
import type { Entry } from "../../program/entries.js";
import type { Call, Ending, Failure, Process, Runtime } from "../runtime.js";
import { settled } from "../settled.js";
import { instrument, PROBE } from "./instrument.js";
import { Exit, MissingModule, surroundings, writablePage } from "./node.js";
import { outline } from "./outline.js";
import { Probe, STOP } from "./probe.js";
import { plain } from "./values.js";

/** Globals from before any program ran. One that assigns without declaring adds to them. */
const GLOBALS = new Set(Object.keys(globalThis));

function failureOf(error: unknown, { blamed }: Probe, source: string): Failure {
  if (error instanceof MissingModule) return { kind: "module", message: error.message };
  const message = String(error);
  const page = /ReferenceError.*\b(document|window)\b/.exec(message)?.[1];
  if (page) return { kind: "module", message: page };
  // When the stack overflows, the call that repeats is at fault, not the helper that happened to be on top.
  const calls = /call stack|recursion/.test(message) ? (blamed?.callers ?? []) : [];
  // The probe knows the statement. Where the engine's stack names the line within it, that is better.
  const named = /program\.js:(\d+)/.exec(Object(error).stack ?? "")?.[1];
  const line = Number(tally(calls.map((caller) => caller.line))[0]?.[0] ?? named ?? blamed?.line ?? 1);
  const isMemory = /out of memory|allocation (size overflow|failed)|Invalid string length/.test(message);
  const isRaised = /\bthrow\b/.test(source.split("\n")[line - 1] ?? "");
  return { kind: isMemory ? "memory" : isRaised ? "raised" : "error", line, message };
}

function open(source: string, entry: Entry): Process {
  const call = entry.kind === "function" ? entry.call : undefined;
  const body = `${instrument(source, entry.kind === "function" ? entry.skip : [])}\n;return n=>${call}`;
  const probe = new Probe();
  const tasks: (() => unknown)[] = [];
  let current: Call;
  let thrown: { error: unknown } | undefined;
  let solve: ((n: number) => unknown) | undefined;

  const fail = (error: unknown) => {
    thrown ??= { error: probe.blame(error) };
  };
  const exit = (leaving: Exit) => {
    fail(leaving);
    return probe.stop();
  };

  function load(): Promise<(n: number) => unknown> {
    for (const name of Object.keys(globalThis))
      if (!GLOBALS.has(name)) Reflect.deleteProperty(globalThis, name);
    // Other programs may test for a page, and print to the console when there is none.
    const page = source.includes("document.write") && { document: writablePage(() => current) };
    const given = { ...surroundings(() => current, tasks, exit), ...page, [PROBE]: probe };
    // biome-ignore lint/security/noGlobalEval: running the reader's program is the job, and this is its sandbox.
    const evaluate = globalThis.eval;
    return evaluate(`(${Object.keys(given)})=>async function(){${body}}\n//# sourceURL=program.js`)(
      ...Object.values(given),
    )();
  }

  async function start(n: number): Promise<Ending> {
    if (!solve || !call) solve = await load();
    return call ? { returned: plain(await solve(n)) } : {};
  }

  return async (next) => {
    [current, thrown, tasks.length] = [next, undefined, 0];
    probe.begin(next);
    let ending: Ending = {};
    start(next.n).then((result) => Object.assign(ending, result), fail);
    await settled();
    for (let task = tasks.shift(); task && !thrown; task = tasks.shift()) {
      Promise.resolve().then(task).catch(fail);
      await settled();
      if (next.guard.order() === "stop") fail(STOP);
    }
    // An error in an async function that nothing awaits reaches only the probe.
    const isUnheard = /\basync\b/.test(source) && !/\bcatch\b/.test(source);
    const { error } = thrown ?? (isUnheard ? probe.blamed : undefined) ?? {};
    if (error === STOP) ending = { wasStopped: true };
    else if (error instanceof Exit) ending = { hasRefused: error.code !== 0 };
    else if (error !== undefined) {
      ending = { failure: failureOf(error, probe, source) };
    }
    return next.tracing ? { ...ending, notes: probe.notes } : ending;
  };
}

export const javascriptRuntime: Runtime = { outline, open };
