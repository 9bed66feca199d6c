// Reading the board back from its pixels.

/** Waits until a canvas has stopped changing for longer than a burst of seeks is drawn in brief. */
export function atRest(page, selector = ".board canvas") {
  return page.evaluate(async (selector) => {
    const picture = () => board.shadowRoot.querySelector(selector).toDataURL();
    for (let last; last !== picture(); ) {
      last = picture();
      await new Promise((resolve) => setTimeout(resolve, 270));
      await new Promise(requestAnimationFrame);
    }
  }, selector);
}

/**
 * The board's `inks`, and for each square, named `row,col`, the colours at `points`: places across and down
 * it, from 0 to 1. A colour is its red, green and blue.
 */
export async function sampleBoard(page, points) {
  await atRest(page);
  return page.evaluate((points) => {
    const canvas = board.shadowRoot.querySelector(".board canvas");
    const box = canvas.getBoundingClientRect();
    const scratch = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
      willReadFrequently: true,
    });
    const pixel = (x, y) => [...scratch.getImageData(x, y, 1, 1).data].slice(0, 3);
    const ink = (name) => {
      scratch.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
      scratch.fillRect(0, 0, 1, 1);
      return [name, pixel(0, 0)];
    };
    const inks = "light-square dark-square safe queen accent bad good straight falling rising"
      .split(" ")
      .map(ink);
    scratch.drawImage(canvas, 0, 0);
    const scale = canvas.width / box.width;
    const sample = ({ left, top, width }) =>
      points.map(([across, down]) =>
        pixel((left - box.left + across * width) * scale, (top - box.top + down * width) * scale),
      );
    const squares = [...board.shadowRoot.querySelectorAll(".board [role=row]")].flatMap((line, row) =>
      [...line.children].map((cell, col) => [`${row},${col}`, sample(cell.getBoundingClientRect())]),
    );
    return { inks: Object.fromEntries(inks), squares: Object.fromEntries(squares) };
  }, points);
}

/**
 * What the big board's canvas shows: the squares with a solid queen, those that are lit as safe, and those
 * with the badge of a refusal. Each is a list of `row,col` in reading order.
 */
export async function readBoard(page) {
  const crown = [0.39, 0.61].map((across) => [across, 0.585]);
  const { inks, squares } = await sampleBoard(page, [[0.14, 0.62], ...crown]);
  const is = (found, ...names) =>
    names.some((name) => inks[name].every((value, at) => Math.abs(value - found[at]) < 5));
  const where = (test) => Object.keys(squares).filter((name) => test(squares[name]));
  return {
    queens: where(([, ...crown]) => crown.every((found) => is(found, "queen", "accent"))),
    safe: where(([side]) => is(side, "safe")),
    crossed: where(([, ...crown]) => crown.every((found) => is(found, "bad"))),
  };
}

export const names = (squares) => squares.map(({ row, col }) => `${row},${col}`);

export const attacks = (a, b) =>
  a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

export const allSquares = (n) =>
  Array.from({ length: n * n }, (_, index) => ({ row: Math.floor(index / n), col: index % n }));
