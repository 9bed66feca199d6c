// Other languages: a log or answers on one side, and the verdict on the other.

import type { Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { MAX_LOG_N } from "../../checker/check.js";
import { Button, range } from "../../toolkit.js";
import { words } from "../state/words.js";
import { FileButton, InlineSelect, takingFiles } from "./controls.js";
import { LogBox } from "./log-box.js";
import { base, enter, enterFile, output, size } from "./log-entry.js";
import { LogResults } from "./log-results.js";

const onDrag = takingFiles(enterFile);

function Tools() {
  const say = words.value.log;
  return (
    <div class="row">
      <FileButton onOpen={enterFile}>{say.open}</FileButton>
      <Button isIdle={output.value === ""} onClick={() => enter("")}>
        {say.clear}
      </Button>
    </div>
  );
}

/** A number that is taken from the log unless the student chooses it. */
function Choice<T extends number>({
  label,
  chosen,
  values,
}: {
  label: string;
  chosen: Signal<T | null>;
  values: T[];
}) {
  const choices = values.map((value) => [value, String(value)] as const);
  const choose = (value: T | null) => {
    chosen.value = value;
  };
  return (
    <InlineSelect
      label={label}
      value={chosen.value}
      choices={[[null, words.value.log.detect], ...choices]}
      onChange={choose}
    />
  );
}

export function LogPane() {
  // A file dropped beside the box would otherwise replace the page.
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div class="workbench log-pane">
      <div class="program">
        <Tools />
        <LogBox />
        <div class="row">
          <Choice
            label={words.value.log.size}
            chosen={size}
            values={range(MAX_LOG_N).map((index) => index + 1)}
          />
          <Choice label={words.value.log.base} chosen={base} values={[0, 1]} />
        </div>
      </div>
      <LogResults />
    </div>
  );
}
