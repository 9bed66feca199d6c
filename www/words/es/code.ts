import type { Words } from "../en/index.js";
import { counted } from "./grammar.js";

export const code: Words["code"] = {
  program: "Programa",
  language: "Lenguaje",
  forms: {
    plain: "Este programa, listo para ejecutar",
    leetcode: "Como LeetCode 51: todo tablero, para todo n",
  },
  copyBlocked: "Esta página no puede usar el portapapeles. Selecciona el código y cópialo.",
  countsFromZero: "El código cuenta filas y columnas desde 0.",
  onBoard: ({ name }) => `(${name} en el tablero)`,
  notReached: "no se evalúa",
  read: ({ count }) => (count ? counted(count, "casilla vacía", "casillas vacías") : "nada que leer"),
  returns: ({ call }) => `${call} termina`,
  returned: ({ call }) => `vuelve de ${call}`,
  remarks: {
    "row queens": "columna de la reina de cada fila, o -1",
    "col queens": "fila de la reina de cada columna, o -1",
    "row domains": "columnas que admite cada fila libre",
    "col domains": "filas que admite cada columna libre",
    "row blocked": "lo que atacan las fijas en cada fila",
    "col blocked": "lo que atacan las fijas en cada columna",
    "row ran out": "sin columnas: vuelta atrás",
    "col ran out": "sin filas: vuelta atrás",
    pinned: "fija",
    lowest: "el 1 más bajo",
    mrv: "MRV: primero el menor dominio",
    mac: "MAC: mantener la arcoconsistencia",
    random: "misma semilla, mismas elecciones",
    restart: "empezar de nuevo",
    "give up": "rendirse",
    "no-undo": "ERROR: nunca se borran las marcas",
    "one-diagonal": "ERROR: nunca se consulta diag2",
    "abs-index": "ERROR: dos diagonales, una entrada",
    "early-base-case": "ERROR: para una fila antes",
  },
};
