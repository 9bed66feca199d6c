//! The algorithms, and the one table of what tells them apart.

use crate::{By, MAX_N, names};

names! {
    /// How a search picks its lines and squares. A line is a row, or a column in a search by columns.
    #[derive(Default)]
    pub enum Algorithm {
        /// Every square of every line; a board is tested only when full.
        BruteForce = "brute-force",
        /// Every square of every line that no queen is level with; a board is tested only when full.
        Permutations = "permutations",
        /// Tests each square by looking back along the board and its diagonals. By default, by columns.
        Scan = "scan",
        /// Tests each square against three arrays.
        #[default]
        Arrays = "arrays",
        /// Visits only the safe squares.
        Bitmask = "bitmask",
        /// Like `Bitmask`, but returns at once when any free line has no safe square.
        ForwardChecking = "forward-checking",
        /// Fills the line with the fewest safe squares next.
        FewestFirst = "fewest-first",
        /// Like `ForwardChecking`, but also drops each square that attacks all that another line has left.
        ArcConsistency = "arc-consistency",
        /// Local search: fills the board, then moves attacked queens until none is attacked.
        MinConflicts = "min-conflicts",
    }
}

/// What the engine and the interface need to know about an algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Traits {
    /// The lines it fills unless told otherwise.
    pub by: By,
    /// It places queens without looking, and judges only a full board.
    pub tests_only_full_boards: bool,
    /// It visits attacked squares, and rejects each.
    pub rejects: bool,
    /// It keeps a domain for each free line, and returns as soon as one is empty.
    pub looks_ahead: bool,
    /// It repairs one full board at random. It has no tree or stack, takes a seed, and may give up.
    pub local: bool,
    /// It always fills the first free line next, and so meets solutions in reading order.
    pub in_order: bool,
    /// The most free lines at which it has a whole timeline.
    pub timeline_lines: u8,
    #[cfg_attr(feature = "js", serde(skip))]
    pub(crate) sizing: Sizing,
}

/// How the events under a node are counted. `Walk` is right for any tree; the others are quicker, and
/// right only for the tree that each describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sizing {
    /// A queen goes on every square of every line.
    EverySquare,
    /// A queen goes on every square that no queen is level with.
    EveryOrder,
    /// A queen goes on every safe square of the first free line.
    SafeSquares,
    /// The same, but only while every free line has a safe square.
    SafeWhileNoneEmpty,
    /// A queen goes on every safe square of the first of the lines with the fewest.
    SafeOfFewest,
    Walk,
}

impl Algorithm {
    /// Its row of the table.
    #[rustfmt::skip]
    pub const fn traits(self) -> Traits {
        use {By::*, Sizing::*};
        const YES: bool = true;
        const NO: bool = false;
        let (by, tests_only_full_boards, rejects, looks_ahead, local, in_order, timeline_lines, sizing) = match self {
            //                        by       blind rejects ahead local order lines  sizing
            Self::BruteForce =>      (Rows,    YES,  NO,     NO,   NO,   YES,  16,    EverySquare),
            Self::Permutations =>    (Rows,    YES,  NO,     NO,   NO,   YES,  16,    EveryOrder),
            Self::Scan =>            (Columns, NO,   YES,    NO,   NO,   YES,  16,    SafeSquares),
            Self::Arrays =>          (Rows,    NO,   YES,    NO,   NO,   YES,  16,    SafeSquares),
            Self::Bitmask =>         (Rows,    NO,   NO,     NO,   NO,   YES,  16,    SafeSquares),
            Self::ForwardChecking => (Rows,    NO,   NO,     YES,  NO,   YES,  16,    SafeWhileNoneEmpty),
            Self::FewestFirst =>     (Rows,    NO,   NO,     YES,  NO,   NO,   16,    SafeOfFewest),
            Self::ArcConsistency =>  (Rows,    NO,   NO,     YES,  NO,   YES,  14,    Walk),
            Self::MinConflicts =>    (Rows,    NO,   NO,     NO,   YES,  NO,   MAX_N, Walk),
        };
        Traits { by, tests_only_full_boards, rejects, looks_ahead, local, in_order, timeline_lines, sizing }
    }
}
