import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type NQueensElement, unlessAborted } from "../../toolkit.js";
import { isBack, recall, remember } from "../state/kept.js";

function stateOf({ stop, destination, paused, speed, breakpoint }: NQueensElement) {
  return { stop, step: destination, paused, pacing: { speed, breakpoint } };
}

/** A link names only the slide. This brings a reload back to where the reader had stepped or played from it. */
export function useResume(ref: RefObject<NQueensElement | null>): void {
  useLayoutEffect(() => {
    const board = ref.current as NQueensElement;
    const left = recall<ReturnType<typeof stateOf>>("lesson");
    remember("lesson", null);
    if (isBack() && left?.stop === board.stop) {
      board.ready.then(() => {
        Object.assign(board, left.pacing);
        unlessAborted(board.seek(left.step));
        if (!left.paused) board.play();
      });
    }
    const note = () => remember("lesson", stateOf(board));
    addEventListener("pagehide", note);
    return () => removeEventListener("pagehide", note);
  }, []);
}
