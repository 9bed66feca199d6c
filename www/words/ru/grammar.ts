// A square's name cannot be declined, so it always follows a form of «клетка».
// A row is «ряд», since «строка» is a line of code or of a log.

import type { By } from "../../engine/definitions.js";
import { grammarOf } from "../grammar.js";

export const { number, plural, list, opening } = grammarOf("ru");

type OnLine = { by: By; line: string };

/** The noun as it follows 1, 2 and 5. A fraction takes the second. */
export const counted = (count: number | bigint, one: string, few: string, many = few) =>
  plural(count, { one: `# ${one}`, many: `# ${many}`, other: `# ${few}` });
export const nQueens = (count: number) => counted(count, "ферзь", "ферзя", "ферзей");
/** After «из» or «для». */
export const ofQueens = (count: number) => counted(count, "ферзя", "ферзей");
export const nSolutions = (count: number) => counted(count, "решение", "решения", "решений");
export const ofSolutions = (count: number) => counted(count, "решения", "решений");
export const nPlacements = (count: number) => counted(count, "постановку", "постановки", "постановок");
export const lineName = ({ by, line }: OnLine) => `${by === "rows" ? "ряд" : "столбец"} ${line}`;
export const ofLine = ({ by, line }: OnLine) => `${by === "rows" ? "ряда" : "столбца"} ${line}`;
export const inLine = ({ by, line }: OnLine) => `в ${by === "rows" ? "ряду" : "столбце"} ${line}`;
