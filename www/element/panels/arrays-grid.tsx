// Strips of cells, to be pointed at or walked with the arrow keys.
// biome-ignore-all lint/a11y/useSemanticElements: a strip wraps, which a table's row cannot
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, and names its active cell

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Moment } from "../../engine/source.js";
import { squaresWhere } from "../listings/entries.js";
import { useStage } from "../model/stage.js";
import { classes } from "../widgets/classes.js";
import type { Cell, Strip } from "./arrays-strips.js";
import { reveal, useLight, useReveal } from "./code-and-arrays.js";

type Place = [strip: number, cell: number];

const MOVES: Record<string, Place> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const idOf = (place: Place) => `cell-${place.join("-")}`;
const within = (index: number, { length }: unknown[]) => Math.max(0, Math.min(index, length - 1));

/** The nearest place that exists, since strips shrink as the search goes on. */
function nearest(strips: Strip[], [strip, cell]: Place): Place {
  const row = within(strip, strips);
  return [row, within(cell, strips[row]?.cells ?? [])];
}

export function StripGrid({ label, strips, moment }: { label: string; strips: Strip[]; moment: Moment }) {
  const { pointed, lit, litClause } = useStage();
  const [hovered, focused] = [useSignal<Place | null>(null), useSignal<Place | null>(null)];
  const cursor = focused.value && nearest(strips, focused.value);
  const [row = -1, column = -1] = hovered.value ?? cursor ?? [];
  const chosen = strips[row]?.cells[column];
  useLight(chosen && squaresWhere(moment.n, chosen.covers), strips[row]?.clause);

  const isLit = ({ clause }: Strip, cell: Cell) => {
    if (chosen) return cell === chosen;
    if (pointed.value) return cell.covers(pointed.value);
    return clause === litClause.value && lit.value.some(cell.covers);
  };
  const onPointerOver = ({ target }: PointerEvent) => {
    const id = (target as Element).closest("[role=gridcell]")?.id;
    hovered.value = id ? (id.split("-").slice(1).map(Number) as Place) : null;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const [move, [strip, cell]] = [MOVES[event.key], cursor ?? [0, 0]];
    // After a click the keys still step the search.
    if (!move || !cursor) return;
    event.preventDefault();
    hovered.value = null;
    focused.value = nearest(strips, [strip + move[0], cell + move[1]]);
  };
  const onFocus = ({ currentTarget }: FocusEvent) => {
    if ((currentTarget as Element).matches(":focus-visible")) focused.value = [0, 0];
  };
  const onBlur = () => {
    focused.value = null;
  };

  const box = useRef<HTMLDivElement>(null);
  const show = (element: HTMLElement) => {
    const wanted = element.querySelectorAll<HTMLElement>(
      cursor ? ".cursor" : ".strip.current, .strip:has(.refuses)",
    );
    reveal(
      element,
      [...wanted].reverse().map((found) => [found]),
    );
  };
  useReveal(box, show, [moment, String(cursor)]);

  return (
    <div
      ref={box}
      class="strips"
      style={{ "--strips": strips.length }}
      role="grid"
      aria-label={label}
      aria-readonly
      aria-activedescendant={
        cursor ? `${idOf(strips[cursor[0]]?.cells.length ? cursor : [cursor[0], -1])}` : undefined
      }
      tabIndex={0}
      onPointerLeave={onPointerOver}
      {...{ onPointerOver, onKeyDown, onFocus, onBlur }}
    >
      {strips.map((strip, at) => (
        <div
          key={strip.name}
          class={classes(`strip ${strip.clause ?? ""}`, { ...strip.looks, bare: !strip.cells.length })}
          role="row"
        >
          <span
            class={classes("name", { cursor: cursor?.[0] === at && !strip.cells.length })}
            id={idOf([at, -1])}
            role="rowheader"
          >
            {strip.name}
          </span>
          <span class="cells" role="none">
            {strip.cells.map((cell, index) => (
              <span
                key={index}
                id={idOf([at, index])}
                class={classes("cell", {
                  ...cell.looks,
                  lit: isLit(strip, cell),
                  cursor: cursor?.[0] === at && cursor[1] === index,
                })}
                role="gridcell"
                aria-label={cell.label}
                data-index={cell.index}
              >
                {cell.text}
              </span>
            ))}
          </span>
          {strip.note && (
            <span class="note" role="gridcell">
              {strip.note} <span class="detail">{strip.detail}</span>
            </span>
          )}
        </div>
      ))}
    </div>
  );
}
