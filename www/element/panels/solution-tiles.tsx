import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintMiniature } from "../../engine/painter.js";
import { useStage } from "../model/stage.js";
import type { Solution } from "./solution-list.js";

/** Canvas pixels: sharp on a dense screen, with no need to measure each tile. */
const SIDE = 192;

export function Tile({
  solution: { number, queens, isTrue },
  family,
  onOpen,
}: {
  solution: Solution;
  /** With this, it stands for a family of that size, under the family's own number. */
  family?: { number: number; size: number };
  onOpen?(): void;
}) {
  const { player, paints, settings, words, names } = useStage();
  const { n } = settings.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = paints.value?.palette;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context && palette) paintMiniature(context, n, queens, palette);
  }, [queens, palette]);
  const onShow = useComputed(
    () => player.snapshot.value.event?.kind === "solution" && player.snapshot.value.solutions,
  );
  const say = words.value.solutions;
  const name = family
    ? say.familyName({ count: family.number })
    : (isTrue ? say.name : say.falseClaim)({ count: number });
  const open = () => {
    player.go({ to: "solution", value: number });
    onOpen?.();
  };
  return (
    <button
      type="button"
      class="tile"
      aria-current={onShow.value === number}
      aria-label={say.tile({ name, squares: queens.map(names.value.brief).join(" ") })}
      onClick={open}
    >
      <canvas ref={canvas} width={SIDE} height={SIDE} />
      {family || !isTrue ? name : words.value.number(number)}
      {family && <small> ×{family.size}</small>}
    </button>
  );
}
