import type { ComponentChildren } from "preact";
import { view } from "../state/state.js";
import { words } from "../state/words.js";

/** How far each key scrolls, in screens. */
const SCROLLS: Record<string, number> = { PageDown: 0.85, PageUp: -0.85, ArrowDown: 0.1, ArrowUp: -0.1 };

/** The keys that the page hands on are copies, for which the browser would not scroll. */
function scroll(event: KeyboardEvent): void {
  const [sheet, screens] = [event.currentTarget as HTMLElement, SCROLLS[event.key]];
  if (!screens || event.target !== sheet || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  sheet.scrollBy({ top: screens * sheet.clientHeight });
}

/** A view that is longer than the screen, and that a clicker scrolls. */
export function Scroller({ name, children }: { name: string; children: ComponentChildren }) {
  const label = words.value.page.views[view.value];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be within the keyboard's reach
    <section class={`sheet-view takes-keys ${name}`} tabIndex={0} aria-label={label} onKeyDown={scroll}>
      {children}
    </section>
  );
}
