//! Checks the log of someone else's solver: `place ROW COL`, `remove ROW COL` and `solution` lines.
//!
//! [`check_trace`] does it in one call. To keep a thread responsive, feed a [`Reader`] the log in
//! pieces, then work through its [`Review`] in turns.

mod error;
mod fault;
mod found;
mod habits;
mod judge;
mod line;
mod log;
mod missed;
mod reader;
mod review;

pub use error::TraceError;
pub use reader::Reader;
pub use review::Review;

use crate::Squares;

/// The longest log that is read: 50 MB.
pub const MAX_LOG_BYTES: usize = 50 << 20;

/// The solutions on boards 1 to 14 wide, which are the boards that a log may be about.
const TOTALS: [u32; 14] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596];

/// The verdict on a log. Its messages number squares as the log does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Report {
    /// The distinct true solutions in the log.
    pub solutions: u32,
    /// The solutions that it lacks.
    pub missed: u32,
    /// The solutions that there are.
    pub total: u32,
    /// The first thing that a correct solver would not print.
    pub fault: Option<Fault>,
    /// The first solution that it lacks, in the order of a search along the same lines.
    pub first_missed: Option<Missed>,
    /// The lines that are events on the board.
    pub events: u32,
    /// The lines of other output. Blank lines are not counted.
    pub skipped: u32,
    /// The number that the log gives its first row and column.
    pub base: u8,
}

/// Something that a correct solver would not print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Fault {
    /// The line of the log, counted from 1.
    pub line: u32,
    /// How many events have happened by the end of that line.
    pub step: u32,
    /// What is wrong, and its likely cause.
    pub message: String,
}

/// A solution that the log lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Missed {
    /// Its queens, counted from 0 whatever the log counts from.
    pub queens: Squares,
    /// The line of the log where the search passed it by, counted from 1.
    pub line: u32,
    /// How many events have happened by the end of that line.
    pub step: u32,
    /// What happened there, and its likely cause.
    pub message: String,
}

/// Checks a log of a search on a board `n` wide, for `n` up to 14. `base` says whether it counts
/// squares from 0 or from 1; with `None`, the log itself must show that.
///
/// ```
/// use queenstep::trace::check_trace;
///
/// let report = check_trace("place 0 1\nplace 1 3\nplace 2 0\nplace 3 2\nsolution", 4, None)?;
/// assert_eq!((report.solutions, report.missed, report.fault), (1, 1, None));
///
/// let report = check_trace("place 0 0\nplace 1 1\nsolution", 2, None)?;
/// assert_eq!(report.fault.map(|fault| fault.line), Some(2));
/// # Ok::<(), queenstep::trace::TraceError>(())
/// ```
pub fn check_trace(text: &str, n: u8, base: Option<u8>) -> Result<Report, TraceError> {
    let mut reader = Reader::new(n, base)?;
    reader.feed(text.as_bytes())?;
    let mut review = reader.finish()?;
    loop {
        if let Some(report) = review.work(&mut |_| ())? {
            return Ok(report);
        }
    }
}
