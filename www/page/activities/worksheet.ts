// A dry run and a tree to fill in on paper, with the answer key.

import {
  boardSvg,
  button,
  type Child,
  checkbox,
  fill,
  h,
  Latest,
  narrate,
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
/** The most nodes, and the widest board, that leave room to draw in each node. */
const MOST_NODES = 17;
const WIDEST_TREE = 8;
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

/** The leftmost branch that fits on a page, as shares of the tree's width. */
async function firstBranch(source: Source, allNodes: number, task: TaskOptions): Promise<[number, number]> {
  let [depth, nodes] = [0, allNodes];
  for (; nodes > MOST_NODES; depth++) {
    await source.reach({ to: "placement", value: depth + 1 }, task);
    await source.reach({ to: "depth", value: depth, after: source.step }, task);
    nodes = source.snapshot().placed - depth;
  }
  // Each ancestor takes half a node's width on its left.
  return [depth / 2 / allNodes, (depth / 2 + nodes) / allNodes];
}

/** The tree to fill in, and the same filled in. */
async function treeTask(source: Source, { n, pins }: Setup, task: TaskOptions): Promise<[Child[], Child[]]> {
  const whole = n <= WIDEST_TREE && (await source.measure(task));
  if (!whole)
    return [[h("p", {}, `A board up to ${WIDEST_TREE} wide also gets a search tree to fill in.`)], []];
  const span = await firstBranch(source, whole.placed + 1, task);
  await source.seek(whole.steps, task);
  const isWhole = span[0] === 0;
  const size: [number, number] = [720, Math.min((n - pins.length + 1) * 130, 760)];
  const page = (isBlank: boolean, totals: string) => [
    h("h3", { class: "overleaf" }, isWhole ? "The search tree" : "The first branch of the search tree"),
    h("p", {}, "Draw the queens in each node. Mark dead ends ✕ and solutions ✓."),
    picture(treeSvg(source, PAPER, size, span, isBlank), "The search tree"),
    isWhole && h("p", {}, totals),
  ];
  return [
    page(true, "Queens placed: ______ Solutions: ______"),
    page(false, `Queens placed: ${whole.placed}. Solutions: ${whole.solutions}.`),
  ];
}

async function sheets(setup: Setup, task: TaskOptions): Promise<HTMLElement[]> {
  const { n, algorithm, mistake } = setup;
  const { name, idea } = ALGORITHM_TEXT[algorithm];
  const bug = mistake ? ` It has a deliberate bug. ${MISTAKE_TEXT[mistake].effect}` : "";
  const sheet = (title: string, className: string, moves: Child[], tree: Child[]) =>
    h(
      "article",
      { class: className },
      h("h2", {}, title),
      h("p", {}, `${name}, on a board of ${n} × ${n}. ${idea}${bug}`),
      h("h3", {}, "Dry run"),
      h("p", {}, "Draw the board each time a queen is placed or removed, and name the move."),
      h("div", { class: "moves" }, ...moves),
      ...tree,
    );
  const source = Source.search(setup);
  try {
    const [blankMoves, keyMoves] = dryRun(source);
    const [blankTree, keyTree] = await treeTask(source, setup, task);
    return [
      sheet("N-Queens worksheet", "sheet", blankMoves, blankTree),
      sheet("Answer key", "sheet answers", keyMoves, keyTree),
    ];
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
