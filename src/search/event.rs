use std::fmt;

use crate::board::Square;

/// One step of a search. It prints as a line of a log: `place 0 1`, `solution`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// A queen goes on, and the search recurses.
    Place(Square),
    /// That recursion has returned.
    Remove(Square),
    /// The square was tested and is attacked.
    Reject(Square),
    /// No line is left, and no queen attacks another. Under a mistake this is only a claim.
    Solution,
    /// No line is left, and some queen attacks another.
    Invalid,
}

impl Event {
    /// The square it concerns, if any.
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) | Self::Remove(square) | Self::Reject(square) => Some(square),
            Self::Solution | Self::Invalid => None,
        }
    }

    /// `kind * 1024 + row * 32 + col`, with kinds counted from 0 in the order they are declared.
    #[inline(always)]
    pub const fn pack(self) -> u16 {
        match self {
            Self::Place(square) => square.pack(),
            Self::Remove(square) => 1024 + square.pack(),
            Self::Reject(square) => 2 * 1024 + square.pack(),
            Self::Solution => 3 * 1024,
            Self::Invalid => 4 * 1024,
        }
    }

    /// The event that [`pack`](Self::pack) made `code` from.
    pub const fn unpack(code: u16) -> Self {
        let square = Square::unpack(code);
        match code / 1024 {
            0 => Self::Place(square),
            1 => Self::Remove(square),
            2 => Self::Reject(square),
            3 => Self::Solution,
            _ => Self::Invalid,
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["place", "remove", "reject", "solution", "invalid"][usize::from(self.pack() / 1024)])?;
        self.square().map_or(Ok(()), |Square { row, col }| write!(f, " {row} {col}"))
    }
}
