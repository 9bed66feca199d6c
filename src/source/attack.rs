//! Who attacks whom, and along which line.

use crate::{Square, Squares, names};

/// More than the pairs among 32 queens. Only a board crowded on purpose has so many.
const MOST_PAIRS: usize = 512;

names! {
    pub enum Direction {
        Row = "row",
        Column = "column",
        /// The diagonal that runs down to the right.
        Falling = "falling",
        /// The diagonal that runs up to the right.
        Rising = "rising",
    }
}

impl Direction {
    /// The line along which queens on two squares attack each other, if they do.
    pub fn between(first: Square, second: Square) -> Option<Self> {
        first.attacks(second).then_some(if first.row == second.row {
            Self::Row
        } else if first.col == second.col {
            Self::Column
        } else if (first.row < second.row) == (first.col < second.col) {
            Self::Falling
        } else {
            Self::Rising
        })
    }
}

/// A true attack by a queen who stands on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Attack {
    pub from: Square,
    pub to: Square,
    pub direction: Direction,
}

impl Attack {
    fn new(from: Square, to: Square) -> Option<Self> {
        Direction::between(from, to).map(|direction| Self { from, to, direction })
    }

    pub fn on(queens: &Squares, square: Square) -> Vec<Self> {
        queens.iter().filter_map(|queen| Self::new(queen, square)).collect()
    }

    /// Each pair of queens who attack each other, once. Attacks on `newest` come first, and point at her.
    pub fn among(queens: &Squares, newest: Option<Square>) -> Vec<Self> {
        let mut attacks = newest.map_or_else(Vec::new, |newest| Self::on(queens, newest));
        let others = queens.filter(&|queen| Some(queen) != newest);
        let pairs = others.clashes(MOST_PAIRS);
        attacks.extend(pairs.into_iter().filter_map(|[from, to]| Self::new(from, to)));
        attacks
    }
}

/// Why a buggy test refused a square that is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Misjudged {
    pub kind: MisjudgedKind,
    pub queen: Square,
}

names! {
    pub enum MisjudgedKind {
        /// The queen has been taken back, but her marks remain.
        Stale = "stale",
        /// Her falling diagonal shares an entry with the square's, which is its mirror image.
        Mirrored = "mirrored",
    }
}
