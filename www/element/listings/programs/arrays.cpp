#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n, found;
vector<string> board;
vector<bool> columns, diag1, diag2;

void show() {
  found++;
  for (string line : board) cout << line << "\n";
  cout << "\n";
}

void mark(int row, int col, bool taken) {
  columns[col] = taken;
  diag1[row - col + n - 1] = taken;
  diag2[row + col] = taken;
}

void solve(int row) {
  if (row == n) { show(); return; } // @solution
  for (int col = 0; col < n; col++) {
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

int main(int argc, char** argv) {
  n = argc > 1 ? stoi(argv[1]) : 8;
  board.assign(n, string(n, '.'));
  columns.resize(n);
  diag1.resize(2 * n - 1);
  diag2.resize(2 * n - 1);
  solve(0); // @start
  cout << found << " solutions\n";
}
