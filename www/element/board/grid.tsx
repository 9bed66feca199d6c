// The squares as things to point at, choose and drag between.

import { type Signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { includesSquare, isOnBoard, isSameSquare, type Square } from "../../engine/events.js";
import { isMovable } from "../keys.js";
import { useStage } from "../model/stage.js";
import { classes } from "../widgets/classes.js";
import { Cells, cellId } from "./cells.js";
import type { Carried } from "./picture.js";

export interface Handling {
  /** With this, squares can be chosen by pointer and keyboard. */
  onChoose?(square: Square, isRepeat: boolean): void;
  /** With this, queens can be dragged: to a square, or off the board. */
  onDrag?(from: Square, to: Square | null): void;
}

interface Props extends Handling {
  quiz: boolean;
  hints: Square[] | undefined;
  carried: Signal<Carried | undefined>;
}

const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** The share of a square that a pointer may move and still be clicking. */
const SLOP = 0.15;

export function Grid({ quiz, hints, carried, onChoose, onDrag }: Props) {
  const stage = useStage();
  const { settings, player, pointed, words } = stage;
  const { n } = settings.value;
  const cursor = useSignal<Square>({ row: 0, col: 0 });
  const press = useRef<(Carried & { isDrag: boolean }) | null>(null);
  const active = isOnBoard(cursor.value, n) ? cursor.value : { row: 0, col: 0 };

  const locate = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const [x, y] = [((clientX - box.left) / box.width) * n, ((clientY - box.top) / box.height) * n];
    const square = { row: Math.floor(y), col: Math.floor(x) };
    return { x, y, square: isOnBoard(square, n) ? square : null };
  };
  const point = (square: Square | null) => {
    const old = pointed.peek();
    if (!square || !old || !isSameSquare(old, square)) pointed.value = square;
  };
  const letGo = () => {
    carried.value = undefined;
    point(null);
  };

  const onPointerDown = (event: PointerEvent) => {
    const { x, y, square } = locate(event);
    const isQueen =
      square && onDrag && event.button === 0 && includesSquare(player.snapshot.peek().queens, square);
    press.current = isQueen ? { from: square, x, y, isDrag: false } : null;
    point(square);
  };
  const onPointerMove = (event: PointerEvent) => {
    const [{ x, y, square }, held] = [locate(event), event.buttons && press.current];
    point(square);
    if (!held || (!held.isDrag && Math.hypot(x - held.x, y - held.y) < SLOP)) return;
    held.isDrag = true;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    carried.value = { from: held.from, x, y };
  };
  const onPointerUp = (event: PointerEvent) => {
    if (press.current?.isDrag) onDrag?.(press.current.from, locate(event).square);
    // The drop is taken in first, so that she is not seen to fall again.
    queueMicrotask(() => carried.peek() && letGo());
  };
  const onClick = (event: MouseEvent) => {
    // A screen reader's click has a cell for its target, and no place on the screen.
    const [row, col] = (event.target as Element).id.match(/\d+/g)?.map(Number) ?? [];
    const square = row === undefined || col === undefined ? locate(event).square : { row, col };
    const wasDrag = press.current?.isDrag;
    press.current = null;
    if (!square || !onChoose || wasDrag) return;
    cursor.value = square;
    onChoose(square, event.detail > 1);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const [down, right] = MOVES[event.key] ?? [0, 0];
    if (!onChoose || !(down || right || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    const next = { row: active.row + down, col: active.col + right };
    if (!down && !right) return onChoose(active, event.repeat);
    if (!isOnBoard(next, n)) return;
    if (event.shiftKey && includesSquare(player.snapshot.peek().queens, active)) onDrag?.(active, next);
    cursor.value = next;
    point(next);
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: a table would not stretch over the canvas as evenly
    <div
      class={classes("grid", { choosing: onChoose, dragging: onDrag })}
      role="grid"
      tabIndex={onChoose || isMovable(stage) ? 0 : undefined}
      aria-label={words.value.board.label({ n })}
      aria-readonly={!onChoose}
      aria-activedescendant={onChoose && cellId(active)}
      style={{ "--n": n, "--row": active.row, "--col": active.col }}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={letGo}
      onPointerLeave={() => carried.peek() || point(null)}
      onBlur={() => point(null)}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <Cells quiz={quiz} hints={hints} />
    </div>
  );
}
