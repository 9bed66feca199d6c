//! What fixes a search.

use crate::board::{MAX_N, Square, Squares};
use crate::{Algorithm, Error, names};

pub(crate) const MAX_MISTAKE_N: u8 = 10;
pub(crate) const DEFAULT_SEED: u32 = 1;

names! {
    /// A bug that students write, planted in [`Algorithm::Arrays`].
    pub enum Mistake {
        /// The arrays are not cleared when a queen comes off.
        NoUndo = "no-undo",
        /// `diag2` is never tested.
        OneDiagonal = "one-diagonal",
        /// `diag1` is indexed by `abs(row - col)`.
        AbsIndex = "abs-index",
        /// The base case is `row == n - 1`.
        EarlyBaseCase = "early-base-case",
    }
}

names! {
    /// The lines that a search fills. One way is the other on the transposed board.
    pub enum By {
        /// One queen a row.
        Rows = "rows",
        /// One queen a column.
        Columns = "columns",
    }
}

names! {
    /// Where a search stops.
    #[derive(Default)]
    pub enum Until {
        /// When it has tried everything.
        #[default]
        All = "all",
        /// At its first solution, with the queens standing.
        First = "first",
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
    /// A deliberate bug: only with `Arrays` by rows through all solutions, no pins and `n` up to 10.
    pub mistake: Option<Mistake>,
    /// The lines to fill; by default, columns for `Scan` and otherwise rows.
    pub by: Option<By>,
    /// Where to stop.
    pub until: Until,
    /// What fixes the random choices of `MinConflicts`, and of no other; by default 1.
    pub seed: Option<u32>,
}

impl Default for Options {
    fn default() -> Self {
        Self::new(8)
    }
}

impl Options {
    /// The default options for a board `n` wide.
    pub fn new(n: u8) -> Self {
        let (algorithm, until) = Default::default();
        Self { n, algorithm, pins: Vec::new(), mistake: None, by: None, until, seed: None }
    }

    /// Checks the options, and gives the pins as a set.
    pub(crate) fn check(&self) -> Result<Squares, Error> {
        let n = self.n;
        if !(1..=MAX_N).contains(&n) {
            return Err(Error::Size(n));
        }
        let mut pins = Squares::default();
        for &pin in &self.pins {
            if !pin.is_within(n) {
                return Err(Error::PinOffBoard(pin, n));
            }
            if let Some(attacker) = pins.iter().find(|other| other.attacks(pin)) {
                return Err(Error::PinsAttack(attacker, pin));
            }
            pins.insert(pin);
        }
        if self.seed.is_some() && !self.algorithm.traits().local {
            return Err(Error::Seed(self.algorithm));
        }
        let is_plain =
            self.algorithm == Algorithm::Arrays && self.by != Some(By::Columns) && self.until == Until::All;
        let takes_mistakes = is_plain && pins.is_empty() && n <= MAX_MISTAKE_N;
        match self.mistake {
            Some(mistake) if !takes_mistakes => Err(Error::MistakeOptions(mistake)),
            _ => Ok(pins),
        }
    }
}
