import type { PageWords } from "../en/page-index.js";
import { counted, nQueens, plural } from "./grammar.js";

export const race: PageWords["race"] = {
  lanes: ["Primer método", "Segundo método"],
  goal: "Meta",
  preset: ({ n }) => `Probar con ${nQueens(n)}`,
  start: "Empezar",
  resume: "Seguir",
  restart: "Reiniciar",
  pace: ({ count }) => `${nQueens(count)} por segundo`,
  board: ({ count }) => `Un tablero con ${nQueens(count)}`,
  placed: ({ count }) => plural(count, { one: "reina puesta", other: "reinas puestas" }),
  found: ({ count }) => counted(count, "solución hallada", "soluciones halladas"),
  endings: {
    solved: "Resuelto.",
    complete: "Terminó: no hay más.",
    impossible: "Terminó: no hay solución.",
    onlyOne: "Paró. No puede saber si hay más.",
    gaveUp: "Se rindió. No puede saber si hay solución.",
    outOfReach: "Queenstep solo puede seguirlo hasta aquí.",
  },
  cannotWin: "Halla como mucho una solución: no puede ganar esta carrera.",
  question: {
    first: "¿Cuál hallará una solución poniendo menos reinas?",
    all: "¿Cuál hallará todas las soluciones poniendo menos reinas?",
  },
  wins: {
    solved: ({ winner, count }) => `Gana «${winner}»: halla una solución tras poner ${nQueens(count)}.`,
    complete: ({ winner, count }) => `Gana «${winner}»: termina la búsqueda tras poner ${nQueens(count)}.`,
    impossible: ({ winner, count }) =>
      `Gana «${winner}»: demuestra que no hay solución tras poner ${nQueens(count)}.`,
  },
  tie: ({ count }) => `Empate: ambos llegan a la meta tras poner ${nQueens(count)}.`,
  noBug: "En la carrera se omite el error a propósito.",
  noWinner: "Sin ganador: ninguno ha llegado a la meta.",
  clock:
    "El reloj cuenta reinas puestas, no tiempo. Aquí no cuesta nada rechazar una casilla, mirar hacia delante ni contar atacantes.",
};

export const growth: PageWords["growth"] = {
  title: "Cómo crece el trabajo",
  measure: "Reinas puestas para hallar todas las soluciones, desde un tablero vacío",
  chart: "Reinas puestas frente a n, en escala logarítmica. La tabla tiene las mismas cifras.",
  scale: "Reinas puestas para hallar todas (escala log.)",
  series: {
    "brute-force": "Fuerza bruta",
    permutations: "Permutaciones",
    arrays: "Vuelta atrás",
    "forward-checking": "Compr. hacia delante",
    "fewest-first": "Menos opciones",
    "arc-consistency": "Arcoconsistencia",
  },
  saving: ({ n, times }) =>
    `Con n = ${n}, la fuerza bruta pone unas ${counted(times, "vez", "veces")} más reinas que la vuelta atrás.`,
  notes: {
    bend: {
      title: "Peor que exponencial",
      text: "En esta escala una exponencial es una recta. Estas se curvan hacia arriba: la poda ahorra mucho, y los tableros grandes siguen fuera de alcance.",
    },
    costs: {
      title: "Un árbol, tres costes",
      text: "isSafe, los tres vectores y la máscara de bits ponen las mismas reinas, y por eso comparten curva. Una llamada cuesta O(n²) con isSafe, O(n) con vectores y O(1) por reina puesta con máscara de bits.",
    },
    time: {
      title: "Menos reinas no siempre es menos tiempo",
      text: "Las búsquedas que miran hacia delante trabajan más por cada reina. La arcoconsistencia puede descartar un tablero diminuto sin poner ninguna, y una escala logarítmica no puede mostrar el 0.",
    },
    local: {
      title: "Sin curva para mínimos conflictos",
      text: "Mínimos conflictos halla como mucho una solución. Pruébalo en Carrera.",
    },
  },
};
