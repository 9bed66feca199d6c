//! Squares, attacks and symmetry.

mod marks;
mod squares;
mod symmetry;

pub(crate) use marks::Marks;
pub use squares::Squares;
pub(crate) use symmetry::Symmetry;

/// The widest board: a line of squares is one `u32`.
pub const MAX_N: u8 = 32;

/// A square of the board. Both numbers count from 0, and row 0 is at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Square {
    /// Counted from the top.
    pub row: u8,
    /// Counted from the left.
    pub col: u8,
}

impl Square {
    /// The square in that row and column.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Whether queens on two different squares share a row, a column or a diagonal.
    ///
    /// ```
    /// use queenstep::Square;
    /// assert!(Square::new(0, 0).attacks(Square::new(3, 3)));
    /// assert!(!Square::new(0, 0).attacks(Square::new(1, 2)));
    /// ```
    pub fn attacks(self, other: Self) -> bool {
        let (down, across) = (self.row.abs_diff(other.row), self.col.abs_diff(other.col));
        self != other && (down == 0 || across == 0 || down == across)
    }

    /// Whether it lies on a board `n` wide.
    pub const fn is_within(self, n: u8) -> bool {
        self.row < n && self.col < n
    }

    /// `row * 32 + col`.
    ///
    /// # Panics
    /// If it lies off the widest board, where that number would be another square's.
    #[inline]
    pub const fn pack(self) -> u16 {
        assert!(self.is_within(MAX_N), "a square off the widest board cannot be packed");
        self.index()
    }

    /// Its place in reading order on the widest board.
    #[inline(always)]
    pub(crate) const fn index(self) -> u16 {
        self.row as u16 * 32 + self.col as u16
    }

    /// The square in the low ten bits of `code`.
    pub const fn unpack(code: u16) -> Self {
        Self::new((code / 32 % 32) as u8, (code % 32) as u8)
    }

    pub(crate) const fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }
}

impl std::fmt::Display for Square {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// A mask of all the squares in a line of `n`.
pub(crate) const fn whole_line(n: u8) -> u32 {
    u32::MAX >> (MAX_N - n)
}

/// The positions of a mask's set bits, lowest first.
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let position = lowest(mask)?;
        mask &= mask - 1;
        Some(position)
    })
}

pub(crate) fn lowest(mask: u32) -> Option<u8> {
    (mask != 0).then(|| mask.trailing_zeros() as u8)
}

pub(crate) fn highest(mask: u32) -> Option<u8> {
    mask.checked_ilog2().map(|position| position as u8)
}

pub(crate) const fn has(mask: u32, position: u8) -> bool {
    mask >> position & 1 == 1
}
