// The text box, with the line numbers that a verdict refers to.

import { useRef } from "preact/hooks";
import { range } from "../../toolkit.js";
import { words } from "../state/words.js";
import { enter, entry, output } from "./log-entry.js";

/** A text box with more characters than this makes the whole page slow. */
const LONGEST_SHOWN = 50_000;

/** A log is one run, so pasting several lines replaces what was there. */
function onPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  const text = event.clipboardData?.getData("text") ?? "";
  if (text === "") return;
  if (text.length > LONGEST_SHOWN || event.currentTarget.readOnly) {
    event.preventDefault();
    enter(text);
  } else if (text.trim().includes("\n")) {
    // The browser's own paste can be undone.
    event.currentTarget.select();
  }
}

/** What the box says in place of output that is too long for it. */
function standIn(): string | null {
  const say = words.value.log;
  const { text, fileName } = entry.value;
  if (output.value === null || (text !== null && text.length <= LONGEST_SHOWN)) return null;
  const held = fileName === undefined ? say.heldPaste : say.heldFile({ name: fileName });
  return text === null ? `${held}\n${say.notKept}` : held;
}

export function LogBox() {
  const say = words.value.log;
  const gutter = useRef<HTMLPreElement>(null);
  const held = standIn();
  const text = held ?? entry.value.text ?? "";
  const numbers = held || !text ? [] : range(text.split("\n").length).map((index) => index + 1);
  return (
    <div class="log-box">
      <div aria-hidden="true">
        <pre ref={gutter}>{numbers.join("\n")}</pre>
      </div>
      <textarea
        aria-label={say.box}
        placeholder={say.placeholder}
        spellcheck={false}
        readOnly={held !== null}
        value={text}
        onInput={({ currentTarget }) => enter(currentTarget.value)}
        onPaste={onPaste}
        onScroll={({ currentTarget }) =>
          gutter.current?.style.setProperty("translate", `0 ${-currentTarget.scrollTop}px`)
        }
      />
    </div>
  );
}
