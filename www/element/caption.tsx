import { useComputed } from "@preact/signals";
import { type Stage, useStage } from "./model/stage.js";
import { describePosition, narrate, type Telling } from "./narration.js";
import { Fresh } from "./widgets/fresh.js";

export function tellingOf({ moment, setup, words, names }: Stage): Telling {
  return { moment: moment.value, setup: setup.value, words: words.value, names: names.value };
}

export function Caption() {
  const stage = useStage();
  const { player, detail, isPosition, words, setup } = stage;
  const sentence = useComputed(() => {
    if (detail.value === "blur") return words.value.caption.blur;
    return (isPosition.value ? describePosition : narrate)(tellingOf(stage));
  });
  // Nobody wants each step of playback read out.
  const spoken = useComputed(() => (player.playing.value ? "" : sentence.value));
  const mistake = setup.value?.mistake;
  return (
    <div class="caption">
      {mistake && (
        <p class="bug" part="bug">
          {words.value.caption.bug({ mistake: words.value.caption.mistakes[mistake] })}
        </p>
      )}
      <p class="sentence" part="sentence" aria-hidden="true">
        <Fresh text={sentence.value} />
      </p>
      <p class="unseen" role="status">
        {spoken}
      </p>
    </div>
  );
}
