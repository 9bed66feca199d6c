import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Changes, formatAttribute, NAMES, type NQueensElement, type Recording } from "../../toolkit.js";

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "n-queens": Record<string, unknown>;
    }
  }
}

interface Props {
  /** Each is set when it changes. In between, the reader may change it. */
  settings: Changes;
  recording?: Recording | null;
  elementRef?: RefObject<NQueensElement | null>;
  /** Listeners by the name of the element's event. */
  on?: Record<string, (board: NQueensElement) => void>;
  class?: string;
  children?: ComponentChildren;
}

/** An `<n-queens>` of a view's own. */
export function NQueens({ settings, recording = null, elementRef, on = {}, ...rest }: Props) {
  const ownRef = useRef<NQueensElement | null>(null);
  const ref = elementRef ?? ownRef;
  const given = useRef<Changes>({});
  useLayoutEffect(() => {
    const element = ref.current as NQueensElement;
    for (const name of NAMES) {
      const text = formatAttribute(name, settings[name]);
      if (text !== formatAttribute(name, given.current[name])) Object.assign(element, { [name]: text });
    }
    given.current = settings;
    if (element.recording !== recording) element.recording = recording;
  });
  const listeners = Object.entries(on).map(([type, listener]) => [
    `on${type}`,
    (event: Event) => event.target === ref.current && listener(event.target as NQueensElement),
  ]);
  return <n-queens ref={ref} {...Object.fromEntries(listeners)} {...rest} />;
}
