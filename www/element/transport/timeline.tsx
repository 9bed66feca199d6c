import { useSignal } from "@preact/signals";
import { useStage } from "../model/stage.js";
import { classes } from "../widgets/classes.js";
import { useResult } from "../widgets/hooks.js";
import { Slider } from "../widgets/slider.js";
import { useTurn } from "../widgets/turn.js";
import { solutionMarks } from "./solution-marks.js";

const COARSE_KEYS: Record<string, number> = { ArrowUp: 0.01, ArrowDown: -0.01, PageUp: 0.1, PageDown: -0.1 };

function SolutionMarks() {
  const { player, surroundings } = useStage();
  const [source, first, last] = [player.source.value, player.first.value, player.last.value];
  const hasLength = player.whole.value !== null && !source.openEnded && last > first;
  const isDue = useTurn([source]) && surroundings.near.value && hasLength;
  const marks = useResult(isDue && ((task) => solutionMarks(source, first, last, task)), [
    source,
    first,
    last,
  ]);
  if (!marks) return null;
  if ("bars" in marks)
    return (
      <svg
        class="marks bars"
        viewBox={`0 0 ${marks.bars.length} 1`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path d={marks.bars.map((height, bar) => `M${bar + 0.15} 1h.7v${-height}h-.7z`).join("")} />
      </svg>
    );
  return (
    <svg
      class={classes("marks dots", { many: marks.places.length > 20 })}
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={marks.places.map((share) => `M${share} .5h0`).join("")} />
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
