//! Checks the log of someone else's solver: `place ROW COL`, `remove ROW COL` and `solution` lines.
//!
//! [`check_trace`] does it in one call. To keep a thread responsive, feed a [`Reader`] the log in
//! pieces, then work through its [`Review`] in turns.

mod english;
mod error;
mod facts;
mod read;
mod report;
mod review;

pub use error::TraceError;
pub use facts::{Doubt, FaultFact, MissFact};
pub use read::Reader;
pub use report::{Allowance, Crash, Fault, Missed, Report, Sizing, Verdict};
pub use review::Review;

/// The longest log that is read: 50 MB.
pub const MAX_LOG_BYTES: usize = 50 << 20;
/// The widest board that a log may be about.
pub const MAX_LOG_N: u8 = 14;

/// The solutions on boards from 1 wide.
const TOTALS: [u32; MAX_LOG_N as usize] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596];

/// What the caller knows of a log.
#[derive(Clone, Copy, Debug, Default)]
struct Given {
    n: Option<u8>,
    base: Option<u8>,
}

/// Checks a log of a search on a board `n` wide, for `n` up to 14. `base` says whether it counts
/// squares from 0 or from 1. With `None` for either, it is taken from the log.
///
/// ```
/// use queenstep::trace::{Verdict, check_trace};
///
/// let report = check_trace("place 0 1\nplace 1 3\nplace 2 0\nplace 3 2\nsolution", None, None)?;
/// assert_eq!((report.verdict, report.n, report.missed), (Verdict::FirstOnly, 4, 1));
///
/// let report = check_trace("place 0 0\nplace 1 1\nsolution", 2, None)?;
/// assert_eq!(report.fault.map(|fault| fault.line), Some(2));
/// # Ok::<(), queenstep::trace::TraceError>(())
/// ```
pub fn check_trace(text: &str, n: impl Into<Option<u8>>, base: Option<u8>) -> Result<Report, TraceError> {
    let mut reader = Reader::new(n, base)?;
    reader.feed(text.as_bytes())?;
    let mut review = reader.finish()?;
    loop {
        if let Some(report) = review.work()? {
            return Ok(report);
        }
    }
}
