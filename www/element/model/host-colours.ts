// Whether the page around the element is light or dark, and its colours.

export interface HostColours {
  dark: boolean;
  /** Each is left out where it does not suit `dark`, as over a background picture. */
  text?: string;
  surface?: string;
}

/** On a scale to 255: text brighter than this is meant for a dark ground, and a ground dimmer is one. */
const [LIGHT_TEXT, DARK_GROUND] = [150, 110];

let pen: CanvasRenderingContext2D | undefined;

/** A canvas reads every CSS colour syntax. */
function measure(colour: string): { brightness: number; isOpaque: boolean } {
  pen ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = pen.getImageData(0, 0, 1, 1).data;
  return { brightness: 0.2126 * red + 0.7152 * green + 0.0722 * blue, isOpaque: alpha > 200 };
}

/** The element that this one is drawn inside. */
export function parentOf(element: Element): Element | null {
  return (
    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host ?? null
  );
}

function groundOf(element: Element | null): string | undefined {
  if (!element) return undefined;
  const colour = getComputedStyle(element).backgroundColor;
  return colour && measure(colour).isOpaque ? colour : groundOf(parentOf(element));
}

export function hostColours(element: Element): HostColours {
  const [text, surface] = [getComputedStyle(element).color || "#000", groundOf(element)];
  const isTextLight = measure(text).brightness > LIGHT_TEXT;
  const isGroundDark = surface !== undefined && measure(surface).brightness < DARK_GROUND;
  const dark = isTextLight || isGroundDark;
  return {
    dark,
    text: isTextLight === dark ? text : undefined,
    surface: isGroundDark === dark ? surface : undefined,
  };
}
