// What the student has given the Other languages pane. It outlasts a visit elsewhere and, if short, a reload.

import { batch, computed, signal } from "@preact/signals";
import { textOf } from "../../checker/stream.js";
import { kept } from "../state/kept.js";

/** Browsers give a tab about five times this much storage. */
const LONGEST_KEPT = 2 ** 20;

interface Entry {
  /** Null if it was too long to keep. */
  text: string | null;
  fileName?: string;
}

export const entry = kept<Entry>("log", { text: "" });
export const size = kept<number | null>("log size", null);
export const base = kept<0 | 1 | null>("log base", null);
const tooLongToKeep = signal<string | Blob | null>(null);

/** The output to judge. Null if a reload has lost it. */
export const output = computed(() => entry.value.text ?? tooLongToKeep.value);

export function enter(log: string | Blob, fileName?: string): void {
  const isKept = typeof log === "string" && log.length <= LONGEST_KEPT;
  batch(() => {
    tooLongToKeep.value = isKept ? null : log;
    entry.value = { text: isKept ? log : null, fileName };
  });
}

/** Counts what has been entered, so that a slow file never replaces something newer. */
let entries = 0;
entry.subscribe(() => entries++);

export async function enterFile(file: File): Promise<void> {
  if (file.size > LONGEST_KEPT) return enter(file, file.name);
  const ticket = ++entries;
  let text = "";
  try {
    for await (const [piece] of textOf(file)) text += piece;
  } catch {
    // The check will fail to read it too, and say so.
    if (ticket === entries) enter(file, file.name);
    return;
  }
  if (ticket === entries) enter(text, file.name);
}
