import type { Words } from "../en/index.js";
import { counted } from "./grammar.js";

export const code: Words["code"] = {
  program: "Программа",
  language: "Язык",
  forms: { plain: "Эту программу, готовую к запуску", leetcode: "Как в LeetCode 51: все доски для любого n" },
  copyBlocked: "Этой странице недоступен буфер обмена. Выделите код и скопируйте его.",
  countsFromZero: "В коде ряды и столбцы нумеруются с 0.",
  onBoard: ({ name }) => `(на доске ${name})`,
  notReached: "не вычислено",
  read: ({ count }) =>
    count ? counted(count, "пустая клетка", "пустые клетки", "пустых клеток") : "читать нечего",
  returns: ({ call }) => `выход из ${call}`,
  returned: ({ call }) => `вернулись из ${call}`,
  remarks: {
    "row queens": "столбец ферзя в каждом ряду или -1",
    "col queens": "ряд ферзя в каждом столбце или -1",
    "row domains": "возможные столбцы свободных рядов",
    "col domains": "возможные ряды свободных столбцов",
    "row blocked": "что бьют закреплённые в каждом ряду",
    "col blocked": "что бьют закреплённые в каждом столбце",
    "row ran out": "столбцы кончились: возврат",
    "col ran out": "ряды кончились: возврат",
    pinned: "закреплён",
    lowest: "младшая 1",
    mrv: "MRV: сначала наименьший домен",
    mac: "MAC: поддерживаем совместность дуг",
    random: "то же зерно даёт тот же выбор",
    restart: "начинаем заново",
    "give up": "сдаёмся",
    "no-undo": "ОШИБКА: отметки не снимаются",
    "one-diagonal": "ОШИБКА: diag2 не проверяется",
    "abs-index": "ОШИБКА: две диагонали в одной ячейке",
    "early-base-case": "ОШИБКА: выход на ряд раньше",
  },
};
