import type { PageWords } from "../en/page-index.js";
import { counted, lineKind, nQueens, nSolutions, number, plural } from "./grammar.js";

export const log: PageWords["log"] = {
  box: "La salida de tu programa",
  placeholder: "Pega aquí el registro o las respuestas de tu programa, o suelta el archivo.",
  open: "Abrir archivo",
  clear: "Vaciar",
  size: "Tamaño",
  base: "Cuenta desde",
  detect: "detectar",
  heldFile: ({ name }) => `${name} está abierto. Es demasiado largo para mostrarlo aquí.`,
  heldPaste: "Lo que pegaste es demasiado largo para mostrarlo, pero se lee entero.",
  notKept: "También es demasiado largo para conservarlo al recargar.",
  wasNotKept: "Tu última salida era demasiado larga para conservarla. Pégala o ábrela de nuevo.",
  unreadableFile: ({ name }) => `No se pudo leer ${name}. Si ha cambiado, ábrelo de nuevo.`,
  reading: "Leyendo el registro…",

  how: {
    answers: "Pega las respuestas de tu programa: tableros, listas de columnas o la salida de LeetCode.",
    log: "Para ver también su búsqueda, añade tres líneas como estas, en cualquier lenguaje, y pega lo que impriman.",
    place: "se pone una reina",
    remove: "se retira",
    solution: "tablero lleno",
    privacy: "No se ejecuta nada, y nada sale de esta página.",
  },

  headline: {
    right: ({ n, total }) =>
      total === 0
        ? `La búsqueda es correcta: no halla solución para n = ${n}, y no la hay.`
        : `La búsqueda es correcta: halla ${plural(total, { one: "la única solución", other: "las # soluciones" })} para n = ${n}.`,
    "first-only": ({ n, total }) =>
      `El registro para en una solución correcta para n = ${n}. Hay ${number(total)} en total.`,
    half: ({ found, total }) =>
      `La búsqueda halla ${number(found)} de ${nSolutions(total)}: una de cada par simétrico.`,
    partial: ({ n, found, total }) =>
      `Es solo parte de una búsqueda. Muestra ${number(found)} de ${nSolutions(total)} para n = ${n}.`,
    misses: ({ n, found, total }) =>
      `La búsqueda halla ${number(found)} de ${nSolutions(total)} para n = ${n}.`,
    fault: ({ line }) => `La búsqueda se equivoca en la línea ${number(line)} del registro.`,
    crash: "El programa se interrumpió con un error.",
    endless: "La búsqueda está atrapada en un bucle.",
    unclear: "No se puede seguir este registro: tu programa puede estar bien o mal.",
    refused: "No hay veredicto.",
  },
  onlyTheSearch:
    "Un registro no muestra lo que devuelve tu programa. Para comprobarlo, pega solo sus respuestas.",
  tally: ({ n, found, total, claims }) =>
    `Anuncia ${nSolutions(claims)}, y tiene ${number(found)} de un total de ${number(total)} para n = ${n}.`,
  crash: ({ line }) => `La línea ${number(line)} del registro dice:`,
  endless: ({ line, length, rounds }) =>
    `De la línea ${number(line)} al final hace ${plural(length, { one: "la misma jugada", other: "las mismas # jugadas" })} ${counted(rounds, "vez", "veces")}.`,

  fault: {
    offBoard: ({ line, n }) =>
      `La casilla de la línea ${number(line)} está fuera del tablero de ${n} × ${n}.`,
    noQueen: ({ line, square }) =>
      `La línea ${number(line)} retira una reina de ${square}, donde no hay ninguna.`,
    repeat: ({ line, first }) =>
      `La solución de la línea ${number(line)} repite la de la línea ${number(first)}.`,
    incomplete: ({ line, n, queens, by, empty }) =>
      `La solución de la línea ${number(line)} tiene ${queens} de ${nQueens(n)}, y la ${lineKind(by)} ${empty} está vacía.`,
    attack: ({ line, queen, attacker, claim }) =>
      `La línea ${number(line)} pone una reina en ${queen}, donde la ataca la de ${attacker}. Ambas están en la solución de la línea ${number(claim)}.`,
  },

  miss: {
    stops: ({ line }) =>
      `No busca más tras la línea ${number(line)}. Para hallar el resto, sigue después de cada solución.`,
    rejected: ({ line, square }) =>
      `La línea ${number(line)} rechaza ${square}, aunque ninguna reina la ataca.`,
    abandoned: ({ line, queen, next }) =>
      `En la línea ${number(line)} se retira la reina de ${queen} antes de probar ${next}, que es segura.`,
    unannounced: ({ line }) =>
      `En la línea ${number(line)} hay una solución en el tablero, pero ninguna línea la anuncia.`,
    neverStarts: ({ square }) => `El registro nunca empieza por ${square}.`,
    cutShort: ({ line }) =>
      `Las jugadas del registro acaban en la línea ${number(line)}, antes que la búsqueda.`,
    marked: "Las marcas señalan una solución que falta en el registro.",
  },

  mistake: {
    "no-undo":
      "Pone justo las mismas reinas que un programa que nunca borra sus marcas al retirar una reina.",
    "one-diagonal": "Pone justo las mismas reinas que un programa que nunca comprueba la diagonal row + col.",
    "abs-index": "Pone justo las mismas reinas que un programa que indexa una diagonal con abs(row - col).",
    "early-base-case": "Pone justo las mismas reinas que un programa cuyo caso base llega un paso antes.",
  },

  doubt: {
    noMoves: ({ claims }) =>
      `Ninguna línea pone una reina, y ${counted(claims, "línea anuncia", "líneas anuncian")} una solución. Imprime cada jugada o pega los propios tableros.`,
    order:
      "Sus jugadas no son las de una sola búsqueda en profundidad. Pega mejor las respuestas de tu programa.",
    size: "No muestra el tamaño de su tablero. Elige el tamaño.",
    otherSize: ({ n, given }) => `Encaja con n = ${n}, pero el tamaño elegido es ${given}.`,
    mixedNumbering:
      "Sus filas y columnas parecen contar desde números distintos. Imprime ambas desde 0 o ambas desde 1.",
    unreadable: ({ line }) =>
      `La línea ${number(line)} pone una reina, pero no se pueden leer su fila y su columna.`,
    noClaims: ({ line }) =>
      `En la línea ${number(line)} hay una solución en el tablero, pero ninguna línea dice «solution».`,
    earlyClaim: ({ line }) =>
      `La línea ${number(line)} parece anunciar una solución, pero el tablero dista de estar lleno.`,
  },

  refusal: {
    noEvents: "Aquí no hay respuestas ni líneas como «place 0 1».",
    nearMiss: ({ line }) =>
      `La línea ${number(line)} pone una reina, pero necesita fila y columna, como en «place 0 1».`,
    tooLong: ({ megabytes }) =>
      `El registro supera el límite de ${number(megabytes)} MB. Prueba con un tablero menor.`,
    tooWide: ({ n, most }) => `El registro necesita un tablero de lado ${n}, y el límite es ${most}.`,
    ambiguousBase: ({ n }) =>
      `Ninguna fila ni columna es 0 ni ${n}: el registro podría contar desde 0 o desde 1. Elige cuál.`,
  },

  allowance: {
    "beginning-lost": "El registro parece empezar a mitad de la búsqueda.",
    "implied-removals":
      "Si el registro no dice que se retira una reina, se retira cuando la búsqueda vuelve atrás.",
    "implied-last-queen":
      "Si a una solución le falta una reina, se pone en la única casilla segura que queda.",
  },
  assumedSize: ({ n }) => `El registro no muestra su tamaño; se supone n = ${n}.`,
  lines: ({ events, skipped }) =>
    `Líneas de la búsqueda leídas: ${number(events)}. Otras omitidas: ${number(skipped)}.`,
  excerpt: ({ from, to, all }) =>
    `Se juzgan las ${number(all)} jugadas. El tablero reproduce de la ${number(from)} a la ${number(to)}.`,
  show: "Ver en el tablero",
};
