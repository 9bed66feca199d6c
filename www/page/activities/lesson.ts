// Walks the lesson: each stop's key moments, its question, its answer, and on to the next.

import { button, DEFAULTS, type Goal, grouped, h, select, setText } from "../../toolkit.js";
import type { Place } from "../address.js";
import type { Activity, App } from "../app.js";
import { card, row } from "../widgets.js";
import { type KeyMoment, STOPS, type Stop } from "./lesson-stops.js";

const BLANK = {
  algorithm: "arrays",
  pins: null,
  mistake: null,
  panels: null,
  start: 0,
  end: null,
  loop: false,
};

interface Slide {
  stop: Stop;
  moment: KeyMoment;
  question: string;
}

const SLIDES: Slide[] = STOPS.flatMap((stop) => [
  ...stop.moments.map((moment) => ({ stop, moment, question: "" })),
  { stop, moment: { ...(stop.moments.at(-1) as KeyMoment), say: "" }, question: stop.question },
  { stop, moment: stop.answer, question: stop.question },
]);

export function lesson(app: App, { view, stop, slide }: Place): Activity {
  const firstSlide = (number: number) =>
    Math.max(
      0,
      SLIDES.findIndex(({ stop }) => stop === STOPS[number - 1]),
    );
  const titles = STOPS.map(({ title }, index) => [`${index + 1}`, `${index + 1}. ${title}`] as const);
  const stops = select("Lesson stop", titles, (number) => show(firstSlide(Number(number))));
  const [question, text] = [h("p", { class: "question" }), h("p")];
  const back = button("Back", () => show(current - 1));
  const next = button("Next", () => show(current + 1), { class: "primary", title: "Page Down" });
  // A link to the lesson holds a stop's settings, which are nobody's own.
  const { n, algorithm, pins, mistake, panels } = view === "lesson" ? DEFAULTS : app.settings;
  let current = 0;
  let showing = 0;

  const travel = async ({ at }: KeyMoment) => {
    const { player } = app;
    if (at === "end") return player.toEnd();
    const goal: Goal =
      typeof at === "number" ? { to: "step", value: at } : { to: "solution", value: at.solution };
    return player.go(goal);
  };

  async function show(index: number) {
    const slide = SLIDES[index];
    if (!slide) return;
    const { stop, moment } = slide;
    const turn = ++showing;
    current = index;
    stops.value = String(STOPS.indexOf(stop) + 1);
    // They stay focusable at the ends, so that the keyboard does not lose its place.
    back.ariaDisabled = String(index === 0);
    next.ariaDisabled = String(index === SLIDES.length - 1);
    setText(next, moment.say ? "Next" : "Answer");
    setText(question, slide.question);
    setText(text, "");
    app.configure({ ...BLANK, ...stop.board, ...moment.board });
    await travel(moment);
    if (turn !== showing) return;
    const snapshot = app.board.snapshot();
    const figures: Record<string, unknown> = {
      ...snapshot,
      n: app.settings.n,
      boards: snapshot.solutions + snapshot.invalid,
    };
    // A cancelled search has no figures to give.
    const isShort = moment.at === "end" ? !snapshot.done : snapshot.step === 0 && moment.at !== 0;
    setText(
      text,
      moment.say.replace(/\{(\w+)\}/g, (_, name) => (isShort ? "?" : grouped(Number(figures[name])))),
    );
    app.controller.draw();
  }

  const element = card(row(stops, back, next), h("div", { class: "slide", role: "status" }, question, text));
  element.classList.add("lesson");
  const opening = firstSlide(Number(stop));
  const wanted = opening + Number(slide) - 1;
  show(SLIDES[wanted]?.stop === SLIDES[opening]?.stop ? wanted : opening);
  return {
    element,
    click: (direction) => show(current + direction),
    place: () => ({ stop: stops.value, slide: String(current - firstSlide(Number(stops.value)) + 1) }),
    close() {
      showing++;
      app.configure({ n, algorithm, pins, mistake, panels });
    },
  };
}
