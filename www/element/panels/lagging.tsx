import { computed, effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Stage, StageContext, useStage } from "../model/stage.js";

/** Up to this size, every panel is quick enough to change in the same frame as the board. */
const PROMPT_SIZE = 10;
/** Milliseconds between the turns of two panels. */
const TURN = 20;

const factsOf = ({ moment, setup, settings, names }: Stage) => ({
  moment: moment.value,
  setup: setup.value,
  settings: settings.value,
  names: names.value,
});

/** On a large board, gives its children each step a little after the board has shown it, so that no frame has to draw everything. */
export function Lagging({ turn, children }: { turn: number; children: ComponentChildren }) {
  const stage = useStage();
  const [latest, shown] = useMemo(() => {
    const latest = computed(() => factsOf(stage));
    return [latest, signal(latest.peek())] as const;
  }, [stage]);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const catchUp = () => {
      timer = undefined;
      shown.value = latest.peek();
    };
    const stop = effect(() => {
      if (latest.value.settings.n <= PROMPT_SIZE) shown.value = latest.value;
      else timer ??= setTimeout(catchUp, turn * TURN);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [latest, turn]);
  const lagging = useMemo(
    (): Stage => ({
      ...stage,
      moment: computed(() => shown.value.moment),
      setup: computed(() => shown.value.setup),
      settings: computed(() => shown.value.settings),
      names: computed(() => shown.value.names),
    }),
    [stage],
  );
  return <StageContext.Provider value={lagging}>{children}</StageContext.Provider>;
}
