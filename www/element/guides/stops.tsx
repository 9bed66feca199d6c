// A guided walk through the element's own children.

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Snapshot } from "../../engine/source.js";
import { useStage } from "../model/stage.js";
import { Button } from "../widgets/fields.js";
import { Slot } from "../widgets/slot.js";

function Stop({ stop, isOpen }: { stop: HTMLElement; isOpen: boolean }) {
  const nodes = useMemo(() => [stop], [stop]);
  const lang = useStage().surroundings.language.value;
  return <Slot class={isOpen ? "stop open" : "stop"} lang={lang} nodes={nodes} />;
}

/** What `data-count` may name is among these. */
export function countsOf(snapshot: Snapshot): Record<string, unknown> {
  return { ...snapshot, boards: snapshot.solutions + snapshot.invalid };
}

function warnOfCount(name: string | undefined, counts: Record<string, unknown>): void {
  const names = Object.keys(counts).filter((name) => typeof counts[name] === "number");
  console.warn(`<n-queens>: data-count must be one of ${names.join(", ")}, not "${name}".`);
}

/** Fills each `<output data-count="placed">` and the like with that counter at the stop's own step. */
function Counts({ stop }: { stop: HTMLElement }) {
  const { named, words, markup } = useStage();
  const [snapshot, { number }] = [named.value, words.value];
  useLayoutEffect(() => {
    if (!snapshot) return;
    const counts = countsOf(snapshot);
    for (const output of stop.querySelectorAll<HTMLElement>("[data-count]")) {
      const count = counts[output.dataset.count ?? ""];
      if (typeof count !== "number") warnOfCount(output.dataset.count, counts);
      // Writing is itself a change to the children, which brings us back here.
      else if (output.textContent !== number(count)) output.textContent = number(count);
    }
  }, [snapshot, number, stop, markup.children.value]);
  return null;
}

export function Stops() {
  const { markup, settings, change, surroundings } = useStage();
  const words = useStage().words.value.stops;
  const stops = markup.stops.value;
  const { size, leading } = surroundings.lettering.value;
  const stop = Math.min(settings.value.stop, stops.length);
  return (
    <div class="stops" part="stops">
      {/* Every stop takes up its room, so the height is that of the longest. */}
      <div class="stop-texts" aria-live="polite" style={{ "--host-size": size, "--host-leading": leading }}>
        {stops.map((child, index) => (
          <Stop key={child} stop={child} isOpen={index === stop - 1} />
        ))}
      </div>
      <Counts stop={stops[stop - 1] as HTMLElement} />
      <div class="row">
        <Button isIdle={stop === 1} onClick={() => change({ stop: stop - 1 })}>
          {words.back}
        </Button>
        <Button class="primary" isIdle={stop === stops.length} onClick={() => change({ stop: stop + 1 })}>
          {words.next}
        </Button>
        <span class="note">{words.place({ stop, stops: stops.length })}</span>
      </div>
    </div>
  );
}
