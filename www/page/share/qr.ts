import { encode } from "uqr";
import { svg } from "../../toolkit.js";

/** Black on white in either theme, since not every camera reads the reverse. */
export function qrCode(link: string): SVGElement {
  const { data, size } = encode(link, { border: 4 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code of the link" },
    svg("path", { d: modules.join("") }),
  );
}
