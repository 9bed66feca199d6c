class Queens {
  static int n, found;
  static char[][] board;

  static void show() {
    found++;
    for (var line : board) System.out.println(line);
    System.out.println();
  }

  static boolean isSafe(int row, int col) {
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

  static void solve(int col) {
    if (col == n) { show(); return; } // @solution
    for (int row = 0; row < n; row++) {
      if (!isSafe(row, col)) continue; // @reject
      board[row][col] = 'Q'; // @place
      solve(col + 1);
      board[row][col] = '.'; // @remove
    }
  }

  public static void main(String[] args) {
    n = args.length > 0
        ? Integer.parseInt(args[0]) : 8;
    board = new char[n][n];
    for (var line : board)
      java.util.Arrays.fill(line, '.');
    solve(0); // @start
    System.out.println(found + " solutions");
  }
}
