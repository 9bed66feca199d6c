// Every solution as a small board, a page at a time.

import { grouped } from "../../engine/check.js";
import { count } from "../../engine/count.js";
import { packSquares } from "../../engine/events.js";
import type { Setup } from "../../engine/options.js";
import { Latest, type TaskOptions } from "../../engine/slices.js";
import { parseWhole } from "../attributes.js";
import { button, checkbox, copy, download, fill, h, select, setText } from "../dom.js";
import { iconButton } from "../icons.js";
import { plural } from "../narration.js";
import type { Part, Stage, State } from "../state.js";
import { Surface } from "../surface.js";
import { families, formatSolution, joinSolutions, type Solution, visitSolutions } from "./solution-list.js";

const PAGE = 12;
const MOST_EXPORTED = 100_000;
const LARGEST_UNIQUE = 12;

export function solutionsPanel({ player, palette }: Stage): Part {
  const [listing, counting, exporting] = [new Latest(), new Latest(), new Latest()];
  const run = (slot: Latest, label: string, work: (task: TaskOptions) => Promise<void>) =>
    player.attempt(player.tasks.run(slot, label, work));
  const [boards, relatives] = [h("div", { class: "boards" }), h("div", { class: "boards relatives" })];
  const [total, outcome] = [h("span", { class: "note" }), h("span", { class: "note", role: "status" })];
  let state: State;
  let shownFor: unknown[] = [];
  let first = 1;
  /** Present while one solution stands for each family. */
  let grouping: Solution[][] | undefined;

  const length = () => grouping?.length ?? state.source.whole?.solutions;
  const markCurrent = () => {
    const { event, solutions } = state.moment.snapshot;
    for (const tile of element.querySelectorAll<HTMLButtonElement>(".tile")) {
      tile.ariaCurrent = event?.kind === "solution" && Number(tile.value) === solutions ? "true" : null;
    }
  };

  const addTile = (parent: Element, { number, queens, isTrue }: Solution, family?: Solution[]) => {
    const surface = new Surface(palette);
    const caption = `${grouped(number)}${isTrue ? "" : " false"}${family ? ` ×${family.length}` : ""}`;
    const columns = queens.map(({ col }) => col).join(" ");
    const open = () => {
      player.go({ to: "solution", value: number }, "That solution lies outside the range.");
      if (!family) return;
      fill(relatives, [
        h("p", { class: "note" }, `Solution ${grouped(number)} with its rotations and reflections:`),
      ]);
      for (const relative of family) addTile(relatives, relative);
    };
    const tile = button(caption, open, {
      class: "tile",
      value: number,
      "aria-label": `Solution ${caption}: columns ${columns}`,
    });
    tile.prepend(surface.canvas);
    parent.append(tile);
    // Measuring forces layout, so a tile takes its size from the one before.
    const width = tile.previousElementSibling?.querySelector("canvas")?.width;
    if (width) Object.assign(surface.canvas, { width, height: width });
    else surface.fit();
    surface.painter.miniature(surface.context, state.moment.n, surface.canvas.width, packSquares(queens));
    surface.painter.free();
    markCurrent();
  };

  const showPage = (from: number) => {
    first = Math.max(Math.min(from, length() ?? from), 1);
    field.value = grouped(first);
    fill(boards, []);
    fill(relatives, []);
    listing.abort();
    if (grouping) {
      for (const family of grouping.slice(first - 1, first - 1 + PAGE))
        addTile(boards, family[0] as Solution, family);
      return;
    }
    run(listing, "Finding solutions", async (task) => {
      await visitSolutions(state.source, first, PAGE, task, (solution) => addTile(boards, solution));
      if (!boards.firstChild) fill(boards, [h("p", { class: "note" }, "No solution is within reach.")]);
    });
  };

  const showTotal = () => setText(total, length() === undefined ? "" : `of ${grouped(length() ?? 0)}`);
  const group = async (isOn: boolean) => {
    grouping = undefined;
    if (isOn) {
      await run(listing, "Sorting solutions", async (task) => {
        grouping = await families(state.source, task);
      });
    }
    uniqueBox.checked = Boolean(grouping);
    showPage(1);
    showTotal();
  };

  const countAll = () =>
    run(counting, "Counting", async (task) => {
      const { total, unique } = await count(state.source.setup as Setup, task);
      setText(outcome, `${plural(total, "solution")}${unique === null ? "" : `, ${grouped(unique)} unique`}`);
    });

  const send = (verb: string, deliver: (text: string) => unknown) => () =>
    run(exporting, "Listing solutions", async (task) => {
      const asJson = format.value === "json";
      const texts: string[] = [];
      const add = (solution: Solution) => texts.push(formatSolution(solution, asJson));
      if (grouping) for (const [leader] of grouping.slice(first - 1)) add(leader as Solution);
      else
        await visitSolutions(
          state.source,
          first,
          Math.min(MOST_EXPORTED, (length() ?? 1e15) - first + 1),
          task,
          add,
        );
      await deliver(joinSolutions(texts, asJson));
      setText(outcome, `${verb} ${plural(texts.length, "solution")} from number ${grouped(first)}`);
    });

  const turnTo = async () => showPage(parseWhole("solution number", field.value, 1, length() || undefined));
  const field = h("input", {
    type: "text",
    inputmode: "numeric",
    size: 9,
    "aria-label": "First solution shown",
    onchange: () => player.attempt(turnTo()),
  });
  const unique = checkbox(`Unique (n ≤ ${LARGEST_UNIQUE})`, group);
  const uniqueBox = unique.firstChild as HTMLInputElement;
  const format = select(
    "Format",
    [
      ["txt", "Text"],
      ["json", "JSON"],
    ],
    () => {},
  );
  const limit = { title: `Up to ${grouped(MOST_EXPORTED)}, from the first one shown` };
  const actions = h(
    "footer",
    {},
    unique,
    button("Count all", countAll),
    format,
    button("Copy", send("Copied", copy), limit),
    button(
      "Download",
      send("Saved", (text) => download(`queens-${state.moment.n}.${format.value}`, new Blob([text]))),
      limit,
    ),
    outcome,
  );
  const element = h(
    "section",
    { class: "panel solutions" },
    h(
      "header",
      {},
      h("strong", {}, "Solutions"),
      iconButton("back", "Earlier solutions", () => showPage(first - PAGE)),
      field,
      iconButton(
        "step",
        "Later solutions",
        () => first + PAGE > (length() ?? 1e15) || showPage(first + PAGE),
      ),
      total,
    ),
    h("div", { class: "shelf" }, relatives, boards),
    actions,
  );

  return {
    element,
    update(next) {
      state = next;
      const [source, colours] = shownFor;
      shownFor = [next.source, palette.join()];
      if (source !== next.source) {
        const { n, pins, mistake } = next.source.setup as Setup;
        uniqueBox.disabled = n > LARGEST_UNIQUE || pins.length > 0;
        actions.hidden = Boolean(mistake);
        setText(outcome, "");
        group(false);
      } else if (colours !== shownFor[1]) {
        showPage(first);
      }
      showTotal();
      markCurrent();
    },
    close() {
      for (const slot of [listing, counting, exporting]) slot.abort();
    },
  };
}
