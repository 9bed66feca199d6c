import type { By } from "../../engine/definitions.js";
import { grammarOf } from "../grammar.js";

export const { number, list } = grammarOf("zh-Hans");

/** A line is 第3列 by its number, and d列 by its letter. */
export const nth = (label: string) => (/^\d/.test(label) ? `第${label}` : label);
export const lineKind = (by: By) => (by === "rows" ? "行" : "列");
export const lineName = ({ by, line }: { by: By; line: string }) => nth(line) + lineKind(by);
export const lineNames = (by: By, lines: string[]) => nth(lines.join("、")) + lineKind(by);
