import type { FunctionComponent } from "preact";
import { useStage } from "../model/stage.js";
import type { PanelName } from "../settings/settings.js";
import { ArraysPanel } from "./arrays.js";
import { CodePanel } from "./code.js";
import { Lagging } from "./lagging.js";
import { SolutionsPanel } from "./solutions.js";
import { StackPanel } from "./stack.js";
import { TreePanel } from "./tree.js";

const CONTENTS: Record<PanelName, FunctionComponent> = {
  code: CodePanel,
  arrays: ArraysPanel,
  stack: StackPanel,
  tree: TreePanel,
  solutions: SolutionsPanel,
};

/** The panels that read only the facts of the step, and never the source. */
const OF_THE_MOMENT: PanelName[] = ["code", "stack", "arrays"];

/** Each panel gets a box whose size does not depend on what it holds. */
export function Panels({ names }: { names: PanelName[] }) {
  const words = useStage().words.value;
  return (
    <div class="panels" data-count={names.length}>
      {names.map((name) => {
        const Content = CONTENTS[name];
        return (
          // biome-ignore lint/a11y/useSemanticElements: a panel is no set of form fields
          <div key={name} class={`panel ${name}`} part={name} role="group" aria-label={words.panels[name]}>
            {OF_THE_MOMENT.includes(name) ? (
              <Lagging>
                <Content />
              </Lagging>
            ) : (
              <Content />
            )}
          </div>
        );
      })}
    </div>
  );
}
