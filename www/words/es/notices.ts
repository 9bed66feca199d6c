import type { Words } from "../en/index.js";
import { number } from "./grammar.js";

export const notices: Words["notices"] = {
  noLaterSolution: "No hay ninguna solución posterior.",
  noEarlierSolution: "No hay ninguna solución anterior.",
  noLaterDeadEnd: "No hay más callejones sin salida.",
  outsideRange: "Eso queda fuera del intervalo de pasos que se muestra.",
  openEnded: "El final de esta búsqueda queda demasiado lejos para ir a él.",
  pastLimit: ({ limit }) => `Una búsqueda sin fin visible solo llega hasta el paso ${number(limit)}.`,
  pastEnd: ({ name, step, last }) =>
    `«${name}» debe estar entre 0 y ${number(last)}, no ser ${number(step)}.`,
  noSuchStep: ({ name, text }) => `«${name}» es ${text}, pero esta búsqueda no tiene ese paso.`,
  endBeforeStart: ({ start, end }) => `«end» debe ser al menos «start», que es ${start}, y no ${end}.`,

  notWhole: ({ name, text, least, most }) =>
    `«${name}» debe ser un entero entre ${number(least)} y ${number(most)}, no ${text}.`,
  notAChoice: ({ name, text, choices }) => `«${name}» admite ${choices.join(", ")}; no ${text}.`,
  notAStep: ({ name, text }) =>
    `«${name}» debe ser un entero desde 0, algo como «solution 1», o «end»; no ${text}.`,
  notASpeed: ({ name, text }) => `«${name}» debe ser más de 0 pasos por segundo, o max; no ${text}.`,
  notSquares: ({ name, text }) =>
    `«${name}» admite pares de fila y columna como 3,3 4,1, o notación de ajedrez como d5 b4; no ${text}.`,
  offBoard: ({ name, text, n }) => `«${name}» solo admite casillas del tablero de ${n} × ${n}, no ${text}.`,
  pinsAttack: ({ first, second }) =>
    `Las reinas fijas (pins) no deben atacarse, pero ${first} y ${second} se atacan.`,
  mistakeOptions: ({ most }) =>
    `«mistake» requiere el algoritmo arrays, por filas y con todas las soluciones, sin reinas fijas y con n hasta ${most}.`,
  needlessSeed: "«seed» solo sirve para el algoritmo min-conflicts.",
  noListing: ({ algorithm, language }) => `«language» es ${language}, pero ${algorithm} solo está en Python.`,
  noWasm: "Queenstep necesita WebAssembly con SIMD, que aquí falta o está bloqueado.",
  noHeight: '«fill» necesita que el elemento tenga altura, como style="height: 500px".',
};
