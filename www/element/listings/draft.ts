// The stuff that programs are written in: nested lists of lines, each knowing what it is for.

/** The three ways in which a queen attacks the line being filled. */
export const CLAUSES = ["straight", "falling", "rising"] as const;
export type Clause = (typeof CLAUSES)[number];

/** What a line is for. `follow` says what each is doing at a step. */
export type Role =
  | "start"
  | "call"
  | "base"
  | "judge"
  | "solution"
  | "finish"
  | "invalid"
  | "propagate"
  | "check"
  | "stuck"
  | "choose"
  | "loop"
  | "square"
  | "test"
  | "tester"
  | Clause
  | `${Clause | "pin"} refuses`
  | "pin in line"
  | "pin on diagonal"
  | "skip"
  | "place"
  | "recurse"
  | "found"
  | "remove"
  | "ran out"
  | "deal"
  | "attempt"
  | "fewest"
  | "clear";

/** A comment, by its name in the catalogue. */
export type Remark =
  | `${"row" | "col"} ${"queens" | "domains" | "ran out" | "blocked"}`
  | "pinned"
  | "lowest"
  | "mrv"
  | "mac"
  | "random"
  | "restart"
  | "give up"
  | "no-undo"
  | "one-diagonal"
  | "abs-index"
  | "early-base-case";

export interface Draft {
  text: string;
  depth: number;
  role?: Role;
  /** Whether a mistake changed it. */
  faulty?: boolean;
  remark?: Remark;
}

/** Text may have several lines, indented by fours. `false` is nothing, for `condition && code`. */
export type Code = string | false | Draft | Code[];

const WIDTH = 44;

export function drafts(code: Code): Draft[] {
  if (code === false) return [];
  if (Array.isArray(code)) return code.flatMap(drafts);
  if (typeof code !== "string") return [code];
  return code.split("\n").map((line) => {
    const text = line.trimStart();
    return { text, depth: (line.length - text.length) / 4 };
  });
}

export const indent = (...code: Code[]) => drafts(code).map((line) => ({ ...line, depth: line.depth + 1 }));

export const as = (role: Role, ...code: Code[]) => drafts(code).map((line) => ({ ...line, role }));

export const faulty = (code: Code) => drafts(code).map((line) => ({ ...line, faulty: true }));

export const rewrite = (code: Code, change: (text: string) => string) =>
  drafts(code).map((line) => ({ ...line, text: change(line.text) }));

/** A comment on a line of its own, or after some code. */
export const remark = (name: Remark, code: Code = "") =>
  drafts(code).map((line) => ({ ...line, remark: name }));

/** Marks an expression as standing for a direction. */
export const term = (clause: Clause, text: string) => `«${clause}»${text}«»`;

/** Puts an empty line between the parts that have anything in them. */
export const spaced = (...parts: Code[]): Code[] =>
  parts.filter((part) => drafts(part).length).map((part, index) => [index > 0 && "", part]);

/** Joins items with commas, going on to a further line where one would grow too long. */
export function wrap(open: string, items: string[], close: string): Code {
  const lines = [items.length ? open : open + close];
  for (const [index, item] of items.entries()) {
    const piece = item + (index < items.length - 1 ? "," : close);
    const longer = `${lines.at(-1)}${index ? " " : ""}${piece}`;
    if (index && longer.length > WIDTH) lines.push(`        ${piece}`);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}
