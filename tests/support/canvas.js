// Reading the board back from its pixels.

/**
 * What the big board's canvas shows: the squares with a solid queen, the shaded ones, and those with
 * the colour of a fault at their centre. Each is a sorted list of `row,col`.
 */
export async function readBoard(page) {
  // Seeks in quick succession are drawn in brief until they stop.
  await page.waitForFunction(() => board.controller.view.state.pace !== "hurried");
  return page.evaluate(() => {
    const canvas = board.shadowRoot.querySelector(".board canvas");
    const box = canvas.getBoundingClientRect();
    const style = getComputedStyle(canvas);
    const scratch = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    Object.assign(scratch.canvas, { width: canvas.width, height: canvas.height });
    const pixel = (x, y) => [...scratch.getImageData(x, y, 1, 1).data];
    const colour = (name) => {
      scratch.fillStyle = style.getPropertyValue(`--${name}`);
      scratch.fillRect(0, 0, 1, 1);
      return pixel(0, 0);
    };
    const [queen, pin, bad, light, dark] = ["queen", "accent", "bad", "light-square", "dark-square"].map(
      colour,
    );
    scratch.drawImage(canvas, 0, 0);
    const seen = { queens: [], shaded: [], crossed: [] };
    for (const [row, line] of [...board.shadowRoot.querySelectorAll("[role=row]")].entries()) {
      for (const [col, cell] of [...line.children].entries()) {
        const { left, top, width } = cell.getBoundingClientRect();
        const scale = canvas.width / box.width;
        const isAt = (across, down, ...colours) => {
          const found = pixel(
            (left - box.left + across * width) * scale,
            (top - box.top + down * width) * scale,
          );
          return colours.some((wanted) => wanted.every((value, index) => Math.abs(value - found[index]) < 8));
        };
        if (isAt(0.42, 0.6, queen, pin) && isAt(0.58, 0.6, queen, pin) && isAt(0.5, 0.57, queen, pin)) {
          seen.queens.push(`${row},${col}`);
        } else if (!isAt(0.11, 0.3, light, dark)) {
          seen.shaded.push(`${row},${col}`);
        }
        if (isAt(0.5, 0.5, bad) && isAt(0.65, 0.35, bad) && isAt(0.35, 0.35, bad))
          seen.crossed.push(`${row},${col}`);
      }
    }
    return seen;
  });
}

export const names = (squares) => squares.map(({ row, col }) => `${row},${col}`);

export const attacks = (a, b) =>
  a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

export const allSquares = (n) =>
  Array.from({ length: n * n }, (_, index) => ({ row: Math.floor(index / n), col: index % n }));
