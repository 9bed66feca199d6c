// Plain JavaScript, as a good programmer would first write it. The product is timed against these.

/** The events of `arrays`, from a recursive generator. */
export function* events(n) {
  const columns = new Array(n).fill(false);
  const diag1 = new Array(2 * n - 1).fill(false);
  const diag2 = new Array(2 * n - 1).fill(false);
  function* fill(row) {
    if (row === n) {
      yield { kind: "solution" };
      return;
    }
    for (let col = 0; col < n; col++) {
      if (columns[col] || diag1[row - col + n - 1] || diag2[row + col]) {
        yield { kind: "reject", row, col };
        continue;
      }
      columns[col] = diag1[row - col + n - 1] = diag2[row + col] = true;
      yield { kind: "place", row, col };
      yield* fill(row + 1);
      columns[col] = diag1[row - col + n - 1] = diag2[row + col] = false;
      yield { kind: "remove", row, col };
    }
  }
  yield* fill(0);
}

function completions(all, cols, left, right) {
  if (cols === all) return 1;
  let found = 0;
  for (let safe = all & ~(cols | left | right); safe; safe &= safe - 1) {
    const queen = safe & -safe;
    found += completions(all, cols | queen, (left | queen) >> 1, ((right | queen) << 1) & all);
  }
  return found;
}

/** A recursive bitmask counter that searches only half of the first row. */
export function countMirrored(n) {
  let total = 0;
  for (let col = 0; 2 * col < n; col++) {
    const queen = 1 << col;
    total += (2 * col + 1 === n ? 1 : 2) * completions(2 ** n - 1, queen, queen >> 1, queen << 1);
  }
  return total;
}

/** The same counter with pins, which leave no symmetry to use. */
export function countPinned(n, pins) {
  const open = Array.from({ length: n }, (_, row) => {
    let mask = 0;
    for (let col = 0; col < n; col++) {
      const isPin = (pin) => pin.row === row && pin.col === col;
      const attacks = (pin) =>
        pin.row === row || pin.col === col || Math.abs(pin.row - row) === Math.abs(pin.col - col);
      if (pins.some(isPin) || !pins.some(attacks)) mask |= 1 << col;
    }
    return mask;
  });
  const fill = (row, cols, left, right) => {
    if (row === n) return 1;
    let found = 0;
    for (let safe = open[row] & ~(cols | left | right); safe; safe &= safe - 1) {
      const queen = safe & -safe;
      found += fill(row + 1, cols | queen, (left | queen) >>> 1, (right | queen) << 1);
    }
    return found;
  };
  return fill(0, 0, 0, 0);
}

/** The columns of the first solution, by a recursive bitmask search. */
export function firstSolution(n) {
  const all = (2 ** n - 1) | 0;
  const columns = [];
  const fill = (cols, left, right) => {
    if (cols === all) return true;
    for (let safe = all & ~(cols | left | right); safe; safe &= (safe - 1) | 0) {
      const queen = safe & -safe;
      if (fill(cols | queen, (left | queen) >>> 1, (right | queen) << 1))
        return columns.unshift(31 - Math.clz32(queen));
    }
    return false;
  };
  fill(0, 0, 0);
  return columns;
}
