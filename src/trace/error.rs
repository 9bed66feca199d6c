use std::fmt;

use super::{Crash, MAX_LOG_N};

/// Why a log got no verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "js", serde(tag = "kind", content = "value", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum TraceError {
    /// `n` is outside 1 to 14.
    Size(u8),
    /// `base` is neither 0 nor 1.
    Base(u8),
    /// The log is longer than [`MAX_LOG_BYTES`](super::MAX_LOG_BYTES).
    TooLong,
    /// The log's squares need a board of the given width, which is over 14.
    TooWide(u8),
    /// The log has no events. It may have a line that is nearly one, whose number is given.
    NoEvents(Option<u32>),
    /// The log has no events, and the program crashed.
    Crashed(Crash),
    /// On a board of the given size, the log could be counting from 0 or from 1.
    AmbiguousBase(u8),
}

impl fmt::Display for TraceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(n) => write!(f, "n must be a whole number from 1 to {MAX_LOG_N}, not {n}"),
            Self::Base(base) => write!(f, "base must be 0 or 1, not {base}"),
            Self::TooLong => f.write_str("The log is over the limit of 50 MB. Try a smaller board."),
            Self::TooWide(n) => write!(f, "The log needs a board {n} wide, and the limit is {MAX_LOG_N}."),
            Self::NoEvents(near_miss) => {
                f.write_str(
                    "The log has no events. Expected \"place ROW COL\", \"remove ROW COL\" and \"solution\", \
                     each on a line of its own, such as \"place 0 1\".",
                )?;
                near_miss.map_or(Ok(()), |line| write!(f, " Line {line} comes close."))
            }
            Self::Crashed(Crash { line, text }) => {
                write!(f, "The log has no events, and the program crashed. Line {line}: {text}")
            }
            Self::AmbiguousBase(n) => write!(
                f,
                "It is ambiguous whether the log counts from 0 or from 1, because no row or column is 0 or \
                 {n}. Say which it counts from: set base to 0 or 1."
            ),
        }
    }
}

impl std::error::Error for TraceError {}
