import type { Words } from "../en/index.js";
import { counted, list, plural } from "./grammar.js";

export const arrays: Words["arrays"] = {
  label: "El estado de la búsqueda",
  fromZero: "Estas listas cuentan desde 0, como el código.",
  untested: "se marca, pero no se consulta",
  full: "El tablero está lleno.",
  noRepair: "No se está moviendo ninguna reina.",
  safe: ({ variable }) => `por probar con ${variable}; el bit 0 va a la izquierda`,
  attackers: ({ variable }) => `atacantes por casilla con ${variable}; los mínimos, rellenos`,
  indices: "Ver en el tablero",
  flag: {
    on: ({ entry }) => `${entry} es verdadero`,
    off: ({ entry }) => `${entry} es falso`,
    stale: ({ entry }) => `${entry} es verdadero, aunque su reina ya no está`,
  },
  unread: {
    edge: "nada que leer por aquí",
    returned: "sin leer: la prueba ya terminó",
    idle: "no se prueba ninguna casilla",
  },
  domain: {
    label: "Dominios",
    queen: "reina",
    left: "posible",
    gone: "descartada",
    attacked: "eliminada, porque la ataca una reina",
    size: ({ count }) => plural(count, { one: "queda #", other: "quedan #" }),
    restored: "Al retirar la reina vuelve lo que ella eliminó.",
    queenAttacks: ({ count }) => `Los ataques de la reina eliminan ${counted(count, "casilla", "casillas")}.`,
    pinsAttack: ({ count }) => `Las reinas fijas atacan ${counted(count, "casilla", "casillas")}.`,
  },
  rows: {
    line: ({ line }) => `fila ${line}`,
    straight: "lee hacia arriba",
    falling: "lee arriba a la izq.",
    rising: "lee arriba a la der.",
    queens: "la columna de la reina de cada fila",
    domains: "El dominio de una fila son las columnas que aún admite.",
    unsupported: ({ line }) => `eliminada, porque ataca todo lo que queda de la fila ${line}`,
    noSupport: ({ lines }) => `sin soporte en ${lines.length > 1 ? "las filas" : "la fila"} ${list(lines)}`,
    mac: ({ count }) =>
      `MAC elimina ${plural(count, { one: "# que vaciaría", other: "# que vaciarían" })} otra fila.`,
    wipedOut: ({ line }) => `La fila ${line} queda vacía: no hay salida.`,
    mrv: ({ line, count }) => `MRV elige la fila ${line}, con ${counted(count, "valor", "valores")}.`,
  },
  columns: {
    line: ({ line }) => `columna ${line}`,
    straight: "lee a la izquierda",
    falling: "lee arriba a la izq.",
    rising: "lee abajo a la izq.",
    queens: "la fila de la reina de cada columna",
    domains: "El dominio de una columna son las filas que aún admite.",
    unsupported: ({ line }) => `eliminada, porque ataca todo lo que queda de la columna ${line}`,
    noSupport: ({ lines }) =>
      `sin soporte en ${lines.length > 1 ? "las columnas" : "la columna"} ${list(lines)}`,
    mac: ({ count }) =>
      `MAC elimina ${plural(count, { one: "# que vaciaría", other: "# que vaciarían" })} otra columna.`,
    wipedOut: ({ line }) => `La columna ${line} queda vacía: no hay salida.`,
    mrv: ({ line, count }) => `MRV elige la columna ${line}, con ${counted(count, "valor", "valores")}.`,
  },
};
