import { Button, type PanelName } from "../../toolkit.js";
import { focusBoard } from "../keys.js";
import { isSmall } from "../state/screen.js";
import { configure, settings } from "../state/state.js";
import { boardWords, words } from "../state/words.js";

const ORDER: PanelName[] = ["tree", "code", "stack", "arrays", "solutions"];

export function PanelToggles() {
  const open = settings.value.panels;
  const toggle = (name: PanelName, { detail: clicks }: MouseEvent) => {
    const others = open.filter((other) => other !== name);
    configure({ panels: open.includes(name) ? others : isSmall.peek() ? [name] : [...others, name] });
    if (clicks) focusBoard();
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are no form fields
    <div class="toggles" role="group" aria-label={words.value.page.panels}>
      {ORDER.map((name) => (
        <Button
          key={name}
          class="quiet"
          aria-pressed={open.includes(name)}
          onClick={(event) => toggle(name, event)}
        >
          {boardWords.value.panels[name]}
        </Button>
      ))}
    </div>
  );
}
