import { useRef } from "preact/hooks";
import { Button } from "../toolkit.js";
import { focusBoard } from "./keys.js";
import { SettingsMenu } from "./settings-menu.js";
import { ShareButton } from "./share/index.js";
import type { View } from "./state/link.js";
import { goTo, view } from "./state/state.js";
import { words } from "./state/words.js";
import { TABS } from "./widgets/view-tabs.js";

function present({ currentTarget }: MouseEvent): void {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
  // Where no board takes the focus, it would keep the header on screen.
  (currentTarget as HTMLElement).blur();
  focusBoard();
}

export function Header() {
  const { page } = words.value;
  /** Latest first, so that a tab opens at the view where it was left. */
  const visited = useRef<View[]>([]);
  const open = (views: View[], { detail: clicks }: MouseEvent) => {
    visited.current = [view.peek(), ...visited.current.filter((name) => name !== view.peek())];
    goTo({ view: visited.current.find((name) => views.includes(name)) ?? views[0] });
    if (clicks) setTimeout(focusBoard);
  };
  return (
    <header class="masthead">
      <h1>Queenstep</h1>
      <nav aria-label={page.activities}>
        {(Object.entries(TABS) as [keyof typeof TABS, View[]][]).map(([tab, views]) => (
          <Button
            key={tab}
            aria-current={views.includes(view.value) && "page"}
            onClick={(event) => open(views, event)}
          >
            {page.tabs[tab]}
          </Button>
        ))}
      </nav>
      <div class="tools">
        <SettingsMenu />
        {document.fullscreenEnabled && (
          <Button class="quiet present" onClick={present}>
            {page.present}
          </Button>
        )}
        <ShareButton />
      </div>
    </header>
  );
}
