import type { Words } from "../en/index.js";
import { counted, nSolutions, number } from "./grammar.js";

export const controls: Words["controls"] = {
  play: "Пуск",
  pause: "Пауза",
  back: "Шаг назад",
  forward: "Шаг вперёд",
  timeline: "Шкала шагов",
  step: "Шаг",
  atStep: ({ step }) => `Шаг ${number(step)}`,
  atStepOf: ({ step, steps }) => `Шаг ${number(step)} из ${number(steps)}`,
  openEnded: "конец далеко",
  measure: "Измерить",
  speed: "Скорость",
  stepsASecond: ({ count }) => `${counted(count, "шаг", "шага", "шагов")} в секунду`,
  topSpeed: "Наибольшая скорость",
  briefSpeed: ({ rate }) => `${rate}/с`,
  briefTopSpeed: "макс.",
  jump: "Перейти",
  start: "В начало",
  previousSolution: "Предыдущее решение",
  nextSolution: "Следующее решение",
  nextDeadEnd: "Следующий тупик",
  end: "В конец",
  pauseAtSolutions: "Пауза на решениях",
  help: "Справка",
  fullScreen: "Во весь экран",
  close: "Закрыть",
  cancel: "Отмена",
  dismiss: "Скрыть",
  copy: "Копировать",
  copied: "Скопировано",
  clipboardBlocked: "Буфер обмена здесь недоступен. Выделите текст или скачайте его.",
  saving: ({ file }) => `Файл ${file} передан в загрузки браузера.`,
  savingInSandbox: ({ file }) =>
    `Если файл ${file} не появился, этот фрейм запрещает загрузки. Откройте доску в отдельной вкладке.`,
};

export const counters: Words["counters"] = {
  placed: ({ count }) => counted(count, "постановка", "постановки", "постановок"),
  removed: ({ count }) => counted(count, "возврат", "возврата", "возвратов"),
  rejected: ({ count }) => counted(count, "отказ", "отказа", "отказов"),
  invalid: ({ count }) => counted(count, "негодная", "негодные", "негодных"),
  solutions: ({ count }) => nSolutions(count),
  claims: ({ count }) => counted(count, "ответ", "ответа", "ответов"),
  falseSolutions: ({ count }) => counted(count, "неверный", "неверных"),
};

export const help: Words["help"] = {
  board: "Доска",
  marks: {
    safe: "Светлые клетки безопасны: их не бьёт ни один ферзь.",
    lines: "Линии показывают атаки. У прямых и у каждой из двух диагоналей свой цвет.",
    tried: "В заполняемой линии ✕ — клетка отвергнута, ○ — ферзь стоял и снят.",
    pointer: "Наведите на клетку, чтобы увидеть, кто её бьёт, или на ферзя — что бьёт он.",
    timeline:
      "Точки на шкале — решения. Где их много, столбики показывают, как густо они идут. Ложные решения при намеренной ошибке стоят выше и выделены красным.",
  },
  counters: "Счётчики",
  meanings: {
    placed: "Постановки: ферзи, поставленные на доску. Каждая — один рекурсивный вызов.",
    removed: "Возвраты: ферзи, снятые с доски. Это и есть поиск с возвратом.",
    rejected: "Отказы: клетки, не прошедшие проверку.",
    invalid: "Негодные: заполненные доски, где ферзи бьют друг друга.",
    claims: "Ответы: доски, которые программа назвала решениями. Неверные ими не являются.",
  },
  keys: "Клавиши",
  space: "Пробел",
};

export const tasks: Words["tasks"] = {
  kinds: {
    seeking: "Переход",
    measuring: "Измерение поиска",
    finding: "Поиск решений",
    counting: "Подсчёт",
    drawing: "Рисование",
  },
  soFar: ({ task, seconds }) => `${task}: прошло ${number(seconds)} с`,
  secondsLeft: ({ task, seconds }) => `${task}: ещё около ${number(seconds)} с`,
  minutesLeft: ({ task, minutes }) => `${task}: ещё около ${number(minutes)} мин`,
};
