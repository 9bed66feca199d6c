import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  nodes: readonly ChildNode[];
  /** The page's, since the element's own text around it may be marked as English. */
  lang: string;
  class?: string;
}

/** Shows some of the element's children. They are assigned by hand, which leaves the author's markup untouched. */
export function Slot({ nodes, lang, class: name }: Props) {
  const slot = useRef<HTMLSlotElement>(null);
  useLayoutEffect(
    () =>
      slot.current?.assign(...(nodes.filter(({ nodeType }) => nodeType !== Node.COMMENT_NODE) as Element[])),
    [nodes],
  );
  return <slot ref={slot} class={name} lang={lang} />;
}
