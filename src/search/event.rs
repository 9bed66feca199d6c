use std::fmt;

use crate::board::{MAX_N, Square};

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
    /// The name of each kind, in the order that packing counts them.
    pub(crate) const KINDS: [&str; 5] = ["place", "remove", "reject", "solution", "invalid"];
    /// What one kind adds to a packed event: the number of squares on the widest board.
    pub(crate) const KIND_STRIDE: u16 = MAX_N as u16 * MAX_N as u16;

    #[inline(always)]
    const fn kind(self) -> u16 {
        match self {
            Self::Place(_) => 0,
            Self::Remove(_) => 1,
            Self::Reject(_) => 2,
            Self::Solution => 3,
            Self::Invalid => 4,
        }
    }

    /// The square it concerns, if any.
    #[inline(always)]
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) | Self::Remove(square) | Self::Reject(square) => Some(square),
            Self::Solution | Self::Invalid => None,
        }
    }

    /// `kind * 1024 + row * 32 + col`, with kinds counted from 0 in the order they are declared.
    ///
    /// # Panics
    /// If its square lies off the widest board.
    #[inline(always)]
    pub const fn pack(self) -> u16 {
        self.pack_with(if let Some(square) = self.square() { square.pack() } else { 0 })
    }

    /// Packs an event that a search has made, whose square needs no check.
    #[inline(always)]
    pub(super) const fn pack_own(self) -> u16 {
        self.pack_with(if let Some(square) = self.square() { square.index() } else { 0 })
    }

    #[inline(always)]
    const fn pack_with(self, square: u16) -> u16 {
        self.kind() * Self::KIND_STRIDE + square
    }

    /// The event that [`pack`](Self::pack) made `code` from.
    pub const fn unpack(code: u16) -> Self {
        let square = Square::unpack(code);
        match code / Self::KIND_STRIDE {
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
        f.write_str(Self::KINDS[usize::from(self.kind())])?;
        self.square().map_or(Ok(()), |Square { row, col }| write!(f, " {row} {col}"))
    }
}
