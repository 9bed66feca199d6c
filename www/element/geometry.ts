// The height of each row of the element, as CSS lengths that depend only on its width and attributes.
// The element lays itself out by them, and a snippet reserves their sum before the script has loaded.

import { controlsOf, type PanelName, positionOf, type Settings } from "./settings/settings.js";

/** Pixels. From this width a panel sits beside the board; layout.css has the same figure. */
const WIDE = 600;
/** Pixels around a figure whose `theme` gives it a surface of its own. */
export const CARD_PADDING = 12;
const LARGEST_BOARD = "var(--nq-board-size, 480px)";
const PANEL = 260;
/** So many panels stand beside the board, and the rest go in pairs under the controls. */
export const PANELS_BESIDE = 2;

/** A length below `WIDE`, and from there on. */
type Lengths = [narrow: string | number, wide: string | number];

const css = (length: string | number) => (typeof length === "number" ? `${length}px` : length);

export function byWidth([narrow, wide]: Lengths): string {
  const [below, above] = [css(narrow), css(wide)];
  if (below === above) return below;
  return `max(min(${below}, (${WIDE}px - 100cqw) * 9999), min(${above}, (100cqw - ${WIDE - 0.5}px) * 9999))`;
}

/** Room for text on a phone, with a line more on the narrowest. */
const forText = (least: number) => `clamp(${least}px, ${least + 90}px - 25cqw, ${least + 20}px)`;

/** The panels that mean something beside what is on the board. */
export function panelsOf(settings: Settings, isRecording = false): PanelName[] {
  const { panels, activity } = settings;
  if (isRecording) return panels.filter((name) => name === "tree" || name === "stack");
  if (positionOf(settings)) return [];
  return activity === "predict" ? panels.filter((name) => name !== "tree" && name !== "solutions") : panels;
}

/** The rows of the board and of this many panels. Where there is none, a walk has its words beside the board. */
function pictureRows(panels: number, isWalk = false): Record<string, Lengths> {
  const beside = Math.min(panels, PANELS_BESIDE);
  const board = `min(100cqw, ${LARGEST_BOARD})`;
  const halved = `max(min(50cqw - 8px, ${LARGEST_BOARD}), ${beside * 220}px)`;
  return {
    board: [board, panels || isWalk ? halved : board],
    panels: [beside * PANEL, 0],
    more: [(panels - beside) * PANEL, Math.ceil((panels - beside) / 2) * PANEL],
  };
}

/** The rows under the board. In a walk, the author's words stand in for the caption. */
function controlRows(settings: Settings, isWalk = false): Record<string, Lengths> {
  const [controls, isActivity] = [controlsOf(settings), settings.activity !== "watch"];
  const hasCaption = controls === "full" || (controls === "minimal" && !isWalk);
  const hasTransport =
    !positionOf(settings) && (controls === "full" || (controls === "minimal" && !isActivity));
  const badge = settings.mistake ? 24 : 0;
  return {
    caption: isActivity
      ? [forText(settings.activity === "predict" ? 180 : 160), 120]
      : hasCaption
        ? [forText(72 + badge), 52]
        : [0, 0],
    transport: hasTransport ? [controls === "full" ? 84 : 48, 48] : [0, 0],
    status: hasTransport && controls === "full" ? [forText(48), 32] : [0, 0],
  };
}

function total(rows: Record<string, Lengths>): string {
  const sum = (side: 0 | 1) => {
    const lengths = Object.values(rows).map((lengths) => lengths[side]);
    const fixed = lengths.filter((length) => typeof length === "number").reduce((sum, next) => sum + next, 0);
    return `calc(${[...lengths.filter((length) => typeof length === "string"), css(fixed)].join(" + ")})`;
  };
  return byWidth([sum(0), sum(1)]);
}

/**
 * Custom properties for the element's layout, with room for so many `panels`. In a walk, the slack makes
 * the rows under the board as tall as they are at any of the `stops`.
 */
export function rowHeights(settings: Settings, panels: number, stops: Settings[]): Record<string, string> {
  const isWalk = stops.length > 0;
  const controls = controlRows(settings, isWalk);
  const rows = Object.entries({ ...pictureRows(panels, isWalk), ...controls });
  const tallest = new Set([total(controls), ...stops.map((stop) => total(controlRows(stop, true)))]);
  return {
    ...Object.fromEntries(rows.map(([row, lengths]) => [`--${row}-row`, byWidth(lengths)])),
    "--slack": `calc(max(${[...tallest].join(", ")}) - ${total(controls)})`,
  };
}

/** The whole height inside any card, in terms of the width of the nearest query container. */
export function heightOf(settings: Settings): string {
  return total({ ...pictureRows(panelsOf(settings).length), ...controlRows(settings) });
}
