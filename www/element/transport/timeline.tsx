import { useSignal } from "@preact/signals";
import { useStage } from "../model/stage.js";
import { classes } from "../widgets/classes.js";
import { useResult } from "../widgets/hooks.js";
import { Slider } from "../widgets/slider.js";
import { useTurns } from "../widgets/turns.js";
import { solutionMarks } from "./solution-marks.js";

const COARSE_KEYS: Record<string, number> = { ArrowUp: 0.01, ArrowDown: -0.01, PageUp: 0.1, PageDown: -0.1 };
/** More than this many are drawn smaller. */
const FEW_MARKS = 20;

function SolutionMarks() {
  const { player, surroundings } = useStage();
  const [source, first, last] = [player.source.value, player.first.value, player.last.value];
  const hasLength = player.whole.value !== null && !source.openEnded && last > first;
  const isDue = useTurns(1, [source]) > 0 && surroundings.near.value && hasLength;
  const marks = useResult(isDue && ((task) => solutionMarks(source, first, last, task)), [
    source,
    first,
    last,
  ]);
  if (!marks) return null;
  const isDots = marks.kind === "dots";
  const bar = (at: number, base: number, height: number) => `M${at + 0.15} ${1 - base}h.7v${-height}h-.7z`;
  const pathOf = (shares: number[], level: number, bases: number[] = []) =>
    shares.map((share, at) => (isDots ? `M${share} ${level}h0` : bar(at, bases[at] ?? 0, share))).join("");
  return (
    <svg
      class={classes(`marks ${marks.kind}`, { many: marks.true.length + marks.false.length > FEW_MARKS })}
      viewBox={`0 0 ${isDots ? 1 : marks.true.length} 1`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {/* False claims lie higher, so that colour is not all that tells them apart. */}
      <path class="false" d={pathOf(marks.false, 0, marks.true)} />
      <path class="true" d={pathOf(marks.true, 0.5)} />
    </svg>
  );
}

export function Timeline() {
  const { player, words } = useStage();
  const [step, first, last, steps] = [
    player.step.value,
    player.first.value,
    player.last.value,
    player.whole.value?.steps,
  ];
  const destination = player.destination.value;
  const shown = typeof destination === "number" ? destination : step;
  // Until the length is known, it reaches to the next power of ten. That must not run away from a drag.
  const heldAt = useSignal<number | null>(null);
  const horizon = 10 ** Math.max(3, String((heldAt.value ?? shown) * 2).length);
  const max = steps !== undefined || Number.isFinite(player.range.value.end) ? last : Math.min(horizon, last);
  const goTo = (wanted: number) => player.jump(Math.min(Math.max(wanted, first), last));
  const { controls } = words.value;
  return (
    <div class="timeline">
      <SolutionMarks />
      <Slider
        label={controls.timeline}
        min={first}
        max={max}
        value={Math.min(Math.max(shown, first), max)}
        text={steps === undefined ? controls.atStep({ step }) : controls.atStepOf({ step, steps })}
        onSlide={goTo}
        onHold={(isHeld) => {
          heldAt.value = isHeld ? shown : null;
        }}
        onKeyDown={(event) => {
          const share = COARSE_KEYS[event.key];
          if (!share || event.defaultPrevented) return;
          event.preventDefault();
          goTo(shown + Math.ceil((max - first) * Math.abs(share)) * Math.sign(share));
        }}
      />
    </div>
  );
}
