// The reader's program. It is kept in this browser, and never in the address.

import { batch, computed, signal } from "@preact/signals";
import { LIMITS } from "../../solver/limits.js";
import type { STARTERS } from "../../solver/workbench.js";
import { kept, recall, remember } from "../state/kept.js";
import { words } from "../state/words.js";

/** Each tab has its own, and a new tab starts from the last one written. */
export const draft = kept("draft", recall<string>("draft", "localStorage") ?? "");
/** Programs that a starter or a file took the place of, latest last. */
export const displaced = kept<string[]>("displaced drafts", []);
/** The name of a file that could not be opened. The next change takes it away. */
export const refusedFile = signal<string | null>(null);
export const isKept = computed(
  () =>
    draft.value === "" || recall("draft") === draft.value || recall("draft", "localStorage") === draft.value,
);

/** Text that can be had again, and so is not worth setting aside. */
let given = "";

export function edit(text: string): void {
  remember("draft", text, "localStorage");
  batch(() => {
    draft.value = text;
    refusedFile.value = null;
  });
}

const ownDraft = (): string[] => (draft.peek().trim() === "" || draft.peek() === given ? [] : [draft.peek()]);

function replace(text: string): void {
  if (text !== draft.peek()) displaced.value = [...displaced.peek(), ...ownDraft()];
  given = text;
  edit(text);
}

export type Starters = { label: string; open(): void }[];

export function startersOf(programs: typeof STARTERS): Starters {
  const names = Object.keys(programs) as (keyof typeof STARTERS)[];
  return names.map((name) => ({
    label: words.value.solver.starters[name],
    open: () => replace(programs[name]),
  }));
}

/** What has been written since goes to the back of the queue. */
export function bringBack(): void {
  const others = [...ownDraft(), ...displaced.peek()];
  edit(others.pop() ?? "");
  displaced.value = others;
}

export async function openFile(file: File): Promise<void> {
  // A folder cannot be read.
  const text = file.size > LIMITS.programCharacters ? null : await file.text().catch(() => null);
  if (text === null || text.includes("\0")) refusedFile.value = file.name;
  else replace(text.replace(/\r\n?/g, "\n"));
}
