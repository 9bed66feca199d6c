use std::fmt;

use crate::board::Square;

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
    /// A mistake was combined with another algorithm, with pins, or with a board that is too wide.
    MistakeOptions(crate::Mistake),
    /// A mistake's claims are not solutions, so they cannot be counted.
    CountMistake(crate::Mistake),
    /// There are this many free rows, too many to count.
    CountSize(u8),
    /// The step lies past the last one, which is given second.
    PastEnd(u64, u64),
    /// The step lies past [`OPEN_ENDED_LIMIT`](crate::OPEN_ENDED_LIMIT).
    PastLimit(u64),
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size(n) => write!(f, "n must be a whole number from 1 to 32, not {n}"),
            Self::PinOffBoard(pin, n) => write!(
                f,
                "pins must be on the board, with rows and columns from 0 to {}, but {pin} is not",
                n - 1
            ),
            Self::PinsAttack(first, second) => {
                write!(f, "pins must not attack each other, but {first} and {second} do")
            }
            Self::MistakeOptions(mistake) => {
                write!(f, "mistake \"{}\" needs the arrays algorithm, no pins and n up to 10", mistake.name())
            }
            Self::CountMistake(mistake) => write!(
                f,
                "mistake \"{}\" is a deliberate bug whose claims are not solutions; leave mistake out",
                mistake.name()
            ),
            Self::CountSize(rows) => write!(
                f,
                "n and pins leave {rows} free rows, and counting takes up to 20; lower n or add pins"
            ),
            Self::PastEnd(step, last) => write!(f, "step must be from 0 to {last}, not {step}"),
            Self::PastLimit(step) => {
                write!(f, "step must be at most 10^12 in an open-ended search, not {step}")
            }
        }
    }
}

impl std::error::Error for Error {}
