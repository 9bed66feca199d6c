import { useLayoutEffect, useRef } from "preact/hooks";

/** Shows some of the element's children. They are assigned by hand, which leaves the author's markup untouched. */
export function Slot({ nodes, class: name }: { nodes: readonly ChildNode[]; class?: string }) {
  const slot = useRef<HTMLSlotElement>(null);
  useLayoutEffect(
    () =>
      slot.current?.assign(...(nodes.filter(({ nodeType }) => nodeType !== Node.COMMENT_NODE) as Element[])),
    [nodes],
  );
  return <slot ref={slot} class={name} />;
}
