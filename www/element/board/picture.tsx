import { effect, type Signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Square } from "../../engine/events.js";
import { Painter } from "../../engine/painter.js";
import { animationOf } from "../../player/speeds.js";
import { useStage } from "../model/stage.js";
import { rateOf } from "../settings/settings.js";
import { useOwned } from "../widgets/hooks.js";
import { useSurface } from "../widgets/surface.js";
import { animate } from "./animate.js";

/** A queen in the hand, at a point measured in squares. */
export interface Carried {
  from: Square;
  x: number;
  y: number;
}

interface Props {
  quiz: boolean;
  hints: Square[] | undefined;
  ringed: Square[] | undefined;
  carried: Signal<Carried | undefined>;
}

export function Picture({ quiz, hints, ringed, carried }: Props) {
  const { player, settings, surroundings, detail, paints, pointed, lit, isPosition, time } = useStage();
  const { ref, surface } = useSurface();
  const painter = useOwned(() => new Painter(), []);
  /** The latest move: what it led to, when, and for how many milliseconds it is animated. */
  const move = useMemo(() => ({ to: {}, n: 0, at: 0, length: 0, paintedAt: 0 }), []);

  const noteMove = () => {
    const [snapshot, { n }] = [player.snapshot.value, settings.value];
    if (snapshot === move.to) return;
    const isSeen =
      n === move.n && surroundings.near.peek() && !surroundings.prefersStillness && !carried.peek();
    const length = animationOf(snapshot, player.playing.peek() ? rateOf(settings.value) : 0);
    Object.assign(move, { to: snapshot, n, at: performance.now(), length: isSeen ? length : 0 });
    painter.moved(player.source.value);
  };

  /** Returns whether the move is still being animated. */
  const paint = (): boolean => {
    const [target, colours, now] = [surface.value, paints.value, performance.now()];
    const { labels, indices, marks } = settings.value;
    const settled =
      detail.value === "glimpse" || !move.length ? 1 : Math.min((now - move.at) / move.length, 1);
    const isBlur = detail.value === "blur";
    // A blur is painted at every frame, so that old queens fade.
    if (isBlur) time.value;
    if (!target || !colours) return false;
    painter.board(target.context, player.source.value, colours.palette, {
      detail: detail.value,
      phase: isBlur ? (now - move.paintedAt) / 1000 : settled,
      labels,
      indices,
      quiz,
      still: isPosition.value,
      lit: ringed ?? lit.value,
      hints: hints ?? marks,
      pointer: quiz ? undefined : (pointed.value ?? undefined),
      carried: carried.value,
      scale: target.scale,
      font: colours.font,
    });
    move.paintedAt = now;
    return !isBlur && settled < 1;
  };

  useLayoutEffect(
    () =>
      effect(() => {
        noteMove();
        return animate(surroundings.view, paint);
      }),
    [quiz, hints, ringed],
  );
  return <canvas ref={ref} />;
}
