import type { Words } from "../en/index.js";
import { counted, list, number } from "./grammar.js";

const squares = (count: number) => counted(count, "клетку", "клетки", "клеток");

export const arrays: Words["arrays"] = {
  label: "Состояние поиска",
  fromZero: "Списки нумеруются с 0, как в коде.",
  untested: "отмечается, но не проверяется",
  full: "Доска заполнена.",
  noRepair: "Ни один ферзь сейчас не переставляется.",
  safe: ({ variable }) => `осталось проверить при ${variable}; бит 0 слева`,
  attackers: ({ variable }) => `число атак на клетки при ${variable}; минимум закрашен`,
  indices: "Показать на доске",
  flag: {
    on: ({ entry }) => `${entry} истинно`,
    off: ({ entry }) => `${entry} ложно`,
    stale: ({ entry }) => `${entry} истинно, хотя ферзь уже снят`,
  },
  unread: {
    edge: "здесь читать нечего",
    returned: "не прочитано: проверка окончена",
    idle: "клетка сейчас не проверяется",
  },
  domain: {
    label: "Домены",
    queen: "ферзь",
    left: "возможна",
    gone: "исключена",
    attacked: "удалена: её бьёт ферзь",
    size: ({ count }) => `ещё ${number(count)}`,
    restored: "Ферзь снят, и удалённое им возвращается.",
    queenAttacks: ({ count }) => `Атаки ферзя удаляют ${squares(count)}.`,
    pinsAttack: ({ count }) => `Закреплённые ферзи бьют ${squares(count)}.`,
  },
  rows: {
    line: ({ line }) => `ряд ${line}`,
    straight: "вверх",
    falling: "вверх и влево",
    rising: "вверх и вправо",
    queens: "столбец ферзя в каждом ряду",
    domains: "Домен ряда — столбцы, ещё возможные для него.",
    unsupported: ({ line }) => `удалена: бьёт всё, что осталось в ряду ${line}`,
    noSupport: ({ lines }) => `нет поддержки в ${lines.length > 1 ? "рядах" : "ряду"} ${list(lines)}`,
    mac: ({ count }) => `MAC удаляет ${squares(count)}: иначе опустеет другой ряд.`,
    wipedOut: ({ line }) => `В ряду ${line} ничего не осталось: тупик.`,
    mrv: ({ line, count }) => `MRV выбирает ряд ${line}: в нём осталось ${number(count)}.`,
  },
  columns: {
    line: ({ line }) => `столбец ${line}`,
    straight: "влево",
    falling: "вверх и влево",
    rising: "вниз и влево",
    queens: "ряд ферзя в каждом столбце",
    domains: "Домен столбца — ряды, ещё возможные для него.",
    unsupported: ({ line }) => `удалена: бьёт всё, что осталось в столбце ${line}`,
    noSupport: ({ lines }) => `нет поддержки в ${lines.length > 1 ? "столбцах" : "столбце"} ${list(lines)}`,
    mac: ({ count }) => `MAC удаляет ${squares(count)}: иначе опустеет другой столбец.`,
    wipedOut: ({ line }) => `В столбце ${line} ничего не осталось: тупик.`,
    mrv: ({ line, count }) => `MRV выбирает столбец ${line}: в нём осталось ${number(count)}.`,
  },
};
