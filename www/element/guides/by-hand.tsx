// The reader places the queens. The position is the `queens` attribute.

import { useLayoutEffect } from "preact/hooks";
import { includesSquare, isSameSquare, type Square } from "../../engine/events.js";
import type { TaskOptions } from "../../engine/slices.js";
import { Board } from "../board/board.js";
import { tellingOf } from "../caption.js";
import { useStage } from "../model/stage.js";
import { describePosition } from "../narration.js";
import { positionOf } from "../settings/settings.js";
import { isSame } from "../settings/settle.js";
import { Button } from "../widgets/fields.js";
import { useResult, useSignalFor } from "../widgets/hooks.js";
import { liveSquares, outlookOf, queensToTakeBack } from "./completions.js";

export function ByHand() {
  const stage = useStage();
  const { settings, player, moment, names, surroundings, change } = stage;
  const words = stage.words.value.byHand;
  const { n, stop } = settings.value;
  const queens = positionOf(settings.value) ?? [];
  const source = player.source.value;

  /** Every position since this board was set up, the present one last. */
  const history = useSignalFor([queens], [n, stop]);
  useLayoutEffect(() => {
    if (!isSame(history.peek().at(-1), queens)) history.value = [...history.peek(), queens];
  }, [source]);
  const show = (position: Square[]) => change({ queens: position });
  const without = (square: Square) => queens.filter((queen) => !isSameSquare(square, queen));
  const toggle = (square: Square) =>
    show(includesSquare(queens, square) ? without(square) : [...queens, square]);
  const drag = (from: Square, to: Square | null) => {
    if (!to || !includesSquare(queens, to)) show(to ? [...without(from), to] : without(from));
  };
  const undo = () => {
    history.value = history.value.slice(0, -1);
    show(history.value.at(-1) ?? []);
  };

  const wantsHint = useSignalFor(false, [n, stop]);
  const isSolved = queens.length === n && !moment.value.attacks.length;
  const isDue = surroundings.near.value && !isSolved;
  const useFinding = <T,>(
    isWanted: boolean,
    work: (task: TaskOptions, show: (found: T) => void) => Promise<T>,
  ) => {
    const found = useResult(isDue && isWanted && work, [source], [player.tasks, "finding"]);
    return isWanted ? found : undefined;
  };
  const outlook = useFinding(true, (task) => outlookOf(n, queens, task));
  const live = useFinding<Square[]>(wantsHint.value && Boolean(outlook), (task, show) =>
    liveSquares(queens, moment.peek().safe, task, show),
  );
  const culprits = useFinding(wantsHint.value && outlook === 0, (task) => queensToTakeBack(n, queens, task));

  const advice = () => {
    if (culprits !== undefined)
      return culprits ? words.takeBack({ squares: culprits.map(names.value.square) }) : words.unsolvable;
    if (live) return words.hinted;
    if (typeof outlook === "string") return outlook === "some" ? words.someReachable : words.unknown;
    return outlook === undefined ? "" : outlook ? words.reachable({ count: outlook }) : words.unreachable;
  };
  const toggleHint = () => {
    wantsHint.value = !wantsHint.value;
  };
  return (
    <>
      <Board onChoose={toggle} onDrag={drag} hints={live} ringed={culprits ?? undefined} />
      <div class="guide">
        <div class="guide-text" role="status">
          <p class={isSolved ? "sentence right" : "sentence"} part="sentence">
            {queens.length ? describePosition(tellingOf(stage)) : words.begin}
          </p>
          <p class="note">{advice()}</p>
        </div>
        <div class="row">
          <Button onClick={undo} isIdle={history.value.length < 2}>
            {words.undo}
          </Button>
          <Button onClick={() => show(history.value[0] ?? [])} isIdle={isSame(history.value[0], queens)}>
            {words.reset}
          </Button>
          <Button onClick={toggleHint} aria-pressed={wantsHint.value}>
            {words.hint}
          </Button>
        </div>
      </div>
    </>
  );
}
