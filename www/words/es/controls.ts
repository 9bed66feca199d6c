import type { Words } from "../en/index.js";
import { counted, nSolutions, number } from "./grammar.js";

export const controls: Words["controls"] = {
  play: "Reproducir",
  pause: "Pausa",
  back: "Paso atrás",
  forward: "Paso adelante",
  timeline: "Línea de tiempo",
  step: "Paso",
  atStep: ({ step }) => `Paso ${number(step)}`,
  atStepOf: ({ step, steps }) => `Paso ${number(step)} de ${number(steps)}`,
  openEnded: "sin fin visible",
  measure: "Medir",
  speed: "Velocidad",
  stepsASecond: ({ count }) => `${counted(count, "paso", "pasos")} por segundo`,
  topSpeed: "Velocidad máxima",
  briefSpeed: ({ rate }) => `${rate}/s`,
  briefTopSpeed: "máx.",
  jump: "Ir a",
  start: "Inicio",
  previousSolution: "Solución anterior",
  nextSolution: "Solución siguiente",
  nextDeadEnd: "Siguiente callejón sin salida",
  end: "Final",
  pauseAtSolutions: "Parar en las soluciones",
  help: "Ayuda",
  fullScreen: "Pantalla completa",
  close: "Cerrar",
  cancel: "Cancelar",
  dismiss: "Descartar",
  copy: "Copiar",
  copied: "Copiado",
  clipboardBlocked: "Aquí el portapapeles está bloqueado. Selecciona el texto o descárgalo.",
  saving: ({ file }) => `Se envió ${file} a las descargas del navegador.`,
  savingInSandbox: ({ file }) =>
    `Si ${file} no llegó, este marco impide las descargas. Abre el tablero en su propia pestaña.`,
};

export const counters: Words["counters"] = {
  placed: ({ count }) => counted(count, "puesta", "puestas"),
  removed: ({ count }) => counted(count, "retirada", "retiradas"),
  rejected: ({ count }) => counted(count, "rechazo", "rechazos"),
  invalid: ({ count }) => counted(count, "inválido", "inválidos"),
  solutions: ({ count }) => nSolutions(count),
  claims: ({ count }) => counted(count, "respuesta", "respuestas"),
  falseSolutions: ({ count }) => counted(count, "falsa", "falsas"),
};

export const help: Words["help"] = {
  board: "El tablero",
  marks: {
    safe: "Las casillas claras son seguras: ninguna reina las ataca.",
    lines: "Las líneas son ataques. Las rectas y cada una de las dos diagonales tienen su color.",
    tried: "En la línea que se está llenando, ✕ se rechazó y ○ se probó y se retiró.",
    pointer: "Señala una casilla para ver quién la ataca, o una reina para ver qué ataca.",
    timeline:
      "Los puntos de la línea de tiempo son soluciones. Si hay muchas, unas barras indican su densidad. Las falsas, debidas a un error a propósito, van encima y en rojo.",
  },
  counters: "Contadores",
  meanings: {
    placed: "Puestas: reinas colocadas en el tablero. Cada una es una llamada recursiva.",
    removed: "Retiradas: reinas que se vuelven a quitar. Esa es la vuelta atrás.",
    rejected: "Rechazos: casillas que no pasaron la prueba.",
    invalid: "Inválidos: tableros llenos con reinas que se atacan.",
    claims: "Respuestas: tableros que un programa dio por soluciones. Las falsas no lo son.",
  },
  keys: "Teclas",
  space: "Espacio",
};

export const tasks: Words["tasks"] = {
  kinds: {
    seeking: "Buscando el paso",
    measuring: "Midiendo la búsqueda",
    finding: "Buscando soluciones",
    counting: "Contando",
    drawing: "Dibujando",
  },
  soFar: ({ task, seconds }) => `${task}: ${number(seconds)} s hasta ahora`,
  secondsLeft: ({ task, seconds }) => `${task}: ${number(seconds)} s más, aprox.`,
  minutesLeft: ({ task, minutes }) => `${task}: ${number(minutes)} min más, aprox.`,
};
