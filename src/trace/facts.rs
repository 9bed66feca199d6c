//! The particulars of each finding, for an interface to word in any language and notation.

use crate::Square;

/// What is false in a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "js", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub enum FaultFact {
    /// A queen goes on or comes off outside the board.
    OffBoard,
    /// A queen is removed from an empty square.
    NoQueen {
        /// That square.
        square: Square,
    },
    /// A solution is claimed again.
    Repeat {
        /// The line that claimed it first.
        first_line: u32,
    },
    /// A solution lacks queens.
    Incomplete {
        /// How many it has.
        queens: u8,
        /// Its first empty row, or column if the search goes by columns.
        empty: u8,
    },
    /// Two queens of a solution attack each other.
    Attack {
        /// The first that was placed under attack.
        queen: Square,
        /// An older queen that attacks her.
        attacker: Square,
        /// The line that placed the attacker.
        attacker_line: u32,
        /// The line that claims the solution.
        claim_line: u32,
    },
}

/// How a log comes to lack a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "js", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub enum MissFact {
    /// It searches no further after an earlier one.
    Stops,
    /// It rejects a safe square of the solution.
    Rejected {
        /// That square.
        square: Square,
    },
    /// It takes back a queen of the solution without going on to the next.
    Abandoned {
        /// The queen taken back.
        queen: Square,
        /// The safe square that never gets a queen.
        next: Square,
    },
    /// The solution stands on the board, and no line says so.
    Unannounced,
    /// The solution's first queen never starts a board.
    NeverStarts {
        /// Her square.
        square: Square,
    },
    /// It ends without getting there.
    CutShort,
}

/// Why a log cannot be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "js", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub enum Doubt {
    /// No line places a queen.
    NoMoves,
    /// Its moves are not those of one depth-first search.
    Order,
    /// It does not show the board's width, and none was given.
    Size,
    /// It fits a board of another width than was given.
    OtherSize {
        /// That width.
        n: u8,
    },
    /// Its rows count from 0 and its columns from 1, or the reverse.
    MixedNumbering,
    /// A line places a queen on a square that cannot be read.
    Unreadable {
        /// The first such line.
        line: u32,
    },
    /// A solution stands on the board, but no line ever announces one.
    NoClaims {
        /// A line at which it stands.
        line: u32,
    },
    /// A line seems to announce a solution on a board far from full.
    EarlyClaim {
        /// That line.
        line: u32,
    },
}
