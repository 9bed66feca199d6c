//! The true solutions in a log, each with the line that first claimed it.

use crate::Squares;

/// Boards are shelved by their top three rows, which leaves a few hundred to a shelf at most. This
/// is several kilobytes less wasm than a hash map.
const SHELVES: usize = 1 << 12;

#[derive(Clone, Debug)]
pub(super) struct Found {
    pub count: u32,
    shelves: Vec<Vec<(u64, u32)>>,
}

impl Found {
    pub fn new() -> Self {
        Self { count: 0, shelves: vec![Vec::new(); SHELVES] }
    }

    pub fn contains(&self, solution: &Squares) -> bool {
        self.locate(key(solution)).1.is_ok()
    }

    /// Adds a solution, or gives the line that claimed it before.
    pub fn insert(&mut self, solution: &Squares, line: u32) -> Option<u32> {
        let key = key(solution);
        match self.locate(key) {
            (shelf, Ok(index)) => Some(self.shelves[shelf][index].1),
            (shelf, Err(index)) => {
                self.shelves[shelf].insert(index, (key, line));
                self.count += 1;
                None
            }
        }
    }

    fn locate(&self, key: u64) -> (usize, Result<usize, usize>) {
        let shelf = key as usize % SHELVES;
        (shelf, self.shelves[shelf].binary_search_by_key(&key, |&(key, _)| key))
    }
}

/// Four bits a row.
fn key(solution: &Squares) -> u64 {
    solution.iter().map(|queen| u64::from(queen.col) << (4 * queen.row)).sum()
}
