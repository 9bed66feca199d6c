class Queens {
  static int n, found;
  static char[][] board;
  static boolean[] columns, diag1, diag2;

  static void show() {
    found++;
    for (var line : board) System.out.println(line);
    System.out.println();
  }

  static void mark(int row, int col, boolean on) {
    columns[col] = on;
    diag1[row - col + n - 1] = on;
    diag2[row + col] = on;
  }

  static void solve(int row) {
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

  public static void main(String[] args) {
    n = args.length > 0
        ? Integer.parseInt(args[0]) : 8;
    board = new char[n][n];
    for (var line : board)
      java.util.Arrays.fill(line, '.');
    columns = new boolean[n];
    diag1 = new boolean[2 * n - 1];
    diag2 = new boolean[2 * n - 1];
    solve(0); // @start
    System.out.println(found + " solutions");
  }
}
