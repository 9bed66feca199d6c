import type { Words } from "../en/index.js";
import { inLine, lineName, list, nSolutions, number, ofLine, opening } from "./grammar.js";

export const byHand: Words["byHand"] = {
  begin: "Выберите клетку, чтобы поставить ферзя. Его можно перетащить.",
  undo: "Отменить",
  reset: "Заново",
  hint: "Подсказка",
  reachable: ({ count }) => `Ещё можно получить ${nSolutions(count)}.`,
  someReachable: "Ещё можно получить хотя бы одно решение.",
  unreachable: "Отсюда решения не получить.",
  unknown: "До решения слишком далеко, чтобы узнать, достижимо ли оно.",
  unsolvable: "У этой доски вообще нет решений.",
  hinted: "С ферзём на любой клетке с галочкой решение достижимо.",
  takeBack: ({ squares }) =>
    `Снимите ${squares.length > 1 ? "ферзей с клеток" : "ферзя с клетки"} ${list(squares)}, и решение станет достижимо.`,
};

export const predict: Words["predict"] = {
  question: "Куда встанет следующий ферзь? Или будет возврат?",
  finished: "Больше нечего предсказывать.",
  random: "Этот поиск ходит случайно, так что предсказывать нечего.",
  backtrack: "Возврат",
  reset: "Заново",
  score: ({ right, asked }) => `Счёт: ${number(right)} из ${number(asked)}`,
  right: "Верно.",
  wrong: "Не совсем.",
  solved: "Получилось решение!",
  places: {
    any: ({ square }) => `Клетка ${square} — первая из неиспробованных.`,
    unused: ({ square }) => `Клетка ${square} — первая неиспробованная на линии без ферзя.`,
    safe: ({ square }) => `Клетка ${square} — первая безопасная из неиспробованных.`,
    domain: ({ square }) => `Клетка ${square} — первая неиспробованная в домене.`,
    buggy: ({ square }) => `Клетка ${square} первой из оставшихся проходит ошибочную проверку.`,
  },
  backtracks: {
    any: (at) => `${opening(inLine(at))} клетки кончились, поэтому возврат.`,
    unused: (at) => `${opening(inLine(at))} незанятые клетки кончились, поэтому возврат.`,
    safe: (at) => `${opening(inLine(at))} безопасные клетки кончились, поэтому возврат.`,
    domain: (at) => `Домен ${ofLine(at)} исчерпан, поэтому возврат.`,
    buggy: (at) => `Оставшиеся клетки ${ofLine(at)} не проходят ошибочную проверку, поэтому возврат.`,
  },
  full: "Доска заполнена, поэтому возврат.",
  takenForFull: "Программа считает доску готовой, поэтому возврат.",
  occupied: "На этой клетке уже есть ферзь.",
  otherLine: (at) => `Поиск заполняет ${lineName(at)}.`,
  later: "До этой клетки очередь дойдёт позже.",
  tried: "Эта клетка уже испробована.",
  attacked: ({ queen }) => `Её бьёт ферзь с клетки ${queen}.`,
  passedOver: "Эту клетку поиск пропускает.",
};

export const stops: Words["stops"] = {
  back: "Назад",
  next: "Далее",
  place: ({ stop, stops }) => `${stop} из ${stops}`,
};
