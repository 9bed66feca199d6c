import { Button } from "../../toolkit.js";
import type { View } from "../state/link.js";
import { goTo, view } from "../state/state.js";
import { words } from "../state/words.js";

/** The views under each tab of the header. */
export const TABS = {
  watch: ["watch"],
  learn: ["lesson"],
  practise: ["try", "predict", "worksheet"],
  compare: ["race", "growth"],
  solver: ["check"],
} satisfies Record<string, View[]>;

/** The views that share a tab with the open one. */
export function ViewTabs() {
  const siblings = Object.values<View[]>(TABS).find((views) => views.includes(view.value)) ?? [];
  return (
    <div class="view-tabs">
      {siblings.map((name) => (
        <Button key={name} aria-current={name === view.value && "page"} onClick={() => goTo({ view: name })}>
          {words.value.page.views[name]}
        </Button>
      ))}
    </div>
  );
}
