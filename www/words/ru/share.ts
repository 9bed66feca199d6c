import type { PageWords } from "../en/page-index.js";
import { counted, number, ofQueens } from "./grammar.js";

const frames = (count: number) => counted(count, "кадр", "кадра", "кадров");

export const share: PageWords["share"] = {
  shareAs: "Способ",
  ways: { link: "Ссылка", script: "Скрипт", iframe: "Iframe", file: "Файл", picture: "Рисунок", gif: "GIF" },
  purposes: {
    link: "Для сообщения, раздатки или слайда.",
    script: "Живая иллюстрация на вашем сайте.",
    iframe: "Для Canvas, Moodle и других сайтов, где запрещены скрипты.",
    file: "Queenstep в одном файле, без сети. Для запуска программ в разделе «Мой код» нужны ещё файлы.",
    picture: "Для слайдов, статей и сайтов, принимающих только картинки.",
    gif: "До 500 кадров, 200 мегапикселей и 10\u00a0МБ. Замедляется, чтобы не мигать.",
  },
  preview: "Предпросмотр",
  opensPaused: ({ step }) => `Откроется на паузе на шаге ${number(step)}.`,
  playsFrom: ({ step }) => `Запустится с шага ${number(step)}.`,
  opensThere: "Откроется на шаге, к которому идёт предпросмотр.",
  opensPosition: "Откроется с этими ферзями.",
  opensView: {
    lesson: "Откроет урок на этом месте. Фрагмент со скриптом даёт кнопка «Копировать HTML» в уроке.",
    race: "Откроет «Гонку» с этими настройками. Во фрагмент или рисунок гонку не поместить.",
    growth: "Откроет «Рост» с этими настройками. Во фрагмент или рисунок график не поместить.",
    worksheet: "Откроет задания с этими настройками. Для бумажной копии или PDF распечатайте их.",
    check: "Откроет «Мой код» без вашей программы и журнала: они остаются в этом браузере.",
  },

  from: "С шага",
  to: "До шага",
  here: "Здесь",
  fromHere: "Отсюда",
  toHere: "Досюда",
  toTheEnd: "конец",
  backwards: "Последний шаг не может быть раньше первого.",
  autoplay: "Автозапуск",
  loop: "Повтор",
  controls: "Управление",
  controlChoices: { full: "Полное", minimal: "Краткое", none: "Нет" },

  host: "Адрес страницы в сети",
  unhosted: "Эта страница открывается только здесь. Загрузите её на любой хостинг и укажите адрес.",
  badHost: ({ text }) => `Это не веб-адрес: ${text}.`,
  scriptSnippet: "Фрагмент со скриптом",
  iframeSnippet: "Фрагмент с iframe",
  qr: "QR-код ссылки",
  enlargeQr: "Увеличить QR",
  qrNeedsHost: "Для QR-кода нужна страница в сети.",
  tooLongForQr: "Эта ссылка слишком длинна для QR-кода.",
  includeScript: "Встроить скрипты",
  saveScript: ({ file }) => `Скачать ${file}`,
  scriptPlaces: {
    included: "Скрипты целиком во фрагменте, размещать ничего не нужно.",
    hosted: "Оба скрипта нужны рядом со страницей в сети. Если их нет, скачайте и загрузите их.",
    unhosted: "Оба скрипта нужны рядом с вашей статьёй. Скачайте и положите их туда.",
  },
  saveHtml: "Скачать HTML",
  searchTitle: ({ n }) => `Поиск для ${ofQueens(n)}`,
  positionTitle: ({ n }) => `Ферзи на доске ${n} × ${n}`,
  lessonTitle: "Урок о поиске с возвратом",
  openInQueenstep: "Открыть эту доску в Queenstep",

  shows: "На рисунке",
  pictures: {
    board: "Доска",
    tree: "Дерево до этого шага",
    wholeTree: "Всё дерево",
    strip: "Трассировка",
  },
  noTree: "Эти ходы не образуют дерева.",
  savePng: "Скачать PNG",
  saveSvg: "Скачать SVG",
  noPng: "Браузер не смог создать PNG. Попробуйте SVG.",
  altText: "Замещающий текст",
  alt: {
    board: ({ n, step, caption }) => `Доска для ${ofQueens(n)} на шаге ${number(step)}. ${caption}`,
    position: ({ n, caption }) => `Доска ${n} × ${n}. ${caption}`,
    tree: ({ n, step }) => `Дерево поиска для ${ofQueens(n)} на шаге ${number(step)}.`,
    wholeTree: ({ n }) => `Всё дерево поиска для ${ofQueens(n)}.`,
    strip: ({ n, first, last }) =>
      `Доска для ${ofQueens(n)} после каждого хода, с шага ${number(first)} до шага ${number(last)}.`,
  },
  stripCut: ({ count, last }) =>
    `Лента вмещает ${counted(count, "доску", "доски", "досок")} и поэтому кончается на шаге ${number(last)}.`,
  moves: {
    start: "Начало",
    place: ({ step, square }) => `${number(step)}: ставим ${square}`,
    remove: ({ step, square }) => `${number(step)}: снимаем ${square}`,
    reject: ({ step, square }) => `${number(step)}: отказ ${square}`,
    solution: ({ step }) => `${number(step)}: решение`,
    claim: ({ step }) => `${number(step)}: ответ`,
    invalid: ({ step }) => `${number(step)}: негодная`,
  },

  saveGif: "Скачать GIF",
  boardWidth: "Ширина доски",
  pixels: ({ count }) => `${number(count)} пикс.`,
  frameRate: "Кадров в секунду",
  withCaption: "Подпись",
  withTree: "Дерево",
  everyStep: ({ count, speed, first, last }) =>
    `${frames(count)}, ${number(speed)} в секунду: каждый шаг от ${number(first)} до ${number(last)}.`,
  thinned: ({ count, speed, first, last, stride }) =>
    `${frames(count)}, ${number(speed)} в секунду, с прореживанием: один шаг из ${number(stride)}, от ${number(first)} до ${number(last)}.`,
  gifSize: ({ count, kilobytes }) => `${frames(count)}, ${number(kilobytes)} кБ.`,
  cancelled: "Отменено.",
};
