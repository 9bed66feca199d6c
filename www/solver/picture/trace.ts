// What a traced run shows of the program's functions.

import { tally } from "../answers/value.js";
import type { Note } from "../run/runtime.js";

export interface Trace {
  /** Without the calls that led to no recursion. */
  notes: Note[];
  /** The function that most often starts while it is already running. */
  recursive?: string;
  /** How often that is called from outside itself. More than once, and a loop outside it fills the first line. */
  roots: number;
}

/** Visits each note with the names of the functions that were running just before it. */
function eachWithStack(notes: readonly Note[], visit: (note: Note, stack: readonly string[]) => void): void {
  const stack: string[] = [];
  for (const note of notes) {
    visit(note, stack);
    if (note.kind === "enter") stack.push(note.name);
    if (note.kind === "leave") stack.pop();
  }
}

export function traceOf(all: readonly Note[]): Trace {
  const [again, first] = [[], []] as [string[], string[]];
  eachWithStack(all, (note, stack) => {
    if (note.kind === "enter" && /^[^<]/.test(note.name))
      (stack.includes(note.name) ? again : first).push(note.name);
  });
  const recursive = tally(again)[0]?.[0];
  const notes: Note[] = [];
  for (const note of all) {
    const last = notes.at(-1);
    if (note.kind === "leave" && last?.kind === "enter" && last.name !== recursive) notes.pop();
    else notes.push(note);
  }
  return { notes, recursive, roots: first.filter((name) => name === recursive).length };
}

/** The functions that ran without recursing or changing a variable. Tracing them is most of the cost, and shows nothing. */
export function idleFunctions(notes: readonly Note[], variable: string): string[] {
  const [called, busy] = [new Set<string>(), new Set(["", "<module>"])];
  eachWithStack(notes, (note, stack) => {
    if (note.kind === "leave") return;
    if (note.kind === "enter") called.add(note.name);
    const matters = note.kind === "enter" ? stack.includes(note.name) : note.name === variable;
    if (matters) for (const caller of stack) busy.add(caller);
  });
  return [...called].filter((name) => !busy.has(name));
}
