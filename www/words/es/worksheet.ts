import type { PageWords } from "../en/page-index.js";
import { lineKind, list, number, opening, plural } from "./grammar.js";

export const worksheet: PageWords["worksheet"] = {
  print: "Imprimir",
  options: {
    tree: "Con el árbol de búsqueda",
    domains: "Con la tabla de dominios",
    key: "Con el solucionario",
  },
  omitted: {
    local:
      "Mínimos conflictos no tiene árbol de búsqueda ni dominios, y mueve al azar. Por eso esta hoja pide los recuentos en que se basan sus jugadas.",
    wide: ({ most }) => `El árbol y la tabla de dominios requieren un tablero de lado ${most} o menos.`,
    noDomains: "Solo guardan dominios la comprobación hacia delante, MRV y la arcoconsistencia.",
  },

  title: "Ejercicios de las N reinas",
  keyTitle: "Solucionario",
  name: "Nombre",
  method: ({ method, n }) => `${method}, en un tablero de ${n} × ${n}.`,
  order: {
    rows: "Cada línea es una fila. Prueba sus casillas de izquierda a derecha.",
    columns: "Cada línea es una columna. Prueba sus casillas de arriba abajo.",
  },
  inOrder: {
    rows: "Llena las filas de arriba abajo.",
    columns: "Llena las columnas de izquierda a derecha.",
  },
  ties: {
    rows: "Si valen varias filas, toma la de más arriba.",
    columns: "Si valen varias columnas, toma la de más a la izquierda.",
  },
  until: { all: "Sigue después de cada solución.", first: "Para en la primera solución." },
  pins: ({ squares, count }) =>
    count === 1
      ? `La reina de ${list(squares)} no se mueve nunca.`
      : `Las reinas de ${list(squares)} no se mueven nunca.`,
  bug: ({ effect }) => `Este programa tiene un error a propósito. ${effect}`,

  dryRun: {
    title: "Traza",
    task: ({ count }) =>
      `Una jugada pone o retira una reina. Dibuja el tablero tras ${plural(count, { one: "la primera jugada", other: "cada una de las # primeras jugadas" })} y anota cuál es.`,
    naming: "Nombra cada casilla por su fila y luego su columna.",
    none: "Esta búsqueda termina sin mover ninguna reina.",
    blank: "Un tablero para rellenar",
    place: ({ move, square }) => `${move}. Poner ${square}`,
    remove: ({ move, square }) => `${move}. Retirar ${square}`,
  },
  repairs: {
    title: "Contar atacantes",
    task: "En cada tablero se acaba de levantar una reina atacada. Cuenta las reinas que atacan cada casilla de su línea, aunque haya otra en medio. Rodea las casillas a las que puede ir.",
    none: "Esta búsqueda nunca levanta una reina. Prueba otro tamaño, u otra semilla en Ajustes.",
    line: ({ by, line }) => `${opening(lineKind(by))} ${line}`,
  },
  tree: {
    whole: "El árbol de búsqueda",
    branch: "La primera rama del árbol de búsqueda",
    task: "Dibuja las reinas de cada tablero. Marca con ✕ los callejones sin salida y con ✓ las soluciones.",
    buggyTask:
      "Dibuja las reinas de cada tablero. Marca con ✕ los callejones sin salida y las respuestas falsas, y con ✓ las soluciones.",
    refused: "Cada ✕ pequeña bajo un tablero es una casilla rechazada.",
    totals: {
      placed: "Reinas puestas:",
      solutions: "Soluciones halladas:",
      claims: "Respuestas dadas:",
      trueClaims: "Respuestas ciertas:",
    },
  },
  domains: {
    title: "La tabla de dominios",
    task: {
      rows: "El dominio de una fila son las columnas que aún admite. Escribe cada uno al principio y tras cada reina que se pone en la traza. Escribe Q si la fila tiene reina y ∅ si el dominio está vacío.",
      columns:
        "El dominio de una columna son las filas que aún admite. Escribe cada uno al principio y tras cada reina que se pone en la traza. Escribe Q si la columna tiene reina y ∅ si el dominio está vacío.",
    },
    start: "Al principio",
    after: ({ move }) => `Tras la jugada ${number(move)}`,
    queen: "Q",
    wipeOut: "Un dominio queda vacío: no hay salida. Cuál depende del orden de las comprobaciones.",
  },
};
