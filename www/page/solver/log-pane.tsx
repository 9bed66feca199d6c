// Other languages: a log or answers on one side, and the verdict on the other.

import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_LOG_N } from "../../checker/check.js";
import { Button, range, Select } from "../../toolkit.js";
import { words } from "../state/words.js";
import { base, enter, enterFile, entry, LONGEST_SHOWN, output, size } from "./log-entry.js";
import { LogResults } from "./log-results.js";

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (event.type === "drop" && file) enterFile(file);
}

/** A log is one run, so pasting several lines replaces what was there. */
function onPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  const text = event.clipboardData?.getData("text") ?? "";
  if (text.length > LONGEST_SHOWN) {
    event.preventDefault();
    enter(text);
  } else if (text.trim().includes("\n")) {
    // The browser's own paste can be undone.
    event.currentTarget.select();
  }
}

function Box() {
  const say = words.value.log;
  const { text, fileName } = entry.value;
  if (output.value === null || (text !== null && text.length <= LONGEST_SHOWN)) {
    return (
      <textarea
        class="log-box"
        aria-label={say.box}
        placeholder={say.placeholder}
        spellcheck={false}
        wrap="off"
        value={text ?? ""}
        onInput={({ currentTarget }) => enter(currentTarget.value)}
        onPaste={onPaste}
      />
    );
  }
  const held = fileName === undefined ? say.heldPaste : say.heldFile({ name: fileName });
  // It stays the same box, so that it keeps the focus and takes the next paste.
  return (
    <textarea
      class="log-box held"
      aria-label={say.box}
      readOnly
      value={text === null ? `${held}\n${say.notKept}` : held}
      onPaste={(event) => enter(event.clipboardData?.getData("text") ?? "")}
    />
  );
}

function Tools() {
  const say = words.value.log;
  const picker = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) enterFile(input.files[0]);
    // Otherwise choosing the same file again, after a new run, would go unnoticed.
    input.value = "";
  };
  const sizes = range(MAX_LOG_N).map((index) => [index + 1, say.sizeOf({ n: index + 1 })] as const);
  const bases = ([0, 1] as const).map((base) => [base, say.baseOf({ base })] as const);
  return (
    <div class="row">
      <Button onClick={() => picker.current?.click()}>{say.open}</Button>
      <input type="file" hidden ref={picker} onChange={open} />
      <Select
        label={say.size}
        value={size.value}
        choices={[[null, say.sizeFromLog], ...sizes]}
        onChange={(n) => {
          size.value = n;
        }}
      />
      <Select
        label={say.base}
        value={base.value}
        choices={[[null, say.baseFromLog], ...bases]}
        onChange={(from) => {
          base.value = from;
        }}
      />
      <Button isIdle={output.value === ""} onClick={() => enter("")}>
        {say.clear}
      </Button>
    </div>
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
        <Box />
      </div>
      <LogResults />
    </div>
  );
}
