// My solver: run a program, or check another language's log or answers.

import { computed } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { MissingFile } from "../../solver/sibling.js";
import { Button, useSignalFor } from "../../toolkit.js";
import { kept } from "../state/kept.js";
import { words } from "../state/words.js";
import { takingFiles, Waiting } from "./controls.js";
import { openFile, startersOf } from "./draft.js";
import { ProgramPane } from "./editor.js";
import { LogPane } from "./log-pane.js";
import { lineAt, Results } from "./results.js";
import { loadWorkbench, pictureOf, run, workbench } from "./run.js";

const TABS = ["programTab", "otherTab"] as const;
const tab = kept<(typeof TABS)[number]>("solver tab", "programTab");

const onDrag = takingFiles(openFile);

function Workbench() {
  const [say, loaded, now] = [words.value.solver, workbench.value, run.value];
  const picture = pictureOf(now);
  const step = useSignalFor(0, [picture]);
  const line = useMemo(() => computed(() => lineAt(picture, step.value)), [step]);
  useEffect(() => void loadWorkbench(), []);
  if (!loaded) return <Waiting label={say.progress.editor} />;
  if (loaded instanceof MissingFile) {
    return (
      <div class="introduction">
        <p role="alert">{say.missingFile(loaded)}</p>
        <Button onClick={loadWorkbench}>{say.tryAgain}</Button>
      </div>
    );
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a file can also be opened by its button
    <div class="workbench" onDragOver={onDrag} onDrop={onDrag}>
      <ProgramPane workbench={loaded} line={line} />
      <Results step={step} starters={startersOf(loaded.STARTERS)} />
    </div>
  );
}

export function MySolver() {
  const say = words.value.solver;
  const choose = (name: (typeof TABS)[number]) => {
    tab.value = name;
  };
  return (
    <div class={`sheet-view solver ${tab.value === "programTab" ? "with-program" : ""}`}>
      <nav class="view-tabs" aria-label={say.tabs}>
        {TABS.map((name) => (
          <Button key={name} aria-current={name === tab.value && "page"} onClick={() => choose(name)}>
            {say[name]}
          </Button>
        ))}
      </nav>
      {tab.value === "programTab" ? <Workbench /> : <LogPane />}
    </div>
  );
}
