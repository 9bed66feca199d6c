import { SPEEDS } from "../../player/speeds.js";
import { useStage } from "../model/stage.js";
import { rateOf } from "../settings/settings.js";
import { Slider } from "../widgets/slider.js";

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export function Speed() {
  const { settings, set, words } = useStage();
  const { controls, number } = words.value;
  const speed = rateOf(settings.value);
  const power = RAISED[Math.log10(speed)];
  const isTop = speed === Infinity;
  return (
    <div class="speed" title={controls.speed}>
      <Slider
        label={controls.speed}
        min={0}
        max={SPEEDS.length - 1}
        value={SPEEDS.findIndex((offered) => offered >= speed)}
        text={isTop ? controls.topSpeed : controls.stepsASecond({ count: speed })}
        onSlide={(index) => set({ speed: SPEEDS[index] })}
      />
      <span aria-hidden="true">
        {isTop
          ? controls.briefTopSpeed
          : controls.briefSpeed({ rate: speed >= 1000 && power ? `10${power}` : number(speed) })}
      </span>
    </div>
  );
}
