import type { Words } from "../en/index.js";
import {
  counted,
  lineKind,
  lineName,
  list,
  nQueens,
  nSolutions,
  number,
  opening,
  plural,
} from "./grammar.js";

const steps = (count: number) => counted(count, "paso", "pasos");

export const caption: Words["caption"] = {
  task: ({ n }) => `Coloca ${nQueens(n)} sin que ninguna ataque a otra.`,
  taskWithPins: ({ n, pins }) =>
    `Coloca ${nQueens(n)}, con ${counted(pins, "fija", "fijas")}, sin que ninguna ataque a otra.`,
  blur: "Demasiado rápido para seguirlo: a mayor disco, más tiempo ha habido reinas ahí.",
  mistakes: {
    "no-undo": "Olvida deshacer",
    "one-diagonal": "Mira una sola diagonal",
    "abs-index": "Indexa con abs()",
    "early-base-case": "Para una fila antes",
  },
  bug: ({ mistake }) => `Error a propósito: ${mistake}`,

  place: ({ square }) => `Se pone una reina en ${square}.`,
  placeBlind: ({ square }) => `Se pone una reina en ${square}, sin comprobar.`,
  placeFewest: ({ square, by }) =>
    `Reina en ${square}, pues ninguna ${lineKind(by)} tiene menos casillas seguras.`,
  placeAttacked: ({ square, queen }) => `Se pone una reina en ${square}, aunque la ataca la de ${queen}.`,
  placeCalm: ({ square }) => `Se pone una reina en ${square}, donde ninguna la ataca.`,
  placeLeastAttacked: ({ square, attackers }) =>
    `Se pone una reina en ${square}, donde ${plural(attackers, { one: "la ataca otra", other: "la atacan otras #" })}.`,
  deadEnd: {
    safe: (at) => `La reina en ${at.square} deja ${lineName(at)} sin casillas seguras: no hay salida.`,
    domain: (at) => `La reina en ${at.square} vacía el dominio de ${lineName(at)}: no hay salida.`,
    buggy: (at) => `Reina en ${at.square}. El programa no aceptará ninguna casilla de ${lineName(at)}.`,
  },

  remove: ({ square }) => `Se retira la reina de ${square}.`,
  removeAfterBoard: ({ square }) => `Ese tablero ya está visto: se retira la reina de ${square}.`,
  exhausted: {
    any: (at) => `En ${lineName(at)} no quedan casillas por probar: se retira la reina de ${at.square}.`,
    safe: (at) =>
      `En ${lineName(at)} no quedan casillas seguras por probar: se retira la reina de ${at.square}.`,
    domain: (at) => `El dominio de ${lineName(at)} se ha agotado: se retira la reina de ${at.square}.`,
  },

  reject: ({ square }) => `${opening(square)}: se rechaza.`,
  rejectAlong: {
    row: (at) => `${opening(at.square)}: comparte fila con la reina de ${lineName(at)}.`,
    column: (at) => `${opening(at.square)}: comparte columna con la reina de ${lineName(at)}.`,
    diagonal: (at) => `${opening(at.square)}: comparte diagonal con la reina de ${lineName(at)}.`,
  },
  rejectBySeveral: ({ square, by, lines }) =>
    `${opening(square)}: la atacan las reinas de las ${lineKind(by)}s ${list(lines)}.`,
  misjudged: {
    stale: ({ square, queen }) =>
      `${opening(square)}: segura, pero se rechaza. Los vectores aún guardan la reina de ${queen}.`,
    mirrored: ({ square, queen }) =>
      `${opening(square)}: segura, pero se rechaza. abs() confunde su diagonal con la de ${queen}.`,
  },

  solution: ({ count, n }) => `Solución ${number(count)}: ${nQueens(n)}, y ninguna ataca a otra.`,
  onlySolution: ({ n }) => `Resuelto: ${nQueens(n)}, y ninguna ataca a otra. La búsqueda para aquí.`,
  trueClaim: ({ count, n }) =>
    `La respuesta ${number(count)} es cierta: ${nQueens(n)}, y ninguna ataca a otra.`,
  attackedClaim: ({ count, first, second }) =>
    `La respuesta ${number(count)} es falsa: se atacan las reinas de ${first} y de ${second}.`,
  shortClaim: ({ count, row }) => `La respuesta ${number(count)} es falsa: la fila ${row} no tiene reina.`,
  invalid: ({ first, second }) => `Tablero lleno, pero se atacan las reinas de ${first} y de ${second}.`,
  turnedDown: "El programa descarta este tablero.",

  over: ({ found, step }) => `Fin de la búsqueda: halló ${nSolutions(found)} en ${steps(step)}.`,
  overWithNone: ({ n }) => `Fin de la búsqueda, sin solución: en este tablero no caben ${nQueens(n)}.`,
  overWithPins: "Fin de la búsqueda, sin solución: con estas reinas fijas no se puede completar.",
  overWithBug: ({ claims, wrong, truth }) =>
    `La búsqueda errónea anunció ${nSolutions(claims)}${wrong ? ` (${counted(wrong, "falsa", "falsas")})` : ""}. El número real es ${number(truth)}.`,
  gaveUp: ({ step }) => `La búsqueda se rindió tras ${steps(step)}. No puede saber si hay solución.`,

  emptyBoard: "El tablero está vacío.",
  clash: ({ first, second }) => `Se atacan las reinas de ${first} y de ${second}.`,
  peaceful: ({ placed, n }) => `Hay ${placed} de ${nQueens(n)}, y ninguna ataca a otra.`,
  solved: ({ n }) => `Resuelto: ${nQueens(n)}, y ninguna ataca a otra.`,
};
