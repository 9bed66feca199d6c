// The table of domains as strips, and in words. It is numbered as the board is.

import { axesOf } from "../listings/programs/plan.js";
import { range } from "../widgets/range.js";
import type { Cell, Scene, Strip } from "./arrays-strips.js";
import type { Domain, Loss } from "./domains-table.js";

function describe({ setup, words, names }: Scene, { queen, left }: Domain, index: number, loss?: Loss) {
  const { domain, [setup.by]: along } = words;
  if (queen === index) return domain.queen;
  if (loss?.unsupportedIn !== undefined)
    return along.unsupported({ line: names.line(setup.by, loss.unsupportedIn) });
  if (loss) return domain.attacked;
  return left.includes(index) ? domain.left : domain.gone;
}

function cellOf(scene: Scene, domain: Domain, index: number): Cell {
  const { setup, names } = scene;
  const axes = axesOf(setup.by);
  const loss = domain.lost.find((lost) => lost.index === index);
  const [queen, left] = [domain.queen === index, domain.left.includes(index)];
  const text = axes.index === "col" ? names.column(index) : names.row(index);
  const unsupported = loss?.unsupportedIn !== undefined;
  return {
    text: queen || left || loss ? text : "",
    label: `${text}: ${describe(scene, domain, index, loss)}`,
    looks: {
      queen,
      left,
      lost: loss,
      unsupported,
      [loss?.attack ?? "gone"]: !queen && !left && !unsupported,
    },
    covers: (square) => square[axes.line] === domain.line && square[axes.index] === index,
  };
}

export function domainStrips(scene: Scene, table: Domain[]): Strip[] {
  const { setup, moment, words, names } = scene;
  return table.map((domain) => ({
    name: words[setup.by].line({ line: names.line(setup.by, domain.line) }),
    note: domain.queen === null ? words.domain.size({ count: domain.left.length }) : "",
    cells: range(setup.n).map((index) => cellOf(scene, domain, index)),
    room: setup.n,
    isCurrent: moment.levels.at(-1)?.line === domain.line,
  }));
}

/** What the step removed and why, and what follows from that. */
export function domainStory({ setup, moment, words, names }: Scene, table: Domain[]): string[] {
  const along = words[setup.by];
  const losses = table.flatMap(({ lost }) => lost);
  const supports = losses.flatMap(({ unsupportedIn }) => unsupportedIn ?? []);
  const attacked = losses.length - supports.length;
  const kind = moment.snapshot.event?.kind;
  const next = table[moment.levels.at(-1)?.line ?? -1];
  const [line, count] = [names.line(setup.by, next?.line ?? 0), next?.left.length ?? 0];
  const lines = [...new Set(supports)].sort((a, b) => a - b).map((index) => names.line(setup.by, index));
  return [
    !kind && !attacked && along.domains,
    kind === "remove" && words.domain.restored,
    !next && words.full,
    attacked > 0 && words.domain[kind ? "queenAttacks" : "pinsAttack"]({ count: attacked }),
    supports.length > 0 && along.mac({ count: supports.length, lines }),
    next && !count && along.wipedOut({ line }),
    count > 0 && kind !== "remove" && setup.algorithm === "fewest-first" && along.mrv({ line, count }),
  ].filter((sentence) => typeof sentence === "string");
}
