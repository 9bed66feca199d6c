use std::fmt;

use crate::count::MAX_FREE_ROWS;
use crate::options::MAX_MISTAKE_N;
use crate::{Algorithm, MAX_N, Mistake, Square};

/// Why options or a request were refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// `n` is outside 1 to 32.
    Size(u8),
    /// A pin lies outside a board of the given size.
    PinOffBoard(Square, u8),
    /// Two pins attack each other.
    PinsAttack(Square, Square),
    /// A mistake was combined with another search, with pins, or with a board that is too wide.
    MistakeOptions(Mistake),
    /// A mistake's claims are not solutions, so they cannot be counted.
    CountMistake(Mistake),
    /// There are this many free rows, too many to count.
    CountSize(u8),
    /// The step lies past the last one, which is given second.
    PastEnd(u64, u64),
    /// The step lies past [`OPEN_ENDED_LIMIT`](crate::OPEN_ENDED_LIMIT).
    PastLimit(u64),
    /// A seed was given to an algorithm that makes no random choice.
    Seed(Algorithm),
    /// A local search finds one solution at most, so it cannot list them.
    ListLocal(Algorithm),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size(n) => write!(f, "n must be a whole number from 1 to {MAX_N}, not {n}"),
            Self::PinOffBoard(pin, n) => {
                let last = n.saturating_sub(1);
                write!(f, "pins must be on the board, but {pin} lies past {}", Square::new(last, last))
            }
            Self::PinsAttack(first, second) => {
                write!(f, "pins must not attack each other, but {first} and {second} do")
            }
            Self::MistakeOptions(mistake) => write!(
                f,
                "mistake \"{}\" needs the arrays algorithm, no pins and n up to {MAX_MISTAKE_N}, \
                 with by and until at their defaults",
                mistake.name()
            ),
            Self::CountMistake(mistake) => {
                write!(f, "mistake \"{}\" makes claims, not solutions; leave mistake out", mistake.name())
            }
            Self::CountSize(rows) => write!(
                f,
                "n and pins leave {rows} free rows, and counting takes up to {MAX_FREE_ROWS}; lower n or add pins"
            ),
            Self::PastEnd(step, last) => write!(f, "step must be from 0 to {last}, not {step}"),
            Self::PastLimit(step) => {
                write!(f, "step must be at most 10^12 in an open-ended search, not {step}")
            }
            Self::Seed(algorithm) => {
                write!(f, "seed needs the min-conflicts algorithm, not \"{}\"", algorithm.name())
            }
            Self::ListLocal(algorithm) => write!(
                f,
                "algorithm \"{}\" finds one solution at most and cannot list them; choose another",
                algorithm.name()
            ),
        }
    }
}

impl std::error::Error for Error {}
