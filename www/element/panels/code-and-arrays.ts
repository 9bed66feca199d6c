// What the code and arrays panels share: lighting each other and the board, and keeping a line in view.

import { batch } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Square } from "../../engine/events.js";
import type { Clause } from "../listings/draft.js";
import { useStage } from "../model/stage.js";

/** The square pointed at since the last step. A pointer left resting on the board asks nothing. */
export function useAsked(): Square | null {
  const { pointed, moment } = useStage();
  const resting = useMemo(() => pointed.peek(), [moment.value]);
  return pointed.value === resting ? null : pointed.value;
}

/** Lights squares on the board, and their direction in both panels, for as long as they are given. */
export function useLight(squares: Square[] | undefined, clause: Clause | undefined): void {
  const { lit, litClause } = useStage();
  const light = (these: Square[], direction: Clause | null) =>
    batch(() => {
      lit.value = these;
      litClause.value = direction;
    });
  useLayoutEffect(() => {
    if (!squares) return;
    light(squares, clause ?? null);
    return () => light([], null);
  }, [JSON.stringify(squares), clause]);
}

/**
 * Scrolls a box, and nothing around it, as little as will show each group of its rows in turn.
 * Later groups matter more; one that cannot fit is passed over.
 */
export function reveal(box: HTMLElement, groups: HTMLElement[][]): void {
  let top = box.scrollTop;
  for (const rows of groups) {
    const [first, last] = [rows[0], rows.at(-1)];
    if (!first || !last) continue;
    const [from, to] = [first.offsetTop, last.offsetTop + last.offsetHeight];
    const spare = box.clientHeight - (to - from);
    if (spare >= 0 || first === last) top = Math.min(Math.max(top, to - box.clientHeight), from);
  }
  // The top row is shown whole or not at all.
  const rows = [...box.children] as HTMLElement[];
  const whole = rows.find((row) => row.offsetTop >= top - 1);
  if (top !== box.scrollTop) box.scrollTop = top > 4 && whole ? whole.offsetTop : 0;
}

/** Runs before the next paint when an input changes, and whenever the box changes size. */
export function useReveal(
  box: { current: HTMLElement | null },
  show: (box: HTMLElement) => void,
  inputs: unknown[],
): void {
  const { surroundings } = useStage();
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    // An observer reports once at the start, after layout, so nothing here forces one.
    const sizes = new surroundings.view.ResizeObserver(() => show(element));
    sizes.observe(element);
    return () => sizes.disconnect();
  }, inputs);
}
