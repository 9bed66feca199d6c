// What the page and the worker say to each other.

import type { Drawing, Report } from "../session.js";
import type { Verdict } from "../verdict.js";

/** Pyodide's files, each gzipped and in base64. */
export type PythonFiles = Record<"script" | "wasm" | "library", string>;

export type Request =
  /** Comes before any program. With no files, the worker runs JavaScript. */
  | { kind: "start"; python?: PythonFiles }
  | { kind: "judge"; text: string; entry?: number }
  | { kind: "draw"; n?: number; variable?: string }
  | { kind: "answers"; text: string; n?: number };

export interface Results {
  start: null;
  judge: Report;
  draw: Drawing;
  answers: Verdict;
}

/** Every request is answered by one `done` or `failed`, in order. */
export type Message =
  | { kind: "running"; n: number }
  | { kind: "done"; result: Results[keyof Results] }
  | { kind: "failed"; message: string };
