import type { Words } from "../en/index.js";

export const board: Words["board"] = {
  label: ({ n }) => `Шахматная доска ${n} на ${n}`,
  square: ({ row, column }) => `(ряд ${row}, столбец ${column})`,
  holds: {
    queen: ({ square }) => `Клетка ${square}: ферзь`,
    pin: ({ square }) => `Клетка ${square}: закреплённый ферзь`,
    safe: ({ square }) => `Клетка ${square}: безопасна`,
    attacked: ({ square }) => `Клетка ${square}: под боем`,
    marked: ({ square }) => `Клетка ${square}: отмечена`,
    empty: ({ square }) => `Клетка ${square}: пуста`,
  },
};
