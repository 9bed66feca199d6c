#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n, found;
vector<string> board;

void show() {
  found++;
  for (string line : board) cout << line << "\n";
  cout << "\n";
}

bool isSafe(int row, int col) {
  for (int slope = -1; slope <= 1; slope++) {
    int r = row + slope, c = col - 1;
    while (0 <= r && r < n && c >= 0) {
      if (board[r][c] == 'Q') return false;
      r += slope;
      c--;
    }
  }
  return true;
}

void solve(int col) {
  if (col == n) { show(); return; } // @solution
  for (int row = 0; row < n; row++) {
    if (!isSafe(row, col)) continue; // @reject
    board[row][col] = 'Q'; // @place
    solve(col + 1);
    board[row][col] = '.'; // @remove
  }
}

int main(int argc, char** argv) {
  n = argc > 1 ? stoi(argv[1]) : 8;
  board.assign(n, string(n, '.'));
  solve(0); // @start
  cout << found << " solutions\n";
}
