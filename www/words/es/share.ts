import type { PageWords } from "../en/page-index.js";
import { counted, nQueens, number } from "./grammar.js";

const frames = (count: number) => counted(count, "fotograma", "fotogramas");

export const share: PageWords["share"] = {
  shareAs: "Compartir como",
  ways: {
    link: "Enlace",
    script: "Script",
    iframe: "Iframe",
    file: "Archivo",
    picture: "Imagen",
    gif: "GIF",
  },
  purposes: {
    link: "Para un mensaje, unos apuntes o una diapositiva.",
    script: "Una figura interactiva en tu propio sitio.",
    iframe: "Para Canvas, Moodle y otros sitios que no admiten scripts.",
    file: "Queenstep en un archivo que se abre sin red. Ejecutar un programa en Mi código requiere más archivos.",
    picture: "Para diapositivas, artículos y sitios que solo admiten imágenes.",
    gif: "No pasa de 500 fotogramas, 200 megapíxeles ni 10\u00a0MB, y va más lento para no parpadear.",
  },
  preview: "Vista previa",
  opensPaused: ({ step }) => `Se abre en pausa en el paso ${number(step)}.`,
  playsFrom: ({ step }) => `Se reproduce desde el paso ${number(step)}.`,
  opensThere: "Se abre en el paso que busca la vista previa.",
  opensPosition: "Se abre con estas reinas.",
  opensView: {
    lesson:
      "Abre la lección en esta parte. Para un fragmento con script, usa Copiar como HTML en la lección.",
    race: "Abre Carrera con estos ajustes. Un fragmento o una imagen no pueden llevar una carrera.",
    growth: "Abre Crecimiento con estos ajustes. Un fragmento o una imagen no pueden llevar la gráfica.",
    worksheet: "Abre los ejercicios con estos ajustes. Para tenerlos en papel o en PDF, imprímelos.",
    check: "Abre Mi código sin tu programa ni tu registro, que se quedan en este navegador.",
  },

  from: "Paso inicial",
  to: "Paso final",
  here: "Aquí",
  fromHere: "Desde aquí",
  toHere: "Hasta aquí",
  toTheEnd: "final",
  backwards: "El paso final no puede ser anterior al inicial.",
  autoplay: "Inicio automático",
  loop: "Repetir",
  controls: "Controles",
  controlChoices: { full: "Todos", minimal: "Mínimos", none: "Ninguno" },

  host: "Dirección de la página publicada",
  unhosted: "Solo este equipo puede abrir esta página. Súbela a un servidor web e indica su dirección.",
  badHost: ({ text }) => `Eso no es una dirección web: ${text}.`,
  scriptSnippet: "Fragmento con script",
  iframeSnippet: "Fragmento con iframe",
  qr: "Código QR del enlace",
  enlargeQr: "Ampliar QR",
  qrNeedsHost: "Un código QR requiere una página publicada.",
  tooLongForQr: "Este enlace es demasiado largo para un código QR.",
  includeScript: "Incluir los scripts",
  saveScript: ({ file }) => `Guardar ${file}`,
  scriptPlaces: {
    included: "El fragmento lleva los scripts enteros: no hay nada que alojar.",
    hosted: "Necesita los dos scripts junto a la página publicada. Si no están, guárdalos y súbelos.",
    unhosted: "Necesita los dos scripts junto a tu artículo. Guárdalos y ponlos allí.",
  },
  saveHtml: "Guardar HTML",
  searchTitle: ({ n }) => `Búsqueda con ${nQueens(n)}`,
  positionTitle: ({ n }) => `Reinas en un tablero de ${n} × ${n}`,
  lessonTitle: "Una lección sobre la vuelta atrás",
  openInQueenstep: "Abrir este tablero en Queenstep",

  shows: "Imagen de",
  pictures: {
    board: "El tablero",
    tree: "El árbol hasta aquí",
    wholeTree: "El árbol entero",
    strip: "La traza",
  },
  noTree: "Estas jugadas no forman un árbol.",
  savePng: "Guardar PNG",
  saveSvg: "Guardar SVG",
  noPng: "El navegador no pudo crear el PNG. Prueba con SVG.",
  altText: "Texto alternativo",
  alt: {
    board: ({ n, step, caption }) => `Tablero de ${nQueens(n)} en el paso ${number(step)}. ${caption}`,
    position: ({ n, caption }) => `Un tablero de ${n} × ${n}. ${caption}`,
    tree: ({ n, step }) => `El árbol de búsqueda de ${nQueens(n)} en el paso ${number(step)}.`,
    wholeTree: ({ n }) => `El árbol de búsqueda completo de ${nQueens(n)}.`,
    strip: ({ n, first, last }) =>
      `El tablero de ${nQueens(n)} tras cada jugada, del paso ${number(first)} al ${number(last)}.`,
  },
  stripCut: ({ count, last }) =>
    `En una tira caben ${number(count)} tableros: esta acaba en el paso ${number(last)}.`,
  moves: {
    start: "Inicio",
    place: ({ step, square }) => `${number(step)}: pone ${square}`,
    remove: ({ step, square }) => `${number(step)}: retira ${square}`,
    reject: ({ step, square }) => `${number(step)}: rechaza ${square}`,
    solution: ({ step }) => `${number(step)}: solución`,
    claim: ({ step }) => `${number(step)}: respuesta`,
    invalid: ({ step }) => `${number(step)}: inválido`,
  },

  saveGif: "Guardar GIF",
  boardWidth: "Ancho del tablero",
  pixels: ({ count }) => `${number(count)} px`,
  frameRate: "Fotogramas/s",
  withCaption: "Leyenda",
  withTree: "Árbol",
  everyStep: ({ count, speed, first, last }) =>
    `${frames(count)} a ${number(speed)} por segundo: todos los pasos del ${number(first)} al ${number(last)}.`,
  thinned: ({ count, speed, first, last, stride }) =>
    `${frames(count)} a ${number(speed)} por segundo; para que quepa, un paso de cada ${number(stride)} del ${number(first)} al ${number(last)}.`,
  gifSize: ({ count, kilobytes }) => `Tiene ${frames(count)} en ${number(kilobytes)} kB.`,
  cancelled: "Cancelado.",
};
