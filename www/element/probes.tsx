// Unseen elements that report on the styles: a canvas cannot read CSS, and CSS has no event for a change.

import { useLayoutEffect, useRef } from "preact/hooks";
import { INKS } from "../engine/definitions.js";
import type { Palette } from "../engine/painter.js";
import { useStage } from "./model/stage.js";
import { isSame } from "./settings/settle.js";

/** It carries a colour as well as `color` does, and extensions that darken a page leave it alone. */
const CARRIER = "columnRuleColor";

export function InkProbes() {
  const { surroundings, paints, dark, settings } = useStage();
  const inks = useRef<HTMLDivElement>(null);
  const readPaints = () => {
    const styles = [...(inks.current?.children ?? [])].map((probe) => getComputedStyle(probe));
    const palette = Object.fromEntries(INKS.map((ink, index) => [ink, styles[index]?.[CARRIER]])) as Palette;
    const read = { palette, font: styles[0]?.fontFamily ?? "" };
    if (!isSame(read, paints.peek())) paints.value = read;
  };
  useLayoutEffect(readPaints, [
    dark.value,
    surroundings.colours.value,
    settings.value.theme,
    surroundings.zooms.value,
  ]);
  // A web font keeps its name as it arrives, but what was drawn without it must be drawn again.
  useLayoutEffect(() => {
    paints.value = null;
    readPaints();
  }, [surroundings.lettering.value]);

  return (
    <div class="inks" ref={inks} onTransitionEnd={readPaints}>
      {INKS.map((ink) => (
        <i key={ink} style={{ [CARRIER]: `var(--${ink})` }} />
      ))}
    </div>
  );
}

/** These stand outside the root, where they have the host's own colour and height. */
export function HostProbes() {
  const { surroundings, element, settings } = useStage();
  const { fill } = settings.value;
  const ruler = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // It is asked only with `fill`, since the height may be given at the same moment.
    surroundings.hasHeight.value = true;
    if (!fill) return;
    const sizes = new surroundings.view.ResizeObserver(() => {
      if (element.clientWidth) surroundings.hasHeight.value = Boolean(ruler.current?.clientHeight);
    });
    if (ruler.current) sizes.observe(ruler.current);
    return () => sizes.disconnect();
  }, [surroundings, element, fill]);
  return (
    <>
      <div class="sizer" />
      <div class="ruler" ref={ruler} onTransitionEnd={() => surroundings.readStyles()} />
    </>
  );
}
