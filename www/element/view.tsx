// Puts the element's parts together.

import { useComputed } from "@preact/signals";
import { Board } from "./board/board.js";
import { Caption } from "./caption.js";
import { CARD_PADDING, panelsOf, rowHeights } from "./geometry.js";
import { ByHand } from "./guides/by-hand.js";
import { Predict } from "./guides/predict.js";
import { Stops } from "./guides/stops.js";
import { Help } from "./help.js";
import { Message } from "./message.js";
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
export function Unavailable({ element, reason }: { element: HTMLElement; reason: string }) {
  return (
    <>
      <Slot nodes={[...element.childNodes]} />
      <p role="status">{reason}</p>
    </>
  );
}

function Root() {
  const { settings, controls, surroundings, markup, dark, isPosition, isReady, setup, player, words } =
    useStage();
  const { fill, theme, activity } = settings.value;
  const { text, surface } = surroundings.colours.value;
  const panels = panelsOf(settings.value, !setup.value && !isPosition.value);
  const stops = markup.stops.value;
  const fills = (fill && surroundings.hasHeight.value) || surroundings.fullScreen.value;
  // Room is kept for the panels of every stop, so that the height is the same at each.
  const mostAtAStop = useComputed(() =>
    Math.max(
      0,
      ...markup.stops.value.map(({ dataset }) => dataset.panels?.match(/\b(?!none)\w+/g)?.length ?? 0),
    ),
  ).value;
  const room = Math.max(panels.length, fills ? 0 : mostAtAStop);
  const isCard = theme !== "auto";
  const isWalk = stops.length > 0;
  const hasSide = room > 0 || (fills && (markup.asides.value.length > 0 || isWalk || activity !== "watch"));
  const style = {
    ...rowHeights(
      isWalk
        ? {
            ...settings.value,
            queens: null,
            activity: stops.some(({ dataset }) => dataset.activity) ? "predict" : activity,
          }
        : settings.value,
      room,
    ),
    "--card-padding": `${CARD_PADDING}px`,
    "--host-text": (!isCard && text) || "initial",
    "--host-surface": (!isCard && surface) || "initial",
  };
  const kinds = {
    dark: dark.value,
    card: isCard,
    fill: fills,
    "with-side": hasSide,
    "with-panels": panels.length > 0,
    walk: isWalk,
  };
  return (
    <div class={classes(`root controls-${controls.value} ${activity}`, kinds)} style={style}>
      <div class="frame">
        {fills && <Slot class="aside" nodes={markup.asides.value} />}
        {activity === "try" && isPosition.value ? (
          <ByHand />
        ) : activity === "predict" && setup.value ? (
          <Predict />
        ) : (
          <Watching />
        )}
        <div class="side">
          <Panels names={panels} />
        </div>
        <Transport />
        <Status />
        {isWalk && <Stops />}
        <div class="overlays">
          <Progress tasks={player.tasks} words={words.value} />
          <Message />
        </div>
        {!isReady.value && markup.fallback.value.length > 0 && (
          <Slot class="fallback" nodes={markup.fallback.value} />
        )}
        <Help />
      </div>
      <InkProbes />
    </div>
  );
}

function Watching() {
  return (
    <>
      <Board />
      <Caption />
    </>
  );
}
