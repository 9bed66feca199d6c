// Sharing a range as a GIF. The preview is painted by the code that paints its frames.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button, IconButton, unlessAborted, useOwned, useResult, useSignalFor } from "../../../toolkit.js";
import { boardWords, words } from "../../state/words.js";
import { type Draft, fileName, isDarkTheme } from "../draft.js";
import { Pick, RangeFields, save, ThemeField, Tick } from "../fields.js";
import { Layout } from "../layout.js";
import { makeGif } from "./gif.js";
import { framePainter } from "./gif-frame.js";
import { delayOf, GIF_SIZES, GIF_SPEEDS, type GifPlan, planGif } from "./gif-plan.js";
import { lookOf } from "./look.js";
import { hasTree, isRanged, spanOf } from "./span.js";

function describe(plan: GifPlan): string {
  const { everyStep, thinned } = words.value.share;
  return (plan.stride > 1 ? thinned : everyStep)({ ...plan, count: plan.steps.length });
}

/** Until it is played it rests on the last frame, unless that is a long seek away. */
function Frames({ draft, plan }: { draft: Draft; plan: GifPlan }) {
  const { controls } = boardWords.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [frame, isPlaying] = [
    useSignalFor(plan.stride > 1 ? 0 : plan.steps.length - 1, [plan]),
    useSignalFor(false, [plan]),
  ];
  const source = useOwned(() => draft.subject.source.fork(), [plan]);
  const { paint } = useOwned(() => framePainter(plan, lookOf(draft)), [plan, isDarkTheme(draft)]);
  const [index, count] = [frame.value, plan.steps.length];
  const step = plan.steps[index] as number;
  const painted = useResult(
    async (task) => {
      await source.reach({ to: "step", value: step }, task);
      const pen = canvas.current?.getContext("2d");
      if (pen) paint(pen, source);
      return source.snapshot();
    },
    [paint, step],
    [draft.tasks, "seeking"],
  );
  useLayoutEffect(() => {
    if (!isPlaying.value || !painted) return;
    const turn = () => {
      frame.value = (index + 1) % count;
    };
    const timer = setTimeout(turn, delayOf(plan, painted));
    return () => clearTimeout(timer);
  }, [isPlaying.value, painted]);
  const action = isPlaying.value ? "pause" : "play";
  const toggle = () => {
    isPlaying.value = !isPlaying.value;
    if (isPlaying.value && index === count - 1) frame.value = 0;
  };
  const turnBy = (frames: number) => () => {
    isPlaying.value = false;
    frame.value = (index + frames + count) % count;
  };
  return (
    <>
      <canvas
        ref={canvas}
        width={plan.width}
        height={plan.height}
        role="img"
        aria-label={controls.atStep({ step })}
      />
      <div class="row">
        <IconButton icon="back" label={controls.back} onClick={turnBy(-1)} />
        <IconButton icon={action} label={controls[action]} onClick={toggle} />
        <IconButton icon="forward" label={controls.forward} onClick={turnBy(1)} />
      </div>
    </>
  );
}

async function saveGif(draft: Draft, plan: GifPlan): Promise<void> {
  const { subject, tasks, exporting, outcome } = draft;
  const { share } = words.peek();
  outcome.value = "";
  const gif = await unlessAborted(
    tasks.run(exporting, "drawing", (task) => makeGif(subject.source, plan, lookOf(draft), task)),
  );
  if (gif) {
    const { file, steps } = gif;
    save(draft, fileName(draft, `-steps-${steps[0]}-${steps.at(-1)}.gif`), file);
    outcome.value += ` ${share.gifSize({ count: steps.length, kilobytes: Math.ceil(file.size / 1000) })}`;
  } else {
    outcome.value = share.cancelled;
  }
}

export function GifPane({ draft }: { draft: Draft }) {
  const { share } = words.value;
  const { subject, choices, range, tasks, exporting } = draft;
  const { size, speed, withCaption, withTree } = choices;
  const lacksRange = isRanged(draft) && !range.steps;
  const span = useResult(
    !lacksRange && ((task) => spanOf(draft, task)),
    [choices.from, choices.to],
    [tasks, "finding"],
  );
  const plan = useMemo(
    () => span && planGif({ ...span, n: subject.shown.n, size, speed, withCaption, withTree }),
    [span, size, speed, withCaption, withTree],
  );
  const isBusy = tasks.running.value.length > 0 && exporting.busy;
  const options = (
    <>
      {!subject.isPosition && <RangeFields draft={draft} blank={isRanged(draft) ? undefined : span} />}
      <div class="pair">
        <Pick
          draft={draft}
          name="size"
          label={share.boardWidth}
          choices={GIF_SIZES.map((count) => [count, share.pixels({ count })])}
        />
        <Pick
          draft={draft}
          name="speed"
          label={share.frameRate}
          choices={GIF_SPEEDS.map((count) => [count, `${count}`])}
        />
        <ThemeField draft={draft} />
      </div>
      <div class="row ticks">
        <Tick draft={draft} name="withCaption" label={share.withCaption} />
        {hasTree(draft) && <Tick draft={draft} name="withTree" label={share.withTree} />}
      </div>
    </>
  );
  return (
    <Layout
      draft={draft}
      preview={plan && <Frames draft={draft} plan={plan} />}
      summary={plan ? describe(plan) : ""}
      options={options}
    >
      <div class="row">
        <Button
          class="primary"
          isIdle={!plan || isBusy}
          onClick={({ detail }) => plan && detail < 2 && saveGif(draft, plan)}
        >
          {share.saveGif}
        </Button>
      </div>
    </Layout>
  );
}
