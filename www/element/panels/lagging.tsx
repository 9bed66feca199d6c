import { computed, effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Stage, StageContext, useStage } from "../model/stage.js";

/** Up to this size, every panel is quick enough to take a step in the same frame as the board. */
const PROMPT_SIZE = 10;

const factsOf = ({ moment, setup, settings, names }: Stage) => ({
  moment: moment.value,
  setup: setup.value,
  settings: settings.value,
  names: names.value,
});

/** Gives its children a new search, and each step on a large board, in their turn. */
export function Lagging({ children }: { children: ComponentChildren }) {
  const stage = useStage();
  const [latest, shown] = useMemo(() => {
    const latest = computed(() => factsOf(stage));
    return [latest, signal(latest.peek())] as const;
  }, [stage]);
  useLayoutEffect(() => {
    const catchUp = () => {
      shown.value = latest.peek();
    };
    const stop = effect(() => {
      const { settings, setup } = latest.value;
      const isQuick = settings.n <= PROMPT_SIZE && setup === shown.peek().setup;
      if (isQuick && !stage.turns.isBusy) catchUp();
      else stage.turns.add(catchUp);
    });
    return () => {
      stop();
      stage.turns.delete(catchUp);
    };
  }, [latest]);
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
