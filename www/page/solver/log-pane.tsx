// Other languages: a log or answers on one side, and the verdict on the other.

import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_LOG_N } from "../../checker/check.js";
import { Button, range, Select } from "../../toolkit.js";
import { words } from "../state/words.js";
import { LogBox } from "./log-box.js";
import { base, enter, enterFile, output, size } from "./log-entry.js";
import { LogResults } from "./log-results.js";

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (event.type === "drop" && file) enterFile(file);
}

function Tools() {
  const say = words.value.log;
  const picker = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) enterFile(input.files[0]);
    // Otherwise choosing the same file again, after a new run, would go unnoticed.
    input.value = "";
  };
  return (
    <div class="row">
      <Button onClick={() => picker.current?.click()}>{say.open}</Button>
      <input type="file" hidden ref={picker} onChange={open} />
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
    <span class="choice">
      <span aria-hidden="true">{label}</span>
      <Select
        label={label}
        value={chosen.value}
        choices={[[null, words.value.log.detect], ...choices]}
        onChange={choose}
      />
    </span>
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
