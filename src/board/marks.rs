use super::{Square, Squares, has};

/// The rows, columns and diagonals that queens have claimed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    pub rows: u32,
    pub cols: u32,
    /// Diagonals that run down to the right, at bit `col - row + 31`.
    pub falling: u64,
    /// Diagonals that run up to the right, at bit `row + col`.
    pub rising: u64,
}

impl Marks {
    pub fn of(queens: &Squares) -> Self {
        queens.iter().fold(Self::default(), Self::with)
    }

    #[inline(always)]
    pub fn with(self, Square { row, col }: Square) -> Self {
        Self {
            rows: self.rows | 1 << row,
            cols: self.cols | 1 << col,
            falling: self.falling | 1 << (col + 31 - row),
            rising: self.rising | 1 << (row + col),
        }
    }

    /// The marks of the same queens on the transposed board.
    pub fn transposed(&self) -> Self {
        Self {
            rows: self.cols,
            cols: self.rows,
            falling: self.falling.reverse_bits() >> 1,
            rising: self.rising,
        }
    }

    /// The squares of `row` on no claimed column or diagonal, as if the board were 32 wide.
    #[inline(always)]
    pub fn open(&self, row: u8) -> u32 {
        !(self.cols | (self.falling >> (31 - row)) as u32 | (self.rising >> row) as u32)
    }

    /// The squares of `row` where a queen could stand, as if the board were 32 wide.
    pub fn safe(&self, row: u8) -> u32 {
        if has(self.rows, row) { 0 } else { self.open(row) }
    }

    pub fn allows(&self, square: Square) -> bool {
        has(self.safe(square.row), square.col)
    }
}
