// One plain sentence for each step.

import { type By, TRAITS } from "../engine/definitions.js";
import { isSameSquare, type Square } from "../engine/events.js";
import type { Setup } from "../engine/options.js";
import { type Moment, Source } from "../engine/source.js";
import type { Words } from "../words/en/index.js";
import type { Names } from "../words/names.js";

/** A step, and the means to speak of it. `setup` is null for a recording, of which only the events are known. */
export interface Telling {
  moment: Moment;
  setup: Setup | null;
  words: Words;
  names: Names;
}

/** What a square must be for the search to put a queen on it. */
export function testOf({ algorithm, mistake }: Setup): "any" | "unused" | "safe" | "domain" | "buggy" {
  if (mistake) return "buggy";
  if (algorithm === "arc-consistency") return "domain";
  if (algorithm === "permutations") return "unused";
  return TRAITS[algorithm].testsOnlyFullBoards ? "any" : "safe";
}

export function onLine({ moment, names }: Telling, index: number): { by: By; line: string } {
  const by = moment.byColumns ? "columns" : "rows";
  return { by, line: names.line(by, index) };
}

function clashOf({
  moment: {
    attacks: [attack],
  },
  names,
}: Telling) {
  return attack && { first: names.square(attack.from), second: names.square(attack.to) };
}

/** The queens that attack a square, among the attacks that are the point of the step. */
function attackersOf({ attacks }: Moment, at: Square): Square[] {
  const isThere = (square: Square) => isSameSquare(square, at);
  return attacks.flatMap(({ from, to }) => (isThere(to) ? [from] : isThere(from) ? [to] : []));
}

function placing(telling: Telling, at: Square): string {
  const {
    moment,
    setup,
    names,
    words: { caption },
  } = telling;
  const [square, attackers, line] = [names.square(at), attackersOf(moment, at), moment.levels.at(-1)?.line];
  if (setup && TRAITS[setup.algorithm].local)
    return attackers.length
      ? caption.placeLeastAttacked({ square, attackers: attackers.length })
      : caption.placeCalm({ square });
  if (attackers[0]) return caption.placeAttacked({ square, queen: names.square(attackers[0]) });
  if (!setup) return caption.place({ square });
  const test = testOf(setup);
  if (test === "any" || test === "unused") return caption.placeBlind({ square });
  if (moment.deadEnd && line !== undefined)
    return caption.deadEnd[test]({ square, ...onLine(telling, line) });
  return setup.algorithm === "fewest-first"
    ? caption.placeFewest({ square, by: setup.by })
    : caption.place({ square });
}

function removing(telling: Telling, at: Square): string {
  const {
    moment: { exhausted },
    setup,
    names,
    words: { caption },
  } = telling;
  const square = names.square(at);
  if (!setup || TRAITS[setup.algorithm].local) return caption.remove({ square });
  if (exhausted === undefined) return caption.removeAfterBoard({ square });
  const test = testOf(setup);
  return caption.exhausted[test === "safe" || test === "domain" ? test : "any"]({
    square,
    ...onLine(telling, exhausted),
  });
}

function refusing(telling: Telling, at: Square): string {
  const {
    moment,
    names,
    words: { caption },
  } = telling;
  const [square, attackers] = [names.square(at), attackersOf(moment, at)];
  if (moment.misjudged)
    return caption.misjudged[moment.misjudged.kind]({ square, queen: names.square(moment.misjudged.queen) });
  const lines = attackers.map(({ row, col }) => (moment.byColumns ? col : row)).sort((a, b) => a - b);
  const [first] = attackers;
  if (!first) return caption.reject({ square });
  const { by, line } = onLine(telling, lines[0] as number);
  if (lines.length > 1)
    return caption.rejectBySeveral({
      square,
      by,
      lines: [...new Set(lines)].map((index) => names.line(by, index)),
    });
  return caption.rejectAlong[first.col === at.col ? "column" : first.row === at.row ? "row" : "diagonal"]({
    square,
    by,
    line,
  });
}

function claiming(telling: Telling): string {
  const {
    moment: { n, emptyRows, snapshot },
    setup,
    names,
    words: { caption },
  } = telling;
  const [count, clash] = [snapshot.solutions, clashOf(telling)];
  if (clash) return caption.attackedClaim({ count, ...clash });
  if (emptyRows)
    return caption.shortClaim({ count, row: names.row(31 - Math.clz32(emptyRows & -emptyRows)) });
  if (!setup || setup.mistake) return caption.trueClaim({ count, n });
  return snapshot.done && (setup.until === "first" || TRAITS[setup.algorithm].local)
    ? caption.onlySolution({ n })
    : caption.solution({ count, n });
}

function trueSolutions(n: number): number {
  const sound = Source.search({ n });
  while (sound.turn({ to: "end" }) === "travelling");
  const { solutions } = sound.snapshot();
  sound.free();
  return solutions;
}

function ending({ moment: { snapshot }, words: { caption } }: Telling, { n, mistake, pins }: Setup): string {
  const { solutions, falseSolutions, step, gaveUp } = snapshot;
  if (gaveUp) return caption.gaveUp({ step });
  if (mistake)
    return caption.overWithBug({ claims: solutions, wrong: falseSolutions, truth: trueSolutions(n) });
  if (solutions) return caption.over({ found: solutions, step });
  return pins.length ? caption.overWithPins : caption.overWithNone({ n });
}

export function narrate(telling: Telling): string {
  const {
    moment: { n, pins, snapshot },
    setup,
    words: { caption },
  } = telling;
  const { event, done } = snapshot;
  if (event?.kind === "solution") return claiming(telling);
  if (done && setup) return ending(telling, setup);
  if (!event) return pins.length ? caption.taskWithPins({ n, pins: pins.length }) : caption.task({ n });
  if (event.kind === "place") return placing(telling, event);
  if (event.kind === "remove") return removing(telling, event);
  if (event.kind === "reject") return refusing(telling, event);
  const clash = clashOf(telling);
  return clash && snapshot.queens.length === n ? caption.invalid(clash) : caption.turnedDown;
}

/** What there is to say of queens that merely stand on a board. */
export function describePosition(telling: Telling): string {
  const {
    moment: { n, snapshot },
    words: { caption },
  } = telling;
  const [clash, placed] = [clashOf(telling), snapshot.queens.length];
  if (clash) return caption.clash(clash);
  if (placed === n) return caption.solved({ n });
  return placed ? caption.peaceful({ placed, n }) : caption.emptyBoard;
}
