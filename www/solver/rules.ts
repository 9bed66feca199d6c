// The puzzle's rules, against which a program is held. The worker that runs programs has no wasm but Python's.

export interface Square {
  row: number;
  col: number;
}

/** The widest board whose solutions are counted while the reader waits. */
export const MAX_COUNTED = 14;

export const upTo = (n: number): number[] => Array.from({ length: n }, (_, index) => index);

export const attacks = (a: Square, b: Square): boolean =>
  a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

export const isOnBoard = ({ row, col }: Square, n: number): boolean =>
  row >= 0 && row < n && col >= 0 && col < n;

export function attackingPair(queens: readonly Square[]): [Square, Square] | undefined {
  for (const [index, later] of queens.entries()) {
    const earlier = queens.find((other, place) => place < index && attacks(other, later));
    if (earlier) return [earlier, later];
  }
  return undefined;
}

export const isSolution = (queens: readonly Square[], n: number): boolean =>
  queens.length === n && queens.every((queen) => isOnBoard(queen, n)) && !attackingPair(queens);

export const transposed = ({ row, col }: Square): Square => ({ row: col, col: row });

/** The same text for the same queens, in whatever order. */
export const boardKey = (queens: readonly Square[]): string =>
  queens
    .map(({ row, col }) => `${row},${col}`)
    .sort()
    .join(" ");

/** The same text for boards that are turns or mirror images of each other. */
export function familyKey(queens: readonly Square[], n: number): string {
  let image = queens;
  const keys = upTo(8).map((turn) => {
    image = image.map(turn % 2 ? transposed : ({ row, col }) => ({ row, col: n - 1 - col }));
    return boardKey(image);
  });
  return keys.sort()[0] as string;
}

/** Visits each solution's columns in order, until `visit` returns true. */
function search(n: number, visit: (columns: readonly number[]) => boolean): void {
  const columns = upTo(n);
  const fill = (row: number, down: number, left: number, right: number): boolean => {
    if (row === n) return visit(columns);
    for (let free = ~(down | left | right) & (-1 >>> (32 - n)); free; free &= free - 1) {
      const bit = free & -free;
      columns[row] = 31 - Math.clz32(bit);
      if (fill(row + 1, down | bit, (left | bit) << 1, (right | bit) >>> 1)) return true;
    }
    return false;
  };
  fill(0, 0, 0, 0);
}

/** The first solution that passes the test. */
export function findSolution(n: number, test: (queens: Square[]) => boolean): Square[] | undefined {
  let found: Square[] | undefined;
  search(n, (columns) => {
    const queens = columns.map((col, row) => ({ row, col }));
    if (test(queens)) found = queens;
    return found !== undefined;
  });
  return found;
}

const totals: number[] = [];

export function countSolutions(n: number): number {
  if (totals[n] === undefined) {
    let total = 0;
    search(n, () => ++total < 0);
    totals[n] = total;
  }
  return totals[n];
}

export function countFamilies(n: number): number {
  const families = new Set<string>();
  findSolution(n, (queens) => !families.add(familyKey(queens, n)));
  return families.size;
}

export const isSolvable = (n: number): boolean => n > 3 || countSolutions(n) > 0;
