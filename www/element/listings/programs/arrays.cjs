const n = Number(process.argv[2] ?? 8);
const board = Array.from({ length: n },
  () => Array(n).fill('.'));
const columns = Array(n).fill(false);
const diag1 = Array(2 * n - 1).fill(false);
const diag2 = Array(2 * n - 1).fill(false);
let found = 0;

function show() {
  found++;
  for (const line of board)
    console.log(line.join(''));
  console.log();
}

function mark(row, col, taken) {
  columns[col] = taken;
  diag1[row - col + n - 1] = taken;
  diag2[row + col] = taken;
}

function solve(row) {
  if (row === n) { show(); return; } // @solution
  for (let col = 0; col < n; col++) {
    if (columns[col] // @reject
        || diag1[row - col + n - 1] // @reject
        || diag2[row + col]) continue; // @reject
    board[row][col] = 'Q'; // @place
    mark(row, col, true); // @place
    solve(row + 1);
    board[row][col] = '.'; // @remove
    mark(row, col, false); // @remove
  }
}

solve(0); // @start
console.log(found + ' solutions');
