import type { Words } from "../en/index.js";
import { counted, number } from "./grammar.js";

const fullBoards = (count: bigint) => counted(count, "tablero lleno", "tableros llenos");

export const tree: Words["tree"] = {
  picture: "Árbol de búsqueda",
  howTo:
    "Árbol de búsqueda. Las flechas van de nodo en nodo; con Shift, desplazan; más y menos acercan y alejan.",
  follow: "Seguir",
  whole: "Ver todo",
  zoomIn: "Acercar",
  zoomOut: "Alejar",
  numbers: "Números",
  order: "Orden de visita",
  counts: "Nodos por nivel",
  uncounted: "Este árbol es demasiado grande para contarlo por niveles.",
  key: {
    refusals: "Cada ✕ es una casilla rechazada.",
    deadEnds: "Cada ✕ es un callejón sin salida.",
    bands: "Cada franja es un nivel. Lo verde lleva a soluciones.",
    measuring: "Hasta medir el árbol, se ve el camino actual.",
    path: "El árbol es demasiado grande: se ve el camino actual.",
  },
  skips: ({ boards }) => `Esta poda ahorra ${fullBoards(boards)}.`,
  ruledOut: ({ boards, all }) => `Descartados: ${number(boards)} de ${fullBoards(all)}.`,
  none: {
    local: "Mínimos conflictos no tiene árbol. Repara un tablero lleno y nunca vuelve atrás.",
    position: "Una posición no tiene árbol. Lo hay cuando se hace una búsqueda.",
    recording:
      "Estas jugadas no forman un árbol: las reinas no se retiran en el orden inverso al que se pusieron.",
  },
};
