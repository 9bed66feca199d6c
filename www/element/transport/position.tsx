import { useComputed } from "@preact/signals";
import { INSTANTLY_MEASURED } from "../model/duties.js";
import { useStage } from "../model/stage.js";
import { attempt, Complaint, explain } from "../settings/problems.js";
import { asLanguageWrites, readStep } from "../settings/typed.js";
import { Button, TextField } from "../widgets/fields.js";

/** The step, which can be typed over, and how many there are. */
export function Position() {
  const { player, words, settings } = useStage();
  const { number, controls } = words.value;
  const steps = player.whole.value?.steps;
  const isMeasuring = useComputed(() => player.tasks.running.value.some(({ kind }) => kind === "measuring"));
  const goTo = (text: string) => {
    const step = attempt(() => readStep("step", asLanguageWrites(text, number)));
    if (step instanceof Complaint) player.notice.value = explain(step.problem, words.value);
    else player.jump(step);
  };
  const total = () => {
    if (steps !== undefined) return `/ ${number(steps)}`;
    if (player.source.value.openEnded) return controls.openEnded;
    if (isMeasuring.value) return "/ …";
    return (
      <Button class="link" onClick={() => player.measure()}>
        {controls.measure}
      </Button>
    );
  };
  // Where the length arrives late, it must not resize the field.
  const digits =
    settings.value.n <= INSTANTLY_MEASURED && steps !== undefined && steps < 1e6
      ? number(steps).length
      : undefined;
  return (
    <div class={digits ? "position" : "position long"} style={{ "--digits": digits ?? 0 }}>
      <TextField
        label={controls.step}
        inputMode="numeric"
        value={number(player.step.value)}
        onFocus={() => player.pause()}
        onEnter={goTo}
      />
      <span>{total()}</span>
    </div>
  );
}
