// A dry run and a tree to fill in on paper, with the answer key.

import {
  boardSvg,
  button,
  type Child,
  checkbox,
  fill,
  grouped,
  h,
  Latest,
  narrate,
  plural,
  range,
  type Setup,
  Source,
  setupOf,
  type TaskOptions,
  treeSvg,
} from "../../toolkit.js";
import type { Activity, App } from "../app.js";
import { ALGORITHM_TEXT, MISTAKE_TEXT } from "../descriptions.js";
import { row } from "../widgets.js";

const MOVES = 12;
/** The width of a strip of the tree in nodes, times n, at which a student can still draw in a board. */
const STRIP_SQUARES = 68;
const MOST_STRIPS = 3;
/** In the order of the inks. Paper is white whatever the theme. */
const PAPER = ["#fff", "#444", "#fff", "#e4e4e4", "#777", "#000", "#fff", "#1f48b8", "#a8101b", "#0b6131"];

function picture(svgText: string, alt: string): HTMLImageElement {
  return h("img", { src: `data:image/svg+xml,${encodeURIComponent(svgText)}`, alt });
}

/** Each of the first moves, as a blank board and as its answer. */
function dryRun(source: Source): [blank: Child[], key: Child[]] {
  const blankBoard = boardSvg(source, PAPER, 300, true);
  const figure = (svgText: string, alt: string, caption: string) =>
    h("figure", {}, picture(svgText, alt), h("figcaption", {}, caption));
  const key: Child[] = [];
  while (key.length < MOVES && source.turn({ to: "step", value: source.step + 1 }) === "arrived") {
    const moment = source.moment();
    const { event } = moment.snapshot;
    if (event?.kind !== "place" && event?.kind !== "remove") continue;
    const move = `${key.length + 1}. ${event.kind} (${event.row}, ${event.col})`;
    key.push(figure(boardSvg(source, PAPER, 300, true), narrate(moment, source.setup), move));
  }
  return [key.map((_, index) => figure(blankBoard, "A blank board", `${index + 1}. ______ (__, __)`)), key];
}

async function sheets(setup: Setup, task: TaskOptions): Promise<HTMLElement[]> {
  const { n, algorithm, mistake, pins } = setup;
  const source = Source.search(setup);
  try {
    const [blankMoves, keyMoves] = dryRun(source);
    const whole = await source.measure(task);
    await source.seek(whole?.steps ?? 0, task);
    const nodes = (whole?.placed ?? 0) + 1;
    const share = Math.max(STRIP_SQUARES / n, 5) / nodes;
    // Boards too wide to draw in at all get no tree.
    const strips =
      whole && n <= 8 && share * MOST_STRIPS >= 1 / 60 ? Math.min(Math.ceil(1 / share), MOST_STRIPS) : 0;
    const width = Math.min(share, 1 / Math.ceil(1 / share));
    const height = Math.min((n - pins.length + 1) * 70, 480);
    const tree = (blank: boolean) =>
      range(strips).map((strip) =>
        picture(
          treeSvg(source, PAPER, [720, height], [strip * width, (strip + 1) * width], blank),
          "The search tree",
        ),
      );
    const isPart = strips * width < 0.999;
    const { name, idea } = ALGORITHM_TEXT[algorithm];
    const about = `${name} on a ${n} × ${n} board. ${idea} ${mistake ? MISTAKE_TEXT[mistake].effect : ""}`;
    const sheet = (title: string, moves: Child[], isBlank: boolean) =>
      h(
        "article",
        { class: isBlank ? "sheet" : "sheet answers" },
        h("h2", {}, title),
        h("p", {}, about),
        h("h3", {}, "Dry run"),
        h("p", {}, "Draw the board each time a queen is placed or removed, and name the move."),
        h("div", { class: "moves" }, ...moves),
        h("h3", {}, "The search tree"),
        h(
          "p",
          {},
          strips
            ? `Draw the queens in each node${isPart ? " of this left-hand part of the tree" : ""}. Mark dead ends ✕ and solutions ✓.`
            : "This tree is too large for paper. A board of 4 to 6 suits it best.",
        ),
        ...tree(isBlank),
        whole &&
          !isPart &&
          h(
            "p",
            {},
            isBlank
              ? "Queens placed: ______  Solutions: ______"
              : `Queens placed: ${grouped(whole.placed)}. ${plural(whole.solutions, "solution")}.`,
          ),
      );
    return [sheet("N-Queens worksheet", blankMoves, true), sheet("Answer key", keyMoves, false)];
  } finally {
    source.free();
  }
}

export function worksheet(app: App): Activity {
  const making = new Latest();
  const pages = h("div", { class: "pages" });
  const withKey = checkbox("With the answer key", (checked) => pages.classList.toggle("no-key", !checked));
  let shownFor = "";
  (withKey.firstChild as HTMLInputElement).checked = true;
  app.player.pause();
  return {
    element: h(
      "section",
      { class: "worksheet" },
      row(
        button("Print", () => print(), { class: "primary" }),
        withKey,
      ),
      pages,
    ),
    replacesBoard: true,
    update() {
      const setup = setupOf(app.settings);
      if (JSON.stringify(setup) === shownFor) return;
      shownFor = JSON.stringify(setup);
      fill(pages, [h("p", {}, "Drawing the worksheet…")]);
      app.player.attempt(making.run(async (signal) => fill(pages, await sheets(setup, { signal }))));
    },
    close: () => making.abort(),
  };
}
