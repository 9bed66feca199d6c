import type { Words } from "../en/index.js";
import { counted, list, nSolutions, number } from "./grammar.js";

export const panels: Words["panels"] = {
  tree: "Árbol",
  code: "Código",
  stack: "Pila",
  arrays: "Vectores",
  solutions: "Soluciones",
};

export const stack: Words["stack"] = {
  label: "Pila de llamadas",
  over: "Saltar",
  out: "Salir",
  overMeaning: "Ejecutar la próxima llamada hasta el final",
  outMeaning: "Ejecutar esta llamada hasta que termine",
  fates: { queen: "reina", tried: "probada", rejected: "rechazada", waiting: "por probar" },
  fate: ({ fate, squares }) => `${fate}: ${list(squares)}`,
  row: ({ line }) => `fila ${line}`,
  column: ({ line }) => `columna ${line}`,
  finished: "caso base",
  none: "No hay pila que mostrar: estas jugadas no vienen de una recursión.",
};

export const solutions: Words["solutions"] = {
  earlier: "Soluciones anteriores",
  later: "Soluciones siguientes",
  first: "Primera solución mostrada",
  outOf: ({ count }) => `de ${number(count)}`,
  none: "Esta búsqueda no halla ninguna solución.",
  noneInReach: "Desde este número no hay ninguna solución al alcance.",
  name: ({ count }) => `Solución ${number(count)}`,
  falseClaim: ({ count }) => `N.º ${number(count)}, falsa`,
  tile: ({ name, squares }) => `${name}: ${squares}`,
  family: ({ count }) => `Solución ${number(count)}, con sus giros y reflejos:`,
  familyName: ({ count }) => `Familia ${number(count)}`,
  unique: "Únicas",
  uniqueMeaning: ({ most }) =>
    `Una de cada familia de giros y reflejos, hasta n = ${most} y sin reinas fijas`,
  countAll: "Contar",
  counted: ({ count }) => `${nSolutions(count)} en total.`,
  countedUnique: ({ count, unique }) =>
    `${nSolutions(count)} en total, ${counted(unique, "única", "únicas")}.`,
  take: "Exportar",
  copyText: "Copiar como texto",
  copyJson: "Copiar como JSON",
  saveText: "Descargar como texto",
  saveJson: "Descargar como JSON",
  copied: ({ count }) => `${counted(count, "solución copiada", "soluciones copiadas")}.`,
  cutShort: ({ count }) => `Son solo las ${number(count)} primeras.`,
};
