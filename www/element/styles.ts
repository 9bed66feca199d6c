import css from "./styles/element.css";

const sheets = new WeakMap<object, CSSStyleSheet>();

/** One constructed sheet for every element in a window. A strict content security policy allows no other kind. */
export function styleSheetFor(view: typeof globalThis): CSSStyleSheet {
  let sheet = sheets.get(view.document);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(view.document, sheet);
  }
  return sheet;
}
