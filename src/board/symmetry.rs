use super::{Square, Squares};

/// One of the board's eight rotations and reflections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

const TRANSPOSE: u8 = 1;
const FLIP_ROWS: u8 = 2;
const FLIP_COLS: u8 = 4;

impl Symmetry {
    pub const QUARTER_TURN: Self = Self(TRANSPOSE | FLIP_COLS);
    pub const HALF_TURN: Self = Self(FLIP_ROWS | FLIP_COLS);
    pub const MIRROR: Self = Self(FLIP_COLS);

    /// The four clockwise turns from none, then each of those mirrored left to right.
    pub const ALL: [Self; 8] = [
        Self(0),
        Self::QUARTER_TURN,
        Self::HALF_TURN,
        Self(TRANSPOSE | FLIP_ROWS),
        Self::MIRROR,
        Self(TRANSPOSE),
        Self(FLIP_ROWS),
        Self(TRANSPOSE | FLIP_ROWS | FLIP_COLS),
    ];

    #[inline]
    pub fn apply(self, n: u8, square: Square) -> Square {
        let Square { row, col } = if self.transposes() { square.transposed() } else { square };
        let flip = |flag: u8, index: u8| if self.0 & flag == 0 { index } else { n - 1 - index };
        Square::new(flip(FLIP_ROWS, row), flip(FLIP_COLS, col))
    }

    pub fn transposes(self) -> bool {
        self.0 & TRANSPOSE != 0
    }

    pub fn image(self, n: u8, squares: &Squares) -> Squares {
        squares.map(&|square| self.apply(n, square))
    }

    pub fn preserves(self, n: u8, squares: &Squares) -> bool {
        self.image(n, squares) == *squares
    }
}
