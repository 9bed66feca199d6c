// Handing text and files to the reader.

import type { Words } from "../../words/en/index.js";

/** Starts a download, and says as much as can be known of it. A sandbox drops one without a sign. */
export function download(file: string, content: Blob, { controls }: Words): string {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return (window === top ? controls.saving : controls.savingInSandbox)({ file });
}

/** The older way, which a frame may use without the clipboard permission. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

/**
 * Whether the text reached the clipboard. Call it within the click: Safari lets text arrive later only
 * if it is promised at once. It rejects if the promised text does.
 */
export async function copy(text: string | Promise<string>): Promise<boolean> {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else
      await navigator.clipboard.write([
        new ClipboardItem({ "text/plain": text.then((whole) => new Blob([whole], { type: "text/plain" })) }),
      ]);
    return true;
  } catch {
    return copyByCommand(await text);
  }
}
