import type { Words } from "../en/index.js";
import { list, nSolutions, number } from "./grammar.js";

export const panels: Words["panels"] = {
  tree: "Дерево",
  code: "Код",
  stack: "Стек",
  arrays: "Массивы",
  solutions: "Решения",
};

export const stack: Words["stack"] = {
  label: "Стек вызовов",
  over: "Перешагнуть",
  out: "Выйти",
  overMeaning: "Выполнить следующий вызов до конца",
  outMeaning: "Выполнять этот вызов до выхода из него",
  fates: { queen: "ферзь", tried: "испробовано", rejected: "отвергнуто", waiting: "впереди" },
  fate: ({ fate, squares }) => `${fate}: ${list(squares)}`,
  row: ({ line }) => `ряд ${line}`,
  column: ({ line }) => `столбец ${line}`,
  finished: "база рекурсии",
  none: "Стека нет: эти ходы сделаны не рекурсией.",
};

export const solutions: Words["solutions"] = {
  earlier: "Предыдущие решения",
  later: "Следующие решения",
  first: "Первое показанное решение",
  outOf: ({ count }) => `из ${number(count)}`,
  none: "Этот поиск не находит решений.",
  noneInReach: "Начиная с этого номера, досягаемых решений нет.",
  name: ({ count }) => `Решение ${number(count)}`,
  falseClaim: ({ count }) => `Ответ ${number(count)}, ошибка`,
  tile: ({ name, squares }) => `${name}: ${squares}`,
  family: ({ count }) => `Решение ${number(count)} с поворотами и отражениями:`,
  familyName: ({ count }) => `Семейство ${number(count)}`,
  unique: "Основные",
  uniqueMeaning: ({ most }) =>
    `По одному из каждого семейства поворотов и отражений, до n = ${most} и без закреплённых ферзей`,
  countAll: "Сосчитать",
  counted: ({ count }) => `Всего ${nSolutions(count)}.`,
  countedUnique: ({ count, unique }) => `Всего ${nSolutions(count)}, основных: ${number(unique)}.`,
  take: "Экспорт",
  copyText: "Копировать как текст",
  copyJson: "Копировать как JSON",
  saveText: "Скачать как текст",
  saveJson: "Скачать как JSON",
  copied: ({ count }) => `Скопировано ${nSolutions(count)}.`,
  cutShort: ({ count }) => `Это только первые ${number(count)}.`,
};
