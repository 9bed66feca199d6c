// What the algorithm or the bug is, and where to go next.

import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Button, Icon, isSame, type Setup, Source, setupOf } from "../../toolkit.js";
import { focusBoard } from "../keys.js";
import { isSmall } from "../state/screen.js";
import { board, changeSearch, configure, settings } from "../state/state.js";
import { boardWords, words } from "../state/words.js";
import { ArticleLink } from "../widgets/article-link.js";

/** The first step at which the buggy search and the sound one part ways, if they ever do. */
function firstWrongStep(setup: Setup): number | undefined {
  const pair = [Source.search(setup), Source.search({ ...setup, mistake: null })];
  try {
    for (let step = 1; ; step++) {
      const [buggy, sound] = pair.map(
        (source) => source.turn({ to: "step", value: step }) === "arrived" && source.snapshot().event,
      );
      if (!isSame(buggy, sound)) return step;
      if (!buggy) return undefined;
    }
  } finally {
    for (const source of pair) source.free();
  }
}

function Bug({ setup, effect }: { setup: Setup; effect: string }) {
  const { watch } = words.value;
  const step = useMemo(() => firstWrongStep(setup), [setup.n, setup.mistake]);
  const show = () => {
    board.peek().pause();
    configure({ start: 0, end: null, step });
  };
  return (
    <p class="bug-note">
      {effect}{" "}
      {step ? (
        <Button class="link" onClick={show}>
          {watch.firstWrongStep}
        </Button>
      ) : (
        watch.bugIsHarmless
      )}
    </p>
  );
}

export function About() {
  const { algorithm, mistake, panels } = settings.value;
  if (mistake) {
    // On a phone, an open panel needs the room.
    const effect = isSmall.value && panels.length ? "" : words.value.mistakeEffects[mistake];
    return <Bug setup={setupOf(settings.value)} effect={effect} />;
  }
  if (panels.length) return null;
  const [{ idea, cost }, { marks }] = [words.value.algorithms[algorithm], boardWords.value.help];
  return (
    <div class="about">
      <p class="idea">{idea}</p>
      <p>{cost}</p>
      <ul class="note">
        {[marks.safe, marks.lines, marks.pointer].map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <ArticleLink />
    </div>
  );
}

/** Once four queens are solved, the famous eight. Its room is kept, so that nothing moves when it comes. */
export function Offer() {
  const isSolved = useComputed(() => board.value.snapshot().solutions > 0);
  const { n, mistake, queens } = settings.value;
  if (n !== 4 || mistake || queens) return null;
  const accept = () => {
    changeSearch({ n: 8, pins: [], speed: 10, breakpoint: "solutions", autoplay: true });
    focusBoard();
  };
  return (
    <Button class={isSolved.value ? "primary offer" : "primary offer waiting"} onClick={accept}>
      {words.value.watch.offer}
      <Icon icon="forward" />
    </Button>
  );
}
