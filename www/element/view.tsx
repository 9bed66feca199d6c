// Puts the element's parts together.

import { fallbackFor, wordsFor } from "../words/registry.js";
import { Board } from "./board/board.js";
import { Caption } from "./caption.js";
import { CARD_PADDING, PANELS_BESIDE, panelsOf, rowHeights } from "./geometry.js";
import { ByHand } from "./guides/by-hand.js";
import { Predict } from "./guides/predict.js";
import { Stops } from "./guides/stops.js";
import { Help } from "./help.js";
import { Message } from "./message.js";
import type { ElementMarkup } from "./model/markup.js";
import { type Stage, StageContext, useStage } from "./model/stage.js";
import { Panels } from "./panels/index.js";
import { HostProbes, InkProbes } from "./probes.js";
import { Status } from "./status.js";
import { Transport } from "./transport/transport.js";
import { classes } from "./widgets/classes.js";
import { Progress } from "./widgets/progress.js";
import { Slot } from "./widgets/slot.js";

export function View({ stage }: { stage: Stage }) {
  return (
    <StageContext.Provider value={stage}>
      <HostProbes />
      <Root />
    </StageContext.Provider>
  );
}

/** Where the element cannot run: its children as they are, and the reason. */
export function Unavailable({ markup, language }: { markup: ElementMarkup; language: string }) {
  return (
    <>
      <Slot lang={language} nodes={markup.children.value} />
      <p role="status" lang={fallbackFor(language)}>
        {wordsFor(language).notices.noWasm}
      </p>
    </>
  );
}

/** Which panels go where, and the classes and properties that the style sheet lays the figure out by. */
function layoutOf({ settings, controls, surroundings, markup, dark, isPosition, setup }: Stage) {
  const { fill, theme, activity } = settings.value;
  const { text, surface } = surroundings.colours.value;
  const panels = panelsOf(settings.value, !setup.value && !isPosition.value);
  const fills = (fill && surroundings.hasHeight.value) || surroundings.fullScreen.value;
  // Room is kept for what every stop shows, so that the height is the same at each.
  const stops = fills ? [] : markup.settingsAtStops();
  const room = Math.max(panels.length, ...stops.map((stop) => panelsOf(stop).length));
  const beside = fills ? panels.length : PANELS_BESIDE;
  const [isCard, isWalk] = [theme !== "auto", markup.stops.value.length > 0];
  const hasSide = room > 0 || (fills && (markup.asides.value.length > 0 || isWalk || activity !== "watch"));
  return {
    fills,
    isWalk,
    side: panels.slice(0, beside),
    more: room > beside ? panels.slice(beside) : null,
    kinds: classes(`root controls-${controls.value} ${activity}`, {
      dark: dark.value,
      card: isCard,
      fill: fills,
      "with-side": hasSide,
      "with-panels": panels.length > 0,
      walk: isWalk,
    }),
    style: {
      ...rowHeights(settings.value, room, stops),
      "--card-padding": `${CARD_PADDING}px`,
      "--host-text": (!isCard && text) || "initial",
      "--host-surface": (!isCard && surface) || "initial",
    },
  };
}

function Root() {
  const stage = useStage();
  const { surroundings, markup, isReady, player, words } = stage;
  const { fills, isWalk, side, more, kinds, style } = layoutOf(stage);
  const language = surroundings.language.value;
  return (
    <div class={kinds} style={style} lang={fallbackFor(language)}>
      <div class="frame">
        {fills && <Slot class="aside" lang={language} nodes={markup.asides.value} />}
        <Activity />
        <div class="side">
          <Panels names={side} />
        </div>
        <Transport />
        <Status />
        {isWalk && <Stops />}
        {more && (
          <div class="more">
            <Panels names={more} />
          </div>
        )}
        <div class="overlays">
          <Progress tasks={player.tasks} words={words.value} />
          <Message />
        </div>
        {!isReady.value && markup.fallback.value.length > 0 && (
          <Slot class="fallback" lang={language} nodes={markup.fallback.value} />
        )}
        <Help />
      </div>
      <InkProbes />
    </div>
  );
}

function Activity() {
  const { settings, isPosition, setup } = useStage();
  const { activity } = settings.value;
  if (activity === "try" && isPosition.value) return <ByHand />;
  if (activity === "predict" && setup.value) return <Predict />;
  return (
    <>
      <Board />
      <Caption />
    </>
  );
}
