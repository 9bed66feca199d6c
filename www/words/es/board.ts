import type { Words } from "../en/index.js";
import { opening } from "./grammar.js";

export const board: Words["board"] = {
  label: ({ n }) => `Tablero de ajedrez de ${n} por ${n}`,
  square: ({ row, column }) => `fila ${row}, columna ${column}`,
  holds: {
    queen: ({ square }) => `${opening(square)}: reina`,
    pin: ({ square }) => `${opening(square)}: reina fija`,
    safe: ({ square }) => `${opening(square)}: segura`,
    attacked: ({ square }) => `${opening(square)}: atacada`,
    marked: ({ square }) => `${opening(square)}: marcada`,
    empty: ({ square }) => `${opening(square)}: vacía`,
  },
};
