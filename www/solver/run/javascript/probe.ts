import type { Order } from "../guard.js";
import type { Call, Note } from "../runtime.js";
import { isIterator, plain, written } from "./values.js";

type Scope = Record<string, () => unknown>;

/** Thrown to end a run. It is thrown again at every statement, so a `catch` cannot hold it. */
export const STOP = Symbol("stop");

const STATEMENTS_PER_LOOK = 512;

/** What the running code can see, with the fields of `this` and of the program's own objects spelt out. */
function* variables(scope: Scope, only?: string | null): Generator<[string, unknown]> {
  for (const name of only ? [only.split(".")[0] as string] : Object.keys(scope)) {
    let value: unknown;
    try {
      value = scope[name]?.();
    } catch {
      // It has no value yet.
    }
    if (value === globalThis || typeof value === "function") continue;
    const isInstance =
      value?.constructor !== Object && Object.prototype.toString.call(value) === "[object Object]";
    if (!isInstance && name !== "this") yield [name, value];
    else for (const [field, item] of Object.entries(value ?? {})) yield [`${name}.${field}`, item];
  }
}

function mayBeBoard(value: unknown, n: number): boolean {
  if (typeof value === "string") return value.length <= n * n;
  if (typeof value !== "object" || value === null || isIterator(value)) return false;
  const items: unknown[] =
    Symbol.iterator in value ? (Array.isArray(value) ? value : [...(value as [])]) : Object.values(value);
  const [first] = items;
  if (typeof first !== "object" || first === null) return items.length <= Math.max(n * n, 32);
  return items.length <= n + 1 && !isIterator(first) && typeof Object.values(first)[0] !== "object";
}

/** What an instrumented program reports to, before each statement and round each call. */
export class Probe {
  /** Counts the times that the guard has begun to watch. */
  watch = 0;
  notes: Note[] = [];
  /** The line at which the latest error was thrown. */
  blamed?: { error: unknown; line: number; callers: { line: number }[] };
  #call!: Call;
  #order: Order = "run";
  #statements = 0;
  #line = 1;
  #scope: Scope = {};
  #callers: { line: number; scope: Scope }[] = [];
  #seen = new Map<string, string>();

  begin(call: Call): void {
    [this.#call, this.#order, this.#statements, this.#callers] = [call, "run", 0, []];
  }

  stop(): never {
    this.#order = "stop";
    throw STOP;
  }

  #obey(): void {
    if (this.#order === "stop") throw STOP;
    if (++this.#statements % STATEMENTS_PER_LOOK) return;
    const order = this.#call.guard.order();
    if (order === "watch" && this.#order !== "watch") this.watch++;
    this.#order = this.#statements > (this.#call.tracing?.lines ?? Infinity) ? "stop" : order;
  }

  /** Returns whether it wants to `look`. */
  at(line: number): boolean {
    this.#obey();
    if (this.#call.tracing) return true;
    this.#line = line;
    return false;
  }

  look(line: number, scope: Scope): void {
    for (const [name, value] of variables(scope, this.#call.tracing?.only)) {
      if (!mayBeBoard(value, this.#call.n)) continue;
      const copy = plain(value);
      const text = JSON.stringify(copy);
      if (this.#seen.get(name) !== text)
        this.notes.push({ kind: "set", name, value: copy, line: this.#line });
      this.#seen.set(name, text);
    }
    [this.#line, this.#scope] = [line, scope];
  }

  write(name: string, index: unknown, isLiteral: boolean): unknown {
    const { tracing } = this.#call;
    if (tracing && typeof index === "number" && (tracing.only ?? name) === name) {
      this.notes.push({ kind: "write", name, index, isLiteral, line: this.#line });
      this.#seen.delete(name);
    }
    return index;
  }

  /** Returns whether it wants the `round` of a loop that began at this count of watches. */
  isStuck(began: number): boolean {
    this.#obey();
    return this.#order === "watch" && began < this.watch && !this.#call.tracing;
  }

  round(line: number, scope: Scope): void {
    const state = Array.from(variables(scope), ([name, value]) => [name, written(value)]);
    this.#call.guard.round(this.#callers.length, line, Object.fromEntries(state));
  }

  enter(name: string): number {
    const { tracing } = this.#call;
    if (tracing) {
      const numbers = [...variables(this.#scope, tracing.only)].filter(([, value]) =>
        Number.isInteger(value),
      );
      this.notes.push({
        kind: "enter",
        name,
        numbers: Object.fromEntries(numbers) as Record<string, number>,
        line: this.#line,
      });
    }
    return this.#callers.push({ line: this.#line, scope: this.#scope }) - 1;
  }

  leave(depth: number): void {
    const caller = this.#callers[depth];
    if (!caller) return;
    if (this.#call.tracing && this.#order !== "stop" && !this.blamed) {
      this.look(this.#line, this.#scope);
      for (let open = this.#callers.length; open > depth; open--)
        this.notes.push({ kind: "leave", line: this.#line });
    }
    this.#callers.length = depth;
    this.#line = caller.line;
    this.#scope = caller.scope;
  }

  /** Notes where an error began, and hands it back. */
  blame(error: unknown): unknown {
    // The stack may be all but full, so this does as little as it can.
    if (this.blamed?.error !== error)
      this.blamed = { error, line: this.#line, callers: this.#callers.slice() };
    return error;
  }
}
