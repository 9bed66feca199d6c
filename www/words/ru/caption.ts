import type { Words } from "../en/index.js";
import {
  counted,
  inLine,
  list,
  nQueens,
  nSolutions,
  number,
  ofLine,
  ofQueens,
  opening,
  plural,
} from "./grammar.js";

const toPlace = (n: number) => counted(n, "ферзя", "ферзя", "ферзей");

export const caption: Words["caption"] = {
  task: ({ n }) => `Расставьте ${toPlace(n)} так, чтобы ни один не бил другого.`,
  taskWithPins: ({ n, pins }) =>
    `Расставьте ${toPlace(n)} (закреплено: ${pins}) так, чтобы ни один не бил другого.`,
  blur: "Слишком быстро для глаза: чем больше круг, тем дольше там стояли ферзи.",
  mistakes: {
    "no-undo": "Забывает отмену",
    "one-diagonal": "Одна диагональ",
    "abs-index": "Индекс через abs()",
    "early-base-case": "Выход на ряд раньше",
  },
  bug: ({ mistake }) => `Намеренная ошибка: ${mistake}`,

  place: ({ square }) => `Ставим ферзя на клетку ${square}.`,
  placeBlind: ({ square }) => `Ставим ферзя на клетку ${square} без проверки.`,
  placeFewest: ({ square, by }) =>
    `Ферзь на клетке ${square}: нет ${by === "rows" ? "ряда" : "столбца"}, где безопасных клеток меньше.`,
  placeAttacked: ({ square, queen }) =>
    `Ферзь встаёт на клетку ${square}, хотя её бьёт ферзь с клетки ${queen}.`,
  placeCalm: ({ square }) => `Ставим ферзя на клетку ${square}, где его никто не бьёт.`,
  placeLeastAttacked: ({ square, attackers }) =>
    `Ставим ферзя на клетку ${square}, где его ${plural(attackers, { one: "бьёт", other: "бьют" })} ${nQueens(attackers)}.`,
  deadEnd: {
    safe: (at) => `Ферзь на клетке ${at.square} не оставляет ${inLine(at)} безопасных клеток: тупик.`,
    domain: (at) => `Ферзь на клетке ${at.square} опустошает домен ${ofLine(at)}: тупик.`,
    buggy: (at) => `Ферзь на клетке ${at.square}. Программа не примет ни одну клетку ${ofLine(at)}.`,
  },

  remove: ({ square }) => `Снимаем ферзя с клетки ${square}.`,
  removeAfterBoard: ({ square }) => `Эта доска разобрана: снимаем ферзя с клетки ${square}.`,
  exhausted: {
    any: (at) => `${opening(inLine(at))} клетки кончились: снимаем ферзя с клетки ${at.square}.`,
    safe: (at) => `${opening(inLine(at))} безопасные клетки кончились: снимаем ферзя с клетки ${at.square}.`,
    domain: (at) => `Домен ${ofLine(at)} исчерпан: снимаем ферзя с клетки ${at.square}.`,
  },

  reject: ({ square }) => `Клетка ${square} отвергнута.`,
  rejectAlong: {
    row: (at) => `Клетка ${at.square} в одном ряду с ферзём из ${ofLine(at)}.`,
    column: (at) => `Клетка ${at.square} в одном столбце с ферзём из ${ofLine(at)}.`,
    diagonal: (at) => `Клетка ${at.square} на одной диагонали с ферзём из ${ofLine(at)}.`,
  },
  rejectBySeveral: ({ square, by, lines }) =>
    `Клетку ${square} бьют ферзи из ${by === "rows" ? "рядов" : "столбцов"} ${list(lines)}.`,
  misjudged: {
    stale: ({ square, queen }) => `Клетка ${square} зря отвергнута: массивы помнят ферзя с клетки ${queen}.`,
    mirrored: ({ square, queen }) =>
      `Клетка ${square} зря отвергнута: abs() путает её диагональ и диагональ клетки ${queen}.`,
  },

  solution: ({ count, n }) => `Решение ${number(count)}: ${nQueens(n)}, и ни один не бьёт другого.`,
  onlySolution: ({ n }) => `Решено: ${nQueens(n)}, и ни один не бьёт другого. На этом поиск останавливается.`,
  trueClaim: ({ count, n }) => `Ответ ${number(count)} верен: ${nQueens(n)}, и ни один не бьёт другого.`,
  attackedClaim: ({ count, first, second }) =>
    `Ответ ${number(count)} неверен: ферзи на клетках ${first} и ${second} бьют друг друга.`,
  shortClaim: ({ count, row }) => `Ответ ${number(count)} неверен: в ряду ${row} нет ферзя.`,
  invalid: ({ first, second }) => `Доска полна, но ферзи на клетках ${first} и ${second} бьют друг друга.`,
  turnedDown: "Программа отвергает эту доску.",

  over: ({ found, step }) =>
    `Поиск окончен: ${nSolutions(found)} за ${counted(step, "шаг", "шага", "шагов")}.`,
  overWithNone: ({ n }) => `Поиск окончен, решений нет: ${toPlace(n)} на этой доске не расставить.`,
  overWithPins: "Поиск окончен, решений нет: закреплённых ферзей не дополнить до решения.",
  overWithBug: ({ claims, wrong, truth }) =>
    `Поиск с ошибкой выдал ${nSolutions(claims)}${wrong ? `, из них неверных: ${number(wrong)}` : ""}. На самом деле решений ${number(truth)}.`,
  gaveUp: ({ step }) =>
    `Поиск сдался после ${counted(step, "шага", "шагов")}. Есть ли решение, он сказать не может.`,

  emptyBoard: "Доска пуста.",
  clash: ({ first, second }) => `Ферзи на клетках ${first} и ${second} бьют друг друга.`,
  peaceful: ({ placed, n }) => `На доске ${placed} из ${ofQueens(n)}, и ни один не бьёт другого.`,
  solved: ({ n }) => `Решено: ${nQueens(n)}, и ни один не бьёт другого.`,
};
