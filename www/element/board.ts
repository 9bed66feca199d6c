// The big board: a picture for the eye, and over it a grid for screen readers and pointers.

import { includesSquare, packSquares, type Square } from "../engine/events.js";
import type { Moment } from "../engine/source.js";
import { h, range, setLabel } from "./dom.js";
import type { State } from "./state.js";
import { Surface } from "./surface.js";

const PACES = ["calm", "brisk", "blur", "hurried"];
/** The longest that a queen takes to come or go, in milliseconds. */
const TWEEN = 220;
const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Board {
  readonly element: HTMLElement;
  readonly grid = h("div", { class: "grid", role: "grid", tabindex: 0 });
  readonly surface: Surface;
  lit: Square[] = [];
  hints: Square[] = [];
  /** While there is one, squares can be chosen by pointer and keyboard. */
  onSquare: ((square: Square) => void) | undefined;
  #cells: HTMLElement[] = [];
  #n = 0;
  #active = 0;
  #movedAt = 0;
  #paintedAt = 0;

  constructor(palette: string[]) {
    this.surface = new Surface(palette);
    this.element = h("div", { class: "board", part: "board" }, this.surface.canvas, this.grid);
    this.grid.addEventListener("click", ({ target }) =>
      this.#choose(this.#cells.indexOf(target as HTMLElement)),
    );
    this.grid.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Notes a new step. Without a time, the queens are there at once. */
  moved({ source }: State, at = Number.NEGATIVE_INFINITY): void {
    this.surface.painter.moved(source.cursor);
    this.#movedAt = at;
  }

  /** Returns whether the picture is still changing. */
  paint({ source, pace }: State, now: number, stepTime: number): boolean {
    const { painter, canvas, context } = this.surface;
    const settled = Math.min(Math.max((now - this.#movedAt) / Math.min(TWEEN, stepTime * 0.8), 0), 1);
    const phase = pace === "blur" ? Math.max(now - this.#paintedAt, 0) / 1000 : settled;
    this.#paintedAt = now;
    painter.board(
      context,
      source.cursor,
      canvas.width,
      PACES.indexOf(pace),
      phase,
      packSquares(this.lit),
      packSquares(this.hints),
    );
    return pace === "blur" || settled < 1;
  }

  update({ moment, rolling }: State): void {
    const { n } = moment;
    if (n !== this.#n) this.#build(n);
    else if (rolling) return;
    for (const [index, cell] of this.#cells.entries())
      setLabel(cell, this.#describe(moment, this.#square(index)));
    this.grid.classList.toggle("choosing", Boolean(this.onSquare));
    this.grid.setAttribute("aria-readonly", String(!this.onSquare));
    this.#activate(this.#active);
  }

  #build(n: number): void {
    this.#n = n;
    this.#active = 0;
    this.#cells = range(n * n).map((index) => h("div", { role: "gridcell", id: `square-${index}` }));
    const rows = range(n).map((row) => h("div", { role: "row" }, ...this.#cells.slice(row * n, row * n + n)));
    this.grid.replaceChildren(...rows);
    setLabel(this.grid, `Chessboard, ${n} by ${n}`);
  }

  #square(index: number): Square {
    return { row: Math.floor(index / this.#n), col: index % this.#n };
  }

  #describe({ snapshot, pins, safe }: Moment, square: Square): string {
    const { row, col } = square;
    let holds = ((safe[row] ?? 0) >> col) & 1 ? "safe" : "attacked";
    if (includesSquare(snapshot.queens, square))
      holds = includesSquare(pins, square) ? "pinned queen" : "queen";
    return `Row ${row}, column ${col}: ${holds}${includesSquare(this.hints, square) ? ", leads to a solution" : ""}`;
  }

  #activate(index: number): void {
    this.#cells[this.#active]?.classList.remove("active");
    this.#active = index;
    if (!this.onSquare) {
      this.grid.removeAttribute("aria-activedescendant");
      return;
    }
    this.#cells[index]?.classList.add("active");
    this.grid.setAttribute("aria-activedescendant", `square-${index}`);
  }

  #choose(index: number): void {
    if (index < 0 || !this.onSquare) return;
    this.#activate(index);
    this.onSquare(this.#square(index));
  }

  #onKey(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (!this.onSquare || !(move || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    const { row, col } = this.#square(this.#active);
    const within = (index: number) => Math.min(Math.max(index, 0), this.#n - 1);
    if (move) this.#activate(within(row + move[0]) * this.#n + within(col + move[1]));
    else this.#choose(this.#active);
  }
}
