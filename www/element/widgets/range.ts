export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** The squares of a line `n` long that a mask has a bit for. */
export function indicesIn(mask: number, n: number): number[] {
  return range(n).filter((index) => (mask >> index) & 1);
}
