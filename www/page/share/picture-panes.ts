// The ways of sharing a board as a picture: one step, or the range as a GIF.

import { button, grouped, h, Latest, progress, select, setText, Tasks } from "../../toolkit.js";
import { field, row } from "../widgets.js";
import type { Choice } from "./choice.js";
import { GIF_SIZES, GIF_SPEEDS, makeGif } from "./gif.js";
import { describeFrames, type GifOptions, planGif } from "./gif-plan.js";
import { note, type Pane, primary, type Report, saved } from "./pane.js";
import { altText, pngOf, svgOf } from "./pictures.js";

const SVG_SIZE = 480;
/** Sharp on a slide or a dense screen. */
const PNG_SIZE = 960;

export function stillPane(choice: Choice, report: Report): Pane {
  const alt = h("textarea", { rows: 3, readonly: true });
  const name = (extension: string) => choice.fileName(extension, `-step-${choice.source.step}`);
  const savePng = async () => saved(name("png"), await pngOf(choice.source, choice.palette, PNG_SIZE));
  const saveSvg = () => saved(name("svg"), svgOf(choice.source, choice.palette, SVG_SIZE));
  return {
    content: [
      h("p", {}, "The step in the preview, for slides and sites that take only images."),
      row(
        primary("Save PNG", () => report(savePng)),
        button("Save SVG", () => report(saveSvg)),
      ),
      field("Alt text to go with it", alt),
    ],
    isPicture: true,
    update() {
      alt.value = altText(choice.source);
    },
  };
}

export function gifPane(choice: Choice, report: Report): Pane {
  const making = new Latest();
  const tasks = new Tasks(() => {
    const hadFocus = bar.element.contains(document.activeElement);
    bar.update();
    if (hadFocus && bar.element.hidden) saveButton.focus();
  });
  const bar = progress(tasks);
  const plan = h("p");
  const options = (): GifOptions => {
    const { start, end } = choice.preview;
    return { start, end, size: Number(size.value), speed: Number(speed.value), palette: [...choice.palette] };
  };
  const update = () => setText(plan, describeFrames(planGif(choice.source, options())));
  const numbers = (label: string, offered: number[], unit: string, chosen: number) => {
    const choices = offered.map((number) => [`${number}`, `${number} ${unit}`] as const);
    return Object.assign(select(label, choices, update), { value: `${chosen}` });
  };
  const size = numbers("Width", GIF_SIZES, "px", 480);
  const speed = numbers("Frames", GIF_SPEEDS, "a second", 3);
  const save = async () => {
    const gif = await tasks.run(making, "Making the GIF", (task) => makeGif(choice.source, options(), task));
    const { file, steps } = gif;
    const name = choice.fileName("gif", `-steps-${steps[0]}-${steps.at(-1)}`);
    return `${saved(name, file)} ${grouped(Math.ceil(file.size / 1000))} kB, ${describeFrames(gif)}`;
  };
  const saveButton = primary("Save GIF", () => report(save));
  return {
    content: [
      plan,
      row(saveButton, field("Width", size), field("Frames", speed)),
      note(
        "It keeps to 500 frames, 200 megapixels and 10 MB. So as not to flash, a faster GIF has no shading, and one with skipped steps or huge squares stays slow.",
      ),
      bar.element,
    ],
    isPicture: true,
    update,
    close: () => making.abort(),
  };
}
