import type { PageWords } from "../en/page-index.js";
import { counted, list, nQueens, nSolutions, number, opening } from "./grammar.js";

export const solver: PageWords["solver"] = {
  title: "¿Es correcto tu programa?",
  tabs: "Tipo de programa",
  programTab: "Python o JavaScript",
  otherTab: "Otros lenguajes",
  program: "Tu programa",
  placeholder: "Pega tal cual tu programa de las N reinas, o suelta aquí su archivo.",
  keys: "Ctrl+Enter ejecuta. Esc y luego Tab sale del editor.",
  run: "Ejecutar",
  stop: "Detener",
  open: "Abrir archivo",
  startFrom: "Ejemplos",
  starters: {
    leetcode: "LeetCode 51 en blanco",
    working: "Un programa correcto",
    buggy: "Un programa con un error",
  },
  restore: "Recuperar mi programa",
  introduction: ({ n }) =>
    `Ejecutar prueba tu programa con tableros de 1 a ${n} reinas y comprueba sus respuestas. Luego su propia búsqueda se reproduce aquí, línea a línea.`,
  privacy: "Se ejecuta en este navegador, sin red. No se envía nada a ningún sitio.",
  limits: ({ seconds, characters, megabytes, steps }) =>
    `Cada tamaño puede tardar ${number(seconds)} segundos e imprimir ${counted(characters, "carácter", "caracteres")}. Python puede usar ${number(megabytes)} MB. El tablero reproduce hasta ${counted(steps, "paso", "pasos")}.`,
  notKept: "Este navegador no deja que la página guarde tu programa: se perderá al recargar.",
  badFile: ({ name }) => `${name} es demasiado grande o no es texto. Tu programa no ha cambiado.`,
  missingFile: ({ file }) =>
    `Hace falta ${file}, que no se pudo cargar. Debe estar en la misma carpeta que esta página.`,
  tryAgain: "Reintentar",

  progress: {
    editor: "Cargando el editor…",
    preparing: "Leyendo tu programa…",
    loading: "Cargando Python…",
    starting: "Iniciando Python…",
    running: ({ n }) => `Ejecutando n = ${n}…`,
    tracing: "Siguiendo la búsqueda…",
    stopped: "Detenido. No hay veredicto.",
  },

  entry: {
    label: "Ejecuta",
    input: "el script, dándole n",
    constant: ({ n }) => `el script, con su n = ${n}`,
  },

  output: {
    title: "Salida",
    size: ({ n }) => `n = ${n}`,
    returned: ({ value }) => `Devolvió ${value}`,
    nothing: "No se imprimió nada.",
  },

  headline: {
    right: ({ n }) => `Correcto para n = ${n}.`,
    rightFor: ({ from, to }) => `Correcto de n = ${from} a ${to}.`,
    rightAt: ({ sizes }) => `Correcto para n = ${list(sizes)}.`,
    wrong: ({ n }) => `Incorrecto con n = ${n}.`,
    keptState: "Incorrecto al llamarlo de nuevo.",
    crash: ({ n }) => `Da un error con n = ${n}.`,
    crashOnLine: ({ n, line }) => `Da un error en la línea ${line} con n = ${n}.`,
    syntax: ({ line }) => `Error de sintaxis en la línea ${line}.`,
    endless: ({ n }) => `No termina nunca con n = ${n}.`,
    unknown: "No se puede saber.",
  },

  gives: {
    all: "Están todas las soluciones, una vez cada una.",
    families: "Están todas las soluciones, salvo giros y reflejos.",
    one: "Da una solución correcta siempre que la hay. No las enumera todas.",
    count: "El número de soluciones es correcto.",
    exists: "Dice bien si hay solución, pero no da ningún tablero.",
  },
  outOfTime: ({ n, seconds }) =>
    `Con n = ${n} se detuvo tras ${number(seconds)} segundos. Puede que solo sea lento.`,

  flaw: {
    attack: ({ first, second }) =>
      `Da este tablero, en el que se atacan las reinas de ${first} y de ${second}.`,
    repeat: ({ times }) => `Da esta solución ${counted(times, "vez", "veces")}.`,
    missed: ({ given, total }) => `Da ${number(given)} de ${nSolutions(total)}, y le falta esta.`,
    none: "No da ninguna solución, pero aquí hay una.",
    queens: ({ n, queens }) => `Da un tablero con ${nQueens(queens)} donde debería haber ${n}.`,
    offBoard: "Da este tablero, con otra reina fuera del borde.",
    count: ({ given, total }) => `Cuenta ${nSolutions(given)}, pero el número real es ${number(total)}.`,
    impossible: "Dice que hay solución, pero este tablero no la tiene.",
    shape: ({ n }) => `Da un tablero que no es de ${n} por ${n}:`,
    form51:
      "LeetCode 51 pide una lista de tableros, cada uno una lista de cadenas de Q y puntos. Devolvió esto:",
    form52: "LeetCode 52 pide un número entero. Devolvió esto:",
  },

  cause: {
    keptState: ({ n }) =>
      `Por sí solo, n = ${n} sale bien. Tras los tamaños menores no, así que algo se conserva de una llamada a otra.`,
    noCopy:
      "Hay tantos tableros como soluciones, pero todos son iguales. ¿Se guardó el tablero sin copiarlo, o sus filas no cambian como se espera?",
  },

  endless: {
    repeats: ({ line }) =>
      `El bucle de la línea ${line} volvió a un estado por el que ya había pasado, y se detuvo.`,
    "runs-away": ({ line }) =>
      `El bucle de la línea ${line} se repite mientras un número o una lista crece sin límite, y se detuvo.`,
    retries: ({ line }) =>
      `Este tablero no tiene solución y el bucle de la línea ${line} sigue probando al azar, así que se detuvo.`,
  },

  doubt: {
    empty: "Aún no hay nada que comprobar.",
    long: "El programa es demasiado largo para ejecutarlo aquí.",
    language: "Esto no parece Python ni JavaScript. Para lo demás, usa Otros lenguajes.",
    start: "Este navegador no pudo iniciar el entorno aislado en que se ejecutan los programas.",
    "no-entry":
      "No se halló cómo ejecutarlo. Necesita una función que reciba n, o un script que lance su búsqueda.",
    "no-size": "Un recuento no muestra el tamaño de su tablero. Elige el tamaño.",
    unreadable: "En lo que da no se pudieron leer tableros ni un número de soluciones.",
    input: "Pide más datos que el tamaño del tablero.",
    module: "Necesita algo que aquí no está disponible:",
    "too-large": "El tablero es demasiado grande para comprobar aquí esa respuesta.",
    time: "Se agotó el tiempo sin demostrar que algún bucle sea infinito. Puede que solo sea lento.",
    memory: "Agotó la memoria que se permite aquí.",
    output: "Hay más salida de la que se puede leer aquí.",
    depth: "Su recursión es más profunda de lo que se permite aquí.",
    died: "Dejó de responder y se cerró. Puede que agotara la memoria.",
  },
  doubtAt: ({ n }) => `Ocurrió con n = ${n}.`,
  proof: "El tablero que lo demuestra",

  picture: {
    follows: "Se sigue",
    size: "Tamaño",
    none: "Ninguna variable pareció el tablero de una búsqueda en profundidad, así que no se dibuja nada.",
    noneHere: "Esta variable no da una imagen fiable con este tamaño, así que no se dibuja nada.",
    lost: "No se siguió la búsqueda hasta el final, así que no se dibuja nada.",
    cut: "Solo se muestra el principio de la búsqueda.",
    searchRight: ({ n }) =>
      `La búsqueda en sí es correcta con n = ${n}. El fallo está en cómo se guarda o se da la respuesta.`,
    firstWrong: "Ir al primer paso erróneo",
    attacked: ({ square, attacker }) => `Acepta una reina en ${square}, aunque la ataca la de ${attacker}.`,
    "passed-over": ({ square }) => `${opening(square)}: es segura, pero la búsqueda se la salta.`,
    "left-standing": ({ square }) =>
      `La búsqueda acaba con la reina de ${square} aún puesta, y casillas seguras sin probar en su línea.`,
    again: ({ square }) => `La reina de ${square} forma un tablero que la búsqueda ya había visto.`,
  },
};
