import type { Words } from "../en/index.js";
import { lineName, list, nSolutions, number } from "./grammar.js";

export const byHand: Words["byHand"] = {
  begin: "Elige una casilla para poner una reina. Arrástrala para moverla.",
  undo: "Deshacer",
  reset: "Reiniciar",
  hint: "Pista",
  reachable: ({ count }) => `Aún se puede llegar a ${nSolutions(count)}.`,
  someReachable: "Aún se puede llegar al menos a una solución.",
  unreachable: "Desde aquí no se llega a ninguna solución.",
  unknown: "Falta demasiado para saber si se llega a una solución.",
  unsolvable: "Este tablero no tiene ninguna solución.",
  hinted: "Con una reina en cualquier casilla señalada sigue habiendo solución.",
  takeBack: ({ squares }) =>
    `Retira ${squares.length > 1 ? "las reinas" : "la reina"} de ${list(squares)}, y habrá solución.`,
};

export const predict: Words["predict"] = {
  question: "¿Dónde va la próxima reina? ¿O la búsqueda vuelve atrás?",
  finished: "No quedan jugadas por predecir.",
  random: "Esta búsqueda mueve al azar: no hay nada que predecir.",
  backtrack: "Vuelve atrás",
  reset: "Reiniciar",
  score: ({ right, asked }) => `Aciertos: ${number(right)} de ${number(asked)}`,
  right: "Correcto.",
  wrong: "No es eso.",
  solved: "¡Así se completa una solución!",
  places: {
    any: ({ square }) => `La primera casilla sin probar es ${square}.`,
    unused: ({ square }) => `La primera casilla sin probar en una línea sin reina es ${square}.`,
    safe: ({ square }) => `La primera casilla segura sin probar es ${square}.`,
    domain: ({ square }) => `La primera casilla sin probar del dominio es ${square}.`,
    buggy: ({ square }) => `La primera casilla sin probar que pasa la prueba errónea es ${square}.`,
  },
  backtracks: {
    any: (at) => `En ${lineName(at)} no quedan casillas por probar: vuelta atrás.`,
    unused: (at) => `En ${lineName(at)} no quedan casillas sin usar por probar: vuelta atrás.`,
    safe: (at) => `En ${lineName(at)} no quedan casillas seguras por probar: vuelta atrás.`,
    domain: (at) => `El dominio de ${lineName(at)} se ha agotado: vuelta atrás.`,
    buggy: (at) => `Ninguna casilla sin probar de ${lineName(at)} pasa la prueba errónea: vuelta atrás.`,
  },
  full: "El tablero está lleno: vuelta atrás.",
  takenForFull: "El programa da este tablero por terminado y vuelve atrás.",
  occupied: "Esa casilla ya tiene reina.",
  otherLine: (at) => `La búsqueda está llenando ${lineName(at)}.`,
  later: "A esa casilla le toca más tarde.",
  tried: "Esa casilla ya se probó.",
  attacked: ({ queen }) => `La reina de ${queen} ataca esa casilla.`,
  passedOver: "La búsqueda se salta esa casilla.",
};

export const stops: Words["stops"] = {
  back: "Atrás",
  next: "Siguiente",
  place: ({ stop, stops }) => `${stop} de ${stops}`,
};
