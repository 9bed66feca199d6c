import { wholeNumber } from "./check.js";
import { textRow } from "./events.js";
import { Boards } from "./generated/core/queenstep.js";
import type { SearchOptions } from "./options.js";
import { refusing } from "./refusal.js";
import { Source } from "./source.js";

/** Every board for `n` up to 14, as rows of `.` and `Q`, in the order that `arrays` finds them. */
export function solve(n: number): string[][] {
  return [...solutions({ n: wholeNumber("n", n, 1, 14) })];
}

/** The boards one at a time, at any size, in the order that the algorithm finds them. */
export function solutions(options?: SearchOptions): Generator<string[], void> {
  const source = Source.search(options);
  try {
    return read(refusing(() => Boards.of(source.cursor)) as Boards, source.setup?.n ?? 0);
  } finally {
    source.free();
  }
}

function* read(boards: Boards, n: number): Generator<string[], void> {
  const rows = Array.from({ length: n }, (_, col) => textRow(n, col));
  try {
    for (let columns = boards.take(); columns.length; columns = boards.take()) {
      for (let first = 0; first < columns.length; first += n) {
        yield rows.map((_, row) => rows[columns[first + row] as number] as string);
      }
    }
  } finally {
    boards.free();
  }
}
