// The controls that a program's pane and a log's have in common.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button, Select } from "../../toolkit.js";

/** A select with its label before it. */
export function InlineSelect<T>(props: Parameters<typeof Select<T>>[0]) {
  return (
    <span class="choice">
      <span aria-hidden="true">{props.label}</span>
      <Select {...props} />
    </span>
  );
}

interface FileProps {
  onOpen(file: File): void;
  class?: string;
  children: ComponentChildren;
}

export function FileButton({ onOpen, ...rest }: FileProps) {
  const chooser = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) onOpen(input.files[0]);
    // Otherwise choosing the same file again, after a new run, would go unnoticed.
    input.value = "";
  };
  return (
    <>
      <Button onClick={() => chooser.current?.click()} {...rest} />
      <input type="file" hidden ref={chooser} onChange={open} />
    </>
  );
}

/** Gives a listener for both `dragover` and `drop`. */
export const takingFiles = (onOpen: (file: File) => void) => (event: DragEvent) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (event.type === "drop" && file) onOpen(file);
};

export function Waiting({ label, share }: { label: string; share?: number }) {
  return (
    <p class="row waiting-for">
      <progress aria-label={label} value={share} />
      {label}
    </p>
  );
}
