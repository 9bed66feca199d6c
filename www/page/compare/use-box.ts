import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** An element's size in CSS pixels, which is nothing until it has been laid out. */
export function useBox<T extends HTMLElement>() {
  const ref = useRef<T>(null);
  const box = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current as T;
    const sizes = new ResizeObserver(() => {
      box.value = { width: element.clientWidth, height: element.clientHeight };
    });
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [box]);
  return { ref, box };
}
