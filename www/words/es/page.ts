import type { PageWords } from "../en/page-index.js";
import { counted, plural } from "./grammar.js";

export const page: PageWords["page"] = {
  title: "Queenstep: la vuelta atrás en las N reinas",
  activities: "Actividades",
  tabs: { watch: "Ver", learn: "Aprender", practise: "Practicar", compare: "Comparar", solver: "Mi código" },
  views: {
    watch: "Ver",
    lesson: "Lección",
    try: "Inténtalo",
    predict: "Predecir",
    worksheet: "Ejercicios",
    race: "Carrera",
    growth: "Crecimiento",
    check: "Mi código",
  },
  article: "Artículo (en inglés)",
  present: "Proyectar",
  share: "Compartir",
  puzzle: ({ n }) => `Coloca {size} ${n === 1 ? "reina" : "reinas"} sin que ninguna ataque a otra.`,
  size: "Tamaño",
  method: "Método",
  panels: "Paneles",
  unknownSetting: ({ text, names }) =>
    `El enlace trae un ajuste ${text}. Los ajustes son ${names.join(", ")}.`,
  pinsDropped: ({ count }) =>
    plural(count, {
      one: "# reina fija no cabía y se quitó.",
      other: "# reinas fijas no cabían y se quitaron.",
    }),
  mistakeDropped: "El error a propósito no es compatible con eso y se desactivó.",
  clear: "Vaciar",
  solveFromHere: "Resolver desde aquí",
  nauck: "Problema de Nauck, 1850",
  nauckMeaning: "Se dan dos reinas. Añade otras seis.",
};

export const settings: PageWords["settings"] = {
  title: "Ajustes",
  labels: "Numerar casillas",
  labelChoices: { 0: "Desde 0", 1: "Desde 1", chess: "Como en ajedrez", none: "No numerar" },
  by: "Llenar el tablero",
  byChoices: { rows: "Por filas", columns: "Por columnas" },
  until: "Buscar",
  untilChoices: { all: "Todas las soluciones", first: "La primera solución" },
  indices: "En cada casilla",
  indexChoices: { none: "Nada", sum: "row + col", difference: "row − col + n − 1" },
  pins: "Reinas fijas",
  seed: "Semilla aleatoria",
  mistake: "Error a propósito",
  noMistake: "Ninguno",
  mistakeNeeds: ({ most }) => `Un error requiere un tablero de lado ${most} o menos, sin reinas fijas.`,
  theme: "Tema",
  themeChoices: { auto: "Automático", light: "Claro", dark: "Oscuro" },
  language: "Idioma",
  pinned: ({ count }) => counted(count, "reina fija", "reinas fijas"),
  ranged: "Parte de la búsqueda",
  position: "Una posición fija",
  switchOff: ({ setting }) => `Desactivar: ${setting}`,
};

export const watch: PageWords["watch"] = {
  offer: "Ahora, con 8 reinas",
  firstWrongStep: "Ir al primer paso erróneo",
  bugIsHarmless: "En este tablero el error no cambia nada.",
};

export const algorithms: PageWords["algorithms"] = {
  "brute-force": {
    name: "Fuerza bruta",
    idea: "Pon una reina en cualquier casilla de cada línea y comprueba el tablero solo cuando esté lleno.",
    cost: "Construye los nⁿ tableros.",
  },
  permutations: {
    name: "Permutaciones",
    idea: "Da a cada reina su propia fila y columna, y comprueba el tablero solo cuando esté lleno.",
    cost: "Construye los n! tableros.",
  },
  scan: {
    name: "Vuelta atrás con isSafe",
    idea: "Ve línea a línea y prueba cada casilla buscando hacia atrás una reina que la ataque.",
    cost: "Como mucho O(n!) llamadas, y tiempo O(n) por prueba.",
  },
  arrays: {
    name: "Vuelta atrás con tres vectores",
    idea: "Ve línea a línea y guarda en tres vectores las líneas y diagonales ocupadas.",
    cost: "Como mucho O(n!) llamadas, y tiempo O(1) por prueba.",
  },
  bitmask: {
    name: "Máscara de bits",
    idea: "Guarda los tres vectores como bits y salta directamente a las casillas seguras.",
    cost: "Las mismas llamadas que con tres vectores, sin gastar tiempo en casillas atacadas.",
  },
  "forward-checking": {
    name: "Comprobación hacia delante",
    idea: "Tras cada reina, mira todas las líneas libres y retrocede si alguna no tiene casillas seguras.",
    cost: "Menos llamadas, pero cada una mira todas las líneas libres.",
  },
  "fewest-first": {
    name: "Menos opciones (MRV)",
    idea: "Llena siempre la línea con menos casillas seguras, para fallar pronto. En los libros, «mínimos valores restantes».",
    cost: "Menos llamadas, pero cada una cuenta las casillas seguras de todas las líneas libres.",
  },
  "arc-consistency": {
    name: "Arcoconsistencia (MAC)",
    idea: "Tras cada reina, descarta también toda casilla que ataque cuanto queda de otra línea, hasta que nada cambie.",
    cost: "Menos llamadas que al comprobar hacia delante, pero cada una compara todo par de líneas libres.",
  },
  "min-conflicts": {
    name: "Mínimos conflictos",
    idea: "Sin vuelta atrás: llena el tablero y ve moviendo una reina atacada a la casilla menos atacada de su línea.",
    cost: "Es rápido en tableros grandes, pero halla como mucho una solución y no puede probar que no la hay.",
  },
};

export const mistakeEffects: PageWords["mistakeEffects"] = {
  "no-undo":
    "Los vectores no se borran al retirar una reina, que sigue bloqueando casillas cuando ya no está.",
  "one-diagonal":
    "Nunca se consulta diag2, y las reinas pueden compartir una diagonal que sube hacia la derecha.",
  "abs-index": "diag1 se indexa con abs(row − col), y dos diagonales distintas comparten cada entrada.",
  "early-base-case": "El caso base es row == n − 1, y se dan por buenos tableros con la última fila vacía.",
};
