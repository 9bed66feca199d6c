import controls from "./styles/controls.css";
import layout from "./styles/layout.css";
import panels from "./styles/panels.css";
import theme from "./styles/theme.css";
import transport from "./styles/transport.css";

let sheet: CSSStyleSheet | undefined;

/** One constructed sheet for every element. A strict content security policy allows no other kind. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(theme + controls + layout + transport + panels);
  }
  return sheet;
}
