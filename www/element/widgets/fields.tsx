// Buttons and form controls. Each shows the value that it is given, and keeps none of its own but a draft.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";

type ButtonProps = Omit<ComponentProps<"button">, "onClick"> & {
  onClick(event: MouseEvent): void;
  isIdle?: boolean;
};

/** An idle button does nothing but keeps the focus, so that the keyboard does not lose its place. */
export function Button({ isIdle, onClick, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      aria-disabled={isIdle || undefined}
      onClick={(event) => isIdle || onClick(event)}
      {...rest}
    />
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
  ...rest
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
  disabled?: boolean;
  title?: string;
}) {
  return (
    <label class="check" title={rest.title}>
      <input
        type="checkbox"
        checked={checked}
        disabled={rest.disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  choices: readonly (readonly [value: T, text: string])[];
  onChange(value: T): void;
  class?: string;
  disabled?: boolean;
}

export function Select<T>({ label, value, choices, onChange, ...rest }: SelectProps<T>) {
  const choose = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }) => {
    const chosen = choices[select.selectedIndex];
    // It goes back until it is given the new value, so that a refused choice is not left showing.
    select.value = String(value);
    if (chosen) onChange(chosen[0]);
  };
  return (
    <select aria-label={label} value={String(value)} onChange={choose} {...rest}>
      {choices.map(([choice, text]) => (
        <option key={String(choice)} value={String(choice)}>
          {text}
        </option>
      ))}
    </select>
  );
}

type TextProps = Pick<
  ComponentProps<"input">,
  "inputMode" | "placeholder" | "size" | "class" | "aria-invalid"
> & {
  label: string;
  value: string;
  /** Called on Enter, or on leaving the field after typing. */
  onEnter(text: string): void;
  onFocus?(): void;
};

/** What is being typed is never overwritten by a new `value`. */
export function TextField({ label, value, onEnter, onFocus, ...rest }: TextProps) {
  const draft = useSignal<string | null>(null);
  const enter = () => {
    const text = draft.peek();
    draft.value = null;
    if (text !== null) onEnter(text);
  };
  const selectAll = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) =>
    draft.peek() === null && input.select();
  return (
    <input
      type="text"
      autocomplete="off"
      aria-label={label}
      value={draft.value ?? value}
      onFocus={(event) => {
        onFocus?.();
        selectAll(event);
      }}
      onClick={selectAll}
      onInput={({ currentTarget }) => {
        draft.value = currentTarget.value;
      }}
      onKeyDown={({ key }) => key === "Enter" && enter()}
      onBlur={enter}
      {...rest}
    />
  );
}

/** A control under its visible label. */
export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the children are the control
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}
