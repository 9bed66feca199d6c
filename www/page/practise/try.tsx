import { useMemo } from "preact/hooks";
import { Button, firstClash, type NQueensElement, positionOf } from "../../toolkit.js";
import { focusBoard } from "../keys.js";
import { changeSearch, goTo, isEmbed, settings, sketch, sketched } from "../state/state.js";
import { words } from "../state/words.js";
import { NQueens } from "../widgets/n-queens.js";
import { Puzzle } from "../widgets/puzzle.js";
import { ViewTabs } from "../widgets/view-tabs.js";

/** Franz Nauck asked in 1850 for the solutions that include these two queens. */
const NAUCK = [
  { row: 3, col: 3 },
  { row: 4, col: 1 },
];

function keep({ settings }: NQueensElement): void {
  sketch.value = positionOf(settings);
}

function clear(): void {
  sketch.value = [];
}

function setNauck(): void {
  changeSearch({ n: 8, pins: [] });
  sketch.value = NAUCK;
}

function solveFromHere(): void {
  const pins = sketched.peek();
  goTo({ view: "watch" });
  changeSearch({ pins, mistake: null, until: "first", autoplay: true });
  setTimeout(focusBoard);
}

export function TryIt() {
  const [{ n, labels, indices, controls }, queens, { page }] = [settings.value, sketched.value, words.value];
  const isStuck = useMemo(() => firstClash(queens) !== undefined, [queens]);
  return (
    <NQueens
      class="screen takes-keys"
      settings={{ activity: "try", fill: true, n, labels, indices, controls, queens }}
      on={{ change: keep }}
    >
      {!isEmbed.value && (
        <div slot="aside" class="aside">
          <ViewTabs />
          <Puzzle />
          <div class="row starters">
            <Button class="quiet" onClick={clear} isIdle={!queens.length}>
              {page.clear}
            </Button>
            <Button class="quiet" onClick={setNauck} title={page.nauckMeaning}>
              {page.nauck}
            </Button>
            <Button class="quiet" onClick={solveFromHere} isIdle={isStuck || queens.length === n}>
              {page.solveFromHere}
            </Button>
          </div>
        </div>
      )}
    </NQueens>
  );
}
