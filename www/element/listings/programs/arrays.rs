struct Queens {
  board: Vec<Vec<char>>,
  columns: Vec<bool>,
  diag1: Vec<bool>,
  diag2: Vec<bool>,
  found: u64,
}

impl Queens {
  fn show(&mut self) {
    self.found += 1;
    for line in &self.board {
      let text: String = line.iter().collect();
      println!("{}", text);
    }
    println!();
  }

  fn mark(&mut self, row: usize, col: usize,
      taken: bool) {
    let n = self.board.len();
    self.columns[col] = taken;
    self.diag1[row + n - 1 - col] = taken;
    self.diag2[row + col] = taken;
  }

  fn solve(&mut self, row: usize) {
    let n = self.board.len();
    if row == n { self.show(); return; } // @solution
    for col in 0..n {
      if self.columns[col] // @reject
          || self.diag1[row + n - 1 - col] // @reject
          || self.diag2[row + col] { continue; } // @reject
      self.board[row][col] = 'Q'; // @place
      self.mark(row, col, true); // @place
      self.solve(row + 1);
      self.board[row][col] = '.'; // @remove
      self.mark(row, col, false); // @remove
    }
  }
}

fn main() {
  let n = std::env::args().nth(1)
    .map_or(8, |n| n.parse().unwrap());
  let mut queens = Queens {
    board: vec![vec!['.'; n]; n],
    columns: vec![false; n],
    diag1: vec![false; 2 * n - 1],
    diag2: vec![false; 2 * n - 1],
    found: 0,
  };
  queens.solve(0); // @start
  println!("{} solutions", queens.found);
}
