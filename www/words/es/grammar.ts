import type { By } from "../../engine/definitions.js";
import { grammarOf } from "../grammar.js";

export const { number, plural, list, opening } = grammarOf("es");

/** A round million takes “de” before its noun. */
export const counted = (count: number | bigint, one: string, other: string) =>
  plural(count, { one: `# ${one}`, many: `# de ${other}`, other: `# ${other}` });
export const nQueens = (count: number) => counted(count, "reina", "reinas");
export const nSolutions = (count: number) => counted(count, "solución", "soluciones");
export const lineKind = (by: By) => (by === "rows" ? "fila" : "columna");
export const lineName = ({ by, line }: { by: By; line: string }) => `la ${lineKind(by)} ${line}`;
