// A view's own choices, which the address holds as text.

import { computed, type ReadonlySignal } from "@preact/signals";
import { attempt, Complaint } from "../../toolkit.js";
import type { Place } from "./link.js";
import { place } from "./state.js";

export interface Option<T> {
  /** The default, where the address says nothing or cannot be read. */
  chosen: ReadonlySignal<T>;
  complaint: ReadonlySignal<Complaint | null>;
}

export function option<T>(
  name: keyof Place,
  read: (name: string, text: string) => T,
  usual: () => T,
): Option<T> {
  const text = computed(() => place.value[name]);
  const reading = computed(() =>
    text.value === undefined ? usual() : attempt(() => read(name, text.value as string)),
  );
  return {
    chosen: computed(() => (reading.value instanceof Complaint ? usual() : reading.value)),
    complaint: computed(() => (reading.value instanceof Complaint ? reading.value : null)),
  };
}
