// What each language must be able to do. Everything else is written once.

import type { Value } from "../answers/value.js";
import type { Entry } from "../program/entries.js";
import type { Outline } from "../program/outline.js";
import type { Guard } from "./guard.js";
import type { Terminal } from "./terminal.js";

/** One thing that a program did while it was traced. */
export type Note =
  /** A list or the like changed, as seen from the code that is running. */
  | { kind: "set"; name: string; value: Value; line: number }
  /** One place of a list is about to be assigned, perhaps the value that it has. */
  | { kind: "write"; name: string; index: number; isLiteral: boolean; line: number }
  /** `numbers` are the caller's whole numbers. */
  | { kind: "enter"; name: string; numbers: Record<string, number>; line: number }
  | { kind: "leave"; line: number };

export interface Tracing {
  /** The one variable to note, or all of them. */
  only: string | null;
  /** Functions that need not be traced, as they never move a queen. */
  idle: string[];
  /** The program is stopped after this many lines. */
  lines: number;
}

export interface Failure {
  /** `raised`: on purpose, by the program. `depth`: recursion that the program allowed for, and this page cannot. */
  kind: "error" | "raised" | "module" | "memory" | "depth";
  line?: number;
  message: string;
}

export interface Call {
  n: number;
  /** Its command-line arguments. */
  argv: string[];
  terminal: Terminal;
  guard: Guard;
  tracing?: Tracing;
}

export interface Ending {
  returned?: Value;
  failure?: Failure;
  wasStopped?: boolean;
  /** It ended itself, with a code that means failure. */
  hasRefused?: boolean;
  notes?: Note[];
}

/** A loaded program. What one call leaves behind, the next one finds. */
export type Process = (call: Call) => Promise<Ending>;

export interface Runtime {
  outline(source: string): Outline;
  open(source: string, entry: Entry): Process;
}
