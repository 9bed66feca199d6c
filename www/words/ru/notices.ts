import type { Words } from "../en/index.js";
import { number } from "./grammar.js";

export const notices: Words["notices"] = {
  noLaterSolution: "Дальше решений нет.",
  noEarlierSolution: "Раньше решений нет.",
  noLaterDeadEnd: "Дальше тупиков нет.",
  outsideRange: "Это вне показанного диапазона шагов.",
  openEnded: "Конец этого поиска слишком далеко, перейти к нему нельзя.",
  pastLimit: ({ limit }) => `Поиск со столь далёким концом идёт не дальше шага ${number(limit)}.`,
  pastEnd: ({ name, step, last }) => `${name}: нужно число от 0 до ${number(last)}, а не ${number(step)}.`,
  noSuchStep: ({ name, text }) => `${name}: задано ${text}, но в этом поиске нет такого шага.`,
  endBeforeStart: ({ start, end }) => `end: нужно не меньше, чем start (${start}), а не ${end}.`,

  notWhole: ({ name, text, least, most }) =>
    `${name}: нужно целое число от ${number(least)} до ${number(most)}, а не ${text}.`,
  notAChoice: ({ name, text, choices }) =>
    `${name}: нужно одно из значений ${choices.join(", ")}, а не ${text}.`,
  notAStep: ({ name, text }) =>
    `${name}: нужно целое число от 0, запись вида «solution 1» или «end», а не ${text}.`,
  notASpeed: ({ name, text }) => `${name}: нужно число шагов в секунду больше 0 или max, а не ${text}.`,
  notSquares: ({ name, text }) =>
    `${name}: нужны пары из ряда и столбца вида 3,3 4,1 или шахматные имена вида d5 b4, а не ${text}.`,
  offBoard: ({ name, text, n }) => `${name}: все клетки должны быть на доске ${n} × ${n}, а задано ${text}.`,
  pinsAttack: ({ first, second }) =>
    `pins: закреплённые ферзи не должны бить друг друга, а ${first} и ${second} бьют.`,
  mistakeOptions: ({ most }) =>
    `Для mistake нужен алгоритм arrays, поиск всех решений по рядам, без закреплённых ферзей и с n до ${most}.`,
  needlessSeed: "seed нужен только алгоритму min-conflicts.",
  noListing: ({ algorithm, language }) =>
    `language: задано ${language}, но код ${algorithm} есть только на Python.`,
  noWasm: "Для Queenstep нужен WebAssembly с SIMD, а здесь его нет или он запрещён.",
  noHeight: 'Для fill у элемента должна быть высота, например style="height: 500px".',
};
