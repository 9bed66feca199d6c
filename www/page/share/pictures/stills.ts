// Still pictures. Each is one SVG, which the preview shows and the PNG is made from.

import { boardSvg, type TaskOptions, treeSvg, useResult, WHOLE_TREE } from "../../../toolkit.js";
import { words } from "../../state/words.js";
import { type Choices, type Draft, isDarkTheme } from "../draft.js";
import { escapeMarkup, tag } from "../markup.js";
import { blankCanvas, FONT, type Look, lookOf } from "./look.js";
import { atStep, isRanged, type Span, spanOf } from "./span.js";
import { drawStrip, MOST_BOARDS } from "./strip.js";

const TREE_SIZE = [960, 540] as const;
/** Sharp on a slide or a dense screen. */
const PNG_SCALE = 2;

interface Drawn {
  drawing: string;
  width: number;
  height: number;
  alt: string;
  /** For the file's name. */
  detail: string;
  /** The steps that a strip was asked for, and why it lacks some. */
  span?: Span;
  remark?: string;
}

export type Still = Omit<Drawn, "drawing"> & { svg: string };

async function board(draft: Draft, look: Look, size: number, task: TaskOptions): Promise<Drawn> {
  const source = await atStep(draft, task);
  const { isPosition, shown } = draft.subject;
  const [{ alt }, facts] = [
    words.peek().share,
    { n: look.n, step: source.step, caption: look.caption(source) },
  ];
  return {
    drawing: boardSvg(source, look.palette, size, { ...look.board, quiz: shown.activity === "predict" }),
    width: size,
    height: size,
    alt: isPosition ? alt.position(facts) : alt.board(facts),
    detail: isPosition ? "" : `-step-${source.step}`,
  };
}

async function tree(draft: Draft, look: Look, isWhole: boolean, task: TaskOptions): Promise<Drawn | null> {
  await draft.subject.source.measure(task);
  const source = await atStep(draft, task);
  const [{ alt }, facts] = [words.peek().share, { n: look.n, step: source.step }];
  const drawing = treeSvg(source, look.palette, TREE_SIZE, {
    labels: look.board.labels,
    font: FONT,
    ...(isWhole && { form: "key", camera: WHOLE_TREE }),
  });
  const [width, height] = TREE_SIZE;
  const [text, detail] = isWhole
    ? [alt.wholeTree(facts), "-tree"]
    : [alt.tree(facts), `-tree-step-${source.step}`];
  return drawing ? { drawing, width, height, alt: text, detail } : null;
}

async function strip(draft: Draft, look: Look, task: TaskOptions): Promise<Drawn> {
  const span = await spanOf(draft, task);
  const { last, ...drawn } = await draft.subject.source.withFork((fork) => drawStrip(fork, span, look, task));
  const { alt, stripCut } = words.peek().share;
  return {
    ...drawn,
    alt: alt.strip({ n: look.n, first: span.first, last }),
    detail: `-steps-${span.first}-${last}`,
    span,
    remark: last < span.last ? stripCut({ count: MOST_BOARDS, last }) : undefined,
  };
}

/** It gets a ground of its own, so that it can be read on any page. */
function framed({ drawing, ...still }: Drawn, { palette }: Look): Still {
  const { width, height, alt } = still;
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
  };
  const ground = tag("rect", { width, height, fill: palette.surface });
  return {
    ...still,
    svg: `${tag("svg", root)}<title>${escapeMarkup(alt)}</title>${ground}</rect>${drawing}</svg>`,
  };
}

/** Undefined until it has been drawn, and null where there is no such picture. `size` is the board's. */
export function useStill(draft: Draft, kind: Choices["picture"], size: number): Still | null | undefined {
  const draw = async (task: TaskOptions) => {
    const look = lookOf(draft);
    const drawn = await (kind === "board"
      ? board(draft, look, size, task)
      : kind === "strip"
        ? strip(draft, look, task)
        : tree(draft, look, kind === "wholeTree", task));
    return drawn && framed(drawn, look);
  };
  const { choices, range, tasks } = draft;
  const lacksRange = kind === "strip" && isRanged(draft) && !range.steps;
  const inputs = [kind, choices.step, isDarkTheme(draft), choices.from, choices.to];
  return useResult(!lacksRange && draw, inputs, [tasks, "drawing"]);
}

/** Only what would end an attribute or a URL is escaped, which keeps it short. */
export function dataUrlOf({ svg }: Still): string {
  const line = svg.replaceAll("'", "&apos;").replaceAll('"', "'").replaceAll("\n", "");
  return `data:image/svg+xml,${line.replace(/[%#<>&]|[^ -~]+/g, encodeURIComponent)}`;
}

export async function pngOf(still: Still): Promise<Blob | null> {
  const image = Object.assign(new Image(), { src: dataUrlOf(still) });
  await image.decode();
  const pen = blankCanvas(still.width * PNG_SCALE, still.height * PNG_SCALE);
  pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
  return new Promise((resolve) => pen.canvas.toBlob(resolve));
}
