import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icons.js";

/** A button that opens a small box. Escape, a press elsewhere, or a press on a `menu-item` closes it. */
export function Menu({
  label,
  class: name = "",
  children,
}: {
  label: string;
  class?: string;
  children: ComponentChildren;
}) {
  const isOpen = useSignal(false);
  const [menu, opener] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  const toggle = () => {
    isOpen.value = !isOpen.value;
  };
  const close = () => {
    isOpen.value = false;
    opener.current?.focus();
  };
  useLayoutEffect(() => {
    const element = menu.current;
    if (!isOpen.value || !element) return;
    const listening = new AbortController();
    const listen = <E extends Event>(target: EventTarget, type: string, listener: (event: E) => unknown) =>
      target.addEventListener(type, listener as EventListener, { signal: listening.signal });
    const closeIfElsewhere = (event: Event) => {
      if (!event.composedPath().includes(element)) isOpen.value = false;
    };
    listen(element.ownerDocument, "pointerdown", closeIfElsewhere);
    listen(element.getRootNode(), "focusin", closeIfElsewhere);
    listen(element, "click", ({ target }) => (target as Element).closest(".menu-item") && close());
    listen(element, "keydown", (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      close();
    });
    return () => listening.abort();
  }, [isOpen.value]);
  return (
    <div class={`menu ${name}`} ref={menu}>
      <button type="button" class="quiet" ref={opener} aria-expanded={isOpen.value} onClick={toggle}>
        {label}
        <Icon icon="down" />
      </button>
      {isOpen.value && <div class="menu-box">{children}</div>}
    </div>
  );
}

export function MenuItem({
  label,
  shortcut,
  onClick,
}: {
  label: string;
  shortcut?: string;
  onClick(): void;
}) {
  return (
    <button type="button" class="menu-item" onClick={onClick}>
      {label}
      {shortcut && (
        <span class="shortcut" aria-hidden="true">
          {shortcut}
        </span>
      )}
    </button>
  );
}
