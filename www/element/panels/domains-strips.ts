// The table of domains as strips, and in words. It is numbered as the board is.

import { axesOf } from "../listings/programs/plan.js";
import { range } from "../widgets/range.js";
import type { Cell, Scene, Strip } from "./arrays-strips.js";
import type { Domain, Loss } from "./domains-table.js";

/** On a wider board the numbers would be too small to read, so neighbours that are alike share a cell. */
const MOST_NUMBERED = 12;

/** The first and last places of a cell. */
type Run = [first: number, last: number];

function runsOf(n: number, { queen, left, lost }: Domain): Run[] {
  if (n <= MOST_NUMBERED) return range(n).map((index) => [index, index]);
  const isSingle = (index: number) => index === queen || lost.some((loss) => loss.index === index);
  const joinsLast = (index: number) =>
    index > 0 &&
    !isSingle(index) &&
    !isSingle(index - 1) &&
    left.includes(index) === left.includes(index - 1);
  const firsts = range(n).filter((index) => !joinsLast(index));
  return firsts.map((first, at) => [first, (firsts[at + 1] ?? n) - 1]);
}

function describe({ setup, words, names }: Scene, { queen, left }: Domain, index: number, loss?: Loss) {
  const { domain, [setup.by]: along } = words;
  if (queen === index) return domain.queen;
  if (loss?.unsupportedIn !== undefined)
    return along.unsupported({ line: names.line(setup.by, loss.unsupportedIn) });
  if (loss) return domain.attacked;
  return left.includes(index) ? domain.left : domain.gone;
}

function cellOf(scene: Scene, domain: Domain, [index, last]: Run, along: string[]): Cell {
  const text = last > index ? `${along[index]}–${along[last]}` : `${along[index]}`;
  const axes = axesOf(scene.setup.by);
  const loss = domain.lost.find((lost) => lost.index === index);
  const [queen, left] = [domain.queen === index, domain.left.includes(index)];
  const unsupported = loss?.unsupportedIn !== undefined;
  return {
    text: (queen || left || loss) && scene.setup.n <= MOST_NUMBERED ? text : "",
    span: last > index ? last - index + 1 : undefined,
    label: `${text}: ${describe(scene, domain, index, loss)}`,
    looks: {
      queen,
      left,
      lost: loss,
      unsupported,
      [loss?.attack ?? "gone"]: !queen && !left,
    },
    covers: (square) =>
      square[axes.line] === domain.line && square[axes.index] >= index && square[axes.index] <= last,
  };
}

/** The lines in which lost squares had no support, by name. */
function unsupporting({ setup, names }: Scene, losses: Loss[]): string[] {
  const lines = new Set(losses.flatMap(({ unsupportedIn }) => unsupportedIn ?? []));
  return [...lines].sort((a, b) => a - b).map((line) => names.line(setup.by, line));
}

export function domainStrips(scene: Scene, table: Domain[]): Strip[] {
  const { setup, moment, words, names } = scene;
  const along = range(setup.n).map(setup.by === "rows" ? names.column : names.row);
  return table.map((domain) => {
    const [isFree, lines] = [domain.queen === null, unsupporting(scene, domain.lost)];
    return {
      name: words[setup.by].line({ line: names.line(setup.by, domain.line) }),
      note: isFree ? words.domain.size({ count: domain.left.length }) : "",
      detail: lines.length ? words[setup.by].noSupport({ lines }) : "",
      cells: runsOf(setup.n, domain).map((run) => cellOf(scene, domain, run, along)),
      looks: { current: moment.levels.at(-1)?.line === domain.line, wiped: isFree && !domain.left.length },
    };
  });
}

/** What the step removed and why, and what follows from that. */
export function domainStory({ setup, moment, words, names }: Scene, table: Domain[]): string[] {
  const along = words[setup.by];
  const losses = table.flatMap(({ lost }) => lost);
  const attacked = losses.filter(({ unsupportedIn }) => unsupportedIn === undefined).length;
  const kind = moment.snapshot.event?.kind;
  const next = table[moment.levels.at(-1)?.line ?? -1];
  const [line, count] = [names.line(setup.by, next?.line ?? 0), next?.left.length ?? 0];
  return [
    !kind && !losses.length && along.domains,
    kind === "remove" && words.domain.restored,
    !next && words.full,
    attacked > 0 && words.domain[kind ? "queenAttacks" : "pinsAttack"]({ count: attacked }),
    losses.length > attacked && along.mac({ count: losses.length - attacked }),
    next && !count && along.wipedOut({ line }),
    count > 0 && kind !== "remove" && setup.algorithm === "fewest-first" && along.mrv({ line, count }),
  ].filter((sentence) => typeof sentence === "string");
}
