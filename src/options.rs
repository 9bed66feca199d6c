//! What fixes a search.

use crate::Error;
use crate::board::{MAX_N, Square, Squares};

const MAX_MISTAKE_N: u8 = 10;

/// How a search picks its lines and squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    /// Every square of every row; a board is tested only when full.
    BruteForce,
    /// Every unused column of every row; a board is tested only when full.
    Permutations,
    /// Column by column, testing each square by looking back along its row and diagonals.
    Scan,
    /// Row by row, testing each square against three arrays.
    #[default]
    Arrays,
    /// Row by row, visiting only the safe squares.
    Bitmask,
    /// Like `Bitmask`, but returns at once when any free row has no safe square.
    ForwardChecking,
    /// Fills the row with the fewest safe squares next.
    FewestFirst,
}

impl Algorithm {
    /// All seven, from the most wasteful to the least.
    pub const ALL: [Self; 7] = [
        Self::BruteForce,
        Self::Permutations,
        Self::Scan,
        Self::Arrays,
        Self::Bitmask,
        Self::ForwardChecking,
        Self::FewestFirst,
    ];

    /// Its name in links, attributes and JavaScript.
    pub const fn name(self) -> &'static str {
        match self {
            Self::BruteForce => "brute-force",
            Self::Permutations => "permutations",
            Self::Scan => "scan",
            Self::Arrays => "arrays",
            Self::Bitmask => "bitmask",
            Self::ForwardChecking => "forward-checking",
            Self::FewestFirst => "fewest-first",
        }
    }

    /// The algorithm with that [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|algorithm| algorithm.name() == name)
    }

    pub(crate) const fn rejects(self) -> bool {
        matches!(self, Self::Scan | Self::Arrays)
    }

    pub(crate) const fn tests_only_full_boards(self) -> bool {
        matches!(self, Self::BruteForce | Self::Permutations)
    }

    pub(crate) const fn looks_ahead(self) -> bool {
        matches!(self, Self::ForwardChecking | Self::FewestFirst)
    }
}

/// A bug that students write, planted in [`Algorithm::Arrays`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The arrays are not cleared when a queen comes off.
    NoUndo,
    /// `diag2` is never tested.
    OneDiagonal,
    /// `diag1` is indexed by `abs(row - col)`.
    AbsIndex,
    /// The base case is `row == n - 1`.
    EarlyBaseCase,
}

impl Mistake {
    /// All four.
    pub const ALL: [Self; 4] = [Self::NoUndo, Self::OneDiagonal, Self::AbsIndex, Self::EarlyBaseCase];

    /// Its name in links, attributes and JavaScript.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoUndo => "no-undo",
            Self::OneDiagonal => "one-diagonal",
            Self::AbsIndex => "abs-index",
            Self::EarlyBaseCase => "early-base-case",
        }
    }

    /// The mistake with that [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mistake| mistake.name() == name)
    }
}

/// The options that fix a search. The default is eight queens by [`Algorithm::Arrays`].
///
/// ```
/// use queenstep::{Algorithm, Options, Square, solutions};
/// let options = Options {
///     algorithm: Algorithm::Bitmask,
///     pins: vec![Square::new(3, 3), Square::new(4, 1)],
///     ..Options::new(8)
/// };
/// assert_eq!(solutions(&options)?.count(), 2);
/// # Ok::<(), queenstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The board's width, 1 to 32.
    pub n: u8,
    /// How lines and squares are picked.
    pub algorithm: Algorithm,
    /// Queens that stand from the start and never move.
    pub pins: Vec<Square>,
    /// A deliberate bug: only with `Arrays`, no pins and `n` up to 10.
    pub mistake: Option<Mistake>,
}

impl Default for Options {
    fn default() -> Self {
        Self::new(8)
    }
}

impl Options {
    /// The default options for a board `n` wide.
    pub fn new(n: u8) -> Self {
        Self { n, algorithm: Algorithm::default(), pins: Vec::new(), mistake: None }
    }

    /// Checks the options, and gives the pins as a set.
    pub(crate) fn check(&self) -> Result<Squares, Error> {
        let n = self.n;
        if !(1..=MAX_N).contains(&n) {
            return Err(Error::Size(n));
        }
        let mut pins = Squares::default();
        for &pin in &self.pins {
            if pin.row >= n || pin.col >= n {
                return Err(Error::PinOffBoard(pin, n));
            }
            if let Some(attacker) = pins.iter().find(|other| other.attacks(pin)) {
                return Err(Error::PinsAttack(attacker, pin));
            }
            pins.insert(pin);
        }
        let takes_mistakes = self.algorithm == Algorithm::Arrays && pins.is_empty() && n <= MAX_MISTAKE_N;
        match self.mistake {
            Some(mistake) if !takes_mistakes => Err(Error::MistakeOptions(mistake)),
            _ => Ok(pins),
        }
    }
}
