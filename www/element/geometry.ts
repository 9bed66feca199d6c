// The height of each row of the element, as CSS lengths that depend only on its width and attributes.
// The element lays itself out by them, and a snippet reserves their sum before the script has loaded.

import { controlsOf, type PanelName, positionOf, type Settings } from "./settings/settings.js";

/** Pixels. From this width a panel sits beside the board; layout.css has the same figure. */
export const WIDE = 600;
/** Pixels around a figure whose `theme` gives it a surface of its own. */
export const CARD_PADDING = 12;
const LARGEST_BOARD = "var(--nq-board-size, 480px)";
const PANEL = 240;

/** A length below `WIDE`, and from there on. */
type Lengths = [narrow: string | number, wide: string | number];

const css = (length: string | number) => (typeof length === "number" ? `${length}px` : length);

function byWidth([narrow, wide]: Lengths): string {
  const [below, above] = [css(narrow), css(wide)];
  if (below === above) return below;
  return `max(min(${below}, (${WIDE}px - 100cqw) * 9999), min(${above}, (100cqw - ${WIDE - 0.5}px) * 9999))`;
}

/** The panels that mean something beside what is on the board. */
export function panelsOf(settings: Settings, isRecording = false): PanelName[] {
  const { panels, activity } = settings;
  if (isRecording) return panels.filter((name) => name === "tree" || name === "stack");
  if (positionOf(settings)) return [];
  return activity === "predict" ? panels.filter((name) => name !== "tree" && name !== "solutions") : panels;
}

/** `panels` is how many it must have room for. */
function rowsOf(settings: Settings, panels: number): Record<string, Lengths> {
  const [controls, isPosition, isActivity] = [
    controlsOf(settings),
    positionOf(settings) !== null,
    settings.activity !== "watch",
  ];
  const board = `min(100cqw, ${LARGEST_BOARD})`;
  const halved = `max(min(50cqw - 8px, ${LARGEST_BOARD}), ${Math.min(panels, 2) * 220}px)`;
  const hasTransport = !isPosition && (controls === "full" || (controls === "minimal" && !isActivity));
  return {
    board: [board, panels ? halved : board],
    caption: isActivity ? [164, 120] : controls === "none" ? [0, 0] : [72, 52],
    transport: hasTransport ? [controls === "full" ? 84 : 48, 48] : [0, 0],
    status: hasTransport && controls === "full" ? [44, 32] : [0, 0],
    panels: [panels * PANEL, 0],
  };
}

/** Custom properties for the element's layout. */
export function rowHeights(settings: Settings, panels: number): Record<string, string> {
  return Object.fromEntries(
    Object.entries(rowsOf(settings, panels)).map(([row, lengths]) => [`--${row}-row`, byWidth(lengths)]),
  );
}

/** The whole height inside any card, in terms of the width of the nearest query container. */
export function heightOf(settings: Settings): string {
  const rows = Object.values(rowsOf(settings, panelsOf(settings).length));
  const sum = (side: 0 | 1) => {
    const lengths = rows.map((lengths) => lengths[side]);
    const fixed = lengths.reduce<number>(
      (total, length) => total + (typeof length === "number" ? length : 0),
      0,
    );
    return `calc(${[...lengths.filter((length) => typeof length === "string"), css(fixed)].join(" + ")})`;
  };
  return byWidth([sum(0), sum(1)]);
}
