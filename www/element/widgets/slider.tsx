import { useRef } from "preact/hooks";

/** CSS pixels that a finger moves sideways before it is taken to be sliding, not scrolling. */
const SLOP = 6;

interface Props {
  label: string;
  min: number;
  max: number;
  value: number;
  /** The value in words. */
  text: string;
  onSlide(value: number): void;
  onHold?(isHeld: boolean): void;
  onKeyDown?(event: KeyboardEvent): void;
}

/** A range input that a scroll which happens to start on it does not move. */
export function Slider({ label, min, max, value, text, onSlide, onHold, onKeyDown }: Props) {
  /** A touch that may yet turn out to be a scroll, and the value that it would set. */
  const touch = useRef<{ x: number; value?: number } | null>(null);
  const commit = () => {
    const wanted = touch.current?.value;
    touch.current = null;
    if (wanted !== undefined) onSlide(wanted);
  };
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={text}
      min={min}
      max={max}
      value={value}
      style={{ "--share": max > min ? (value - min) / (max - min) : 0 }}
      onPointerDown={({ pointerType, clientX }) => {
        touch.current = pointerType === "touch" ? { x: clientX } : null;
        onHold?.(true);
      }}
      onInput={({ currentTarget: input }) => {
        if (!touch.current) return onSlide(input.valueAsNumber);
        touch.current.value = input.valueAsNumber;
        input.valueAsNumber = value;
      }}
      onPointerMove={({ clientX }) => touch.current && Math.abs(clientX - touch.current.x) > SLOP && commit()}
      onPointerUp={() => {
        commit();
        onHold?.(false);
      }}
      onPointerCancel={() => onHold?.(false)}
      onKeyDown={(event) => {
        touch.current = null;
        onKeyDown?.(event);
      }}
    />
  );
}
