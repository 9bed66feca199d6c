// What the reader has made that does not belong in a link. It is kept in this browser, where it may be.

import { type Signal, signal } from "@preact/signals";

type Store = "sessionStorage" | "localStorage";

export function recall<T>(key: string, store: Store = "sessionStorage"): T | undefined {
  try {
    return JSON.parse(window[store].getItem(`queenstep ${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown, store: Store = "sessionStorage"): void {
  try {
    window[store].setItem(`queenstep ${key}`, JSON.stringify(value));
  } catch {
    // Storage may be denied or full, and the page works the same without.
  }
}

/** State that outlasts a reload of this tab or, in `localStorage`, the tab itself. */
export function kept<T>(key: string, initial: T, store?: Store): Signal<T> {
  const state = signal(recall<T>(key, store) ?? initial);
  let stored = state.peek();
  state.subscribe((value) => {
    if (value !== stored) remember(key, value, store);
    stored = value;
  });
  return state;
}

/** Whether the page was reloaded or returned to, as opposed to opened anew. */
export function isBack(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" || visit?.type === "back_forward";
}
