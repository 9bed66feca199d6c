const n = Number(process.argv[2] ?? 8);
const board = Array.from({ length: n },
  () => Array(n).fill('.'));
let found = 0;

function show() {
  found++;
  for (const line of board)
    console.log(line.join(''));
  console.log();
}

function isSafe(row, col) {
  for (let slope = -1; slope <= 1; slope++) {
    let r = row + slope, c = col - 1;
    while (0 <= r && r < n && c >= 0) {
      if (board[r][c] === 'Q') return false;
      r += slope;
      c--;
    }
  }
  return true;
}

function solve(col) {
  if (col === n) { show(); return; } // @solution
  for (let row = 0; row < n; row++) {
    if (!isSafe(row, col)) continue; // @reject
    board[row][col] = 'Q'; // @place
    solve(col + 1);
    board[row][col] = '.'; // @remove
  }
}

solve(0); // @start
console.log(found + ' solutions');
