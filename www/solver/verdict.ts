// What is found out about a program, as facts. www/words puts them into sentences.

import type { Square } from "./rules.js";

/** What a program's answers consist of. `families` leaves out turns and mirror images. */
export type Gives = "all" | "families" | "one" | "count" | "exists";

/** What is wrong with the answer for one size. `queens` is the board that proves it. */
export type Flaw =
  | { kind: "attack"; queens: Square[]; pair: [Square, Square] }
  | { kind: "repeat"; queens: Square[]; times: number }
  | { kind: "missed"; queens: Square[]; given: number; total: number }
  | { kind: "none"; queens: Square[] }
  | { kind: "queens"; queens: Square[] }
  | { kind: "off-board"; queens: Square[] }
  | { kind: "count"; given: number; total: number }
  | { kind: "impossible" }
  | { kind: "shape"; text: string }
  | { kind: "form"; problem: LeetCode; text: string };

/** LeetCode's problem 51 wants every board as strings, and 52 wants their number. */
export type LeetCode = 51 | 52;

/** How a loop is known to be endless. */
export type Endless = "repeats" | "runs-away" | "retries";

export type Doubt =
  | "empty"
  | "long"
  | "language"
  | "missing"
  | "start"
  | "no-entry"
  | "no-size"
  | "unreadable"
  | "input"
  | "module"
  | "too-large"
  | "time"
  | "memory"
  | "output"
  | "depth"
  | "died";

export type Verdict =
  /** `outOfTime` is a further size that was stopped. */
  | { kind: "right"; sizes: number[]; gives: Gives; outOfTime?: number }
  /** `kept-state`: this size is right when it is run alone. `no-copy`: as many boards as there should be, all alike. */
  | { kind: "wrong-answer"; n: number; flaw: Flaw; cause?: "kept-state" | "no-copy" }
  | { kind: "crash"; n: number; line?: number; message: string; cause?: "kept-state" }
  | { kind: "syntax"; line: number; message: string }
  | { kind: "endless"; n: number; line: number; proof: Endless }
  | { kind: "unknown"; reason: Doubt; n?: number; detail?: string };
