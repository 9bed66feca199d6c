struct Queens {
  board: Vec<Vec<char>>,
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

  fn is_safe(&self, row: usize, col: usize)
      -> bool {
    let n = self.board.len();
    let board = &self.board;
    (0..col).all(|c| {
      let d = col - c;
      !(board[row][c] == 'Q'
        || row >= d && board[row - d][c] == 'Q'
        || row + d < n && board[row + d][c] == 'Q')
    })
  }

  fn solve(&mut self, col: usize) {
    let n = self.board.len();
    if col == n { self.show(); return; } // @solution
    for row in 0..n {
      if !self.is_safe(row, col) { continue; } // @reject
      self.board[row][col] = 'Q'; // @place
      self.solve(col + 1);
      self.board[row][col] = '.'; // @remove
    }
  }
}

fn main() {
  let n = std::env::args().nth(1)
    .map_or(8, |n| n.parse().unwrap());
  let mut queens = Queens {
    board: vec![vec!['.'; n]; n],
    found: 0,
  };
  queens.solve(0); // @start
  println!("{} solutions", queens.found);
}
