// The choices that several ways of sharing have in common.

import { button, checkbox, h, parseWhole, quote, setText } from "../../toolkit.js";
import { field, row, themePicker } from "../widgets.js";
import type { Choice } from "./choice.js";
import { note } from "./pane.js";

/** Calls `use` when the text changes. What it throws is shown in `fault`, and the last good value stays. */
function checkedInput(
  fault: HTMLElement,
  placeholder: string,
  use: (text: string) => void,
): HTMLInputElement {
  const onchange = () => {
    try {
      use(input.value.trim());
      setText(fault, "");
    } catch (error) {
      setText(fault, (error as Error).message);
    }
    input.ariaInvalid = String(Boolean(fault.textContent));
  };
  const input = h("input", { type: "text", placeholder, onchange });
  return input;
}

const faultLine = () => h("p", { class: "fault", role: "alert" });

export function rangeFields({ preview }: Choice): HTMLElement {
  const fault = faultLine();
  const use = () => {
    const { source } = preview.controller.player;
    const read = (name: string, { value }: HTMLInputElement, least: number) =>
      value.trim() ? source.checkStep(parseWhole(name, value, least, source.whole?.steps), name) : null;
    const start = read("The first step", from, 0) ?? 0;
    Object.assign(preview, { start, end: read("The last step", to, start) });
    from.ariaInvalid = to.ariaInvalid = "false";
  };
  const [from, to] = [checkedInput(fault, "0", use), checkedInput(fault, "end", use)];
  const bound = (label: string, input: HTMLInputElement, step: number | null) => {
    Object.assign(input, { inputMode: "numeric", value: step ?? "" });
    const takeStep = () => {
      input.value = String(preview.step);
      input.dispatchEvent(new Event("change"));
    };
    const here = button("Here", takeStep, {
      "aria-label": `${label} here`,
      title: "The step in the preview",
    });
    return h("div", { class: "bound" }, field(`${label} step`, input), here);
  };
  const theme = themePicker((name) => preview.setAttribute("theme", name));
  theme.value = preview.theme;
  const bounds = [bound("From", from, preview.start), bound("To", to, preview.end)];
  return h("div", {}, h("div", { class: "range" }, ...bounds, field("Theme", theme)), fault);
}

export function playbackFields(choice: Choice, update: () => void): HTMLElement {
  const autoplay = checkbox("Autoplay", (checked) => {
    choice.autoplay = checked;
    update();
  });
  (autoplay.control as HTMLInputElement).checked = choice.autoplay;
  const loop = checkbox("Loop", (checked) => choice.preview.toggleAttribute("loop", checked));
  (loop.control as HTMLInputElement).checked = choice.preview.loop;
  return row(autoplay, loop);
}

/** Asks where the page is hosted, if others cannot open it where it is now. */
export function hostField(choice: Choice, update: () => void): HTMLElement {
  const here = choice.pageUrl;
  if (here && !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)) return h("div");
  const fault = faultLine();
  const input = checkedInput(fault, "https://example.org/queenstep/", (text) => {
    if (text && !/^https?:\/\/[^\s/#?]/i.test(text))
      throw new Error(`The address must start with https:// or http://, not ${quote(text)}`);
    choice.pageUrl = text ? new URL(text).href.split("#")[0] : here;
    update();
  });
  return h(
    "div",
    { class: "host" },
    note(
      "Only this computer can open this page. For links and iframes, upload it to any web host; File saves a copy.",
    ),
    field("Address of the hosted page", input),
    fault,
  );
}
