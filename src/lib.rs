//! N-Queens backtracking that you can watch: a search that yields one event at a time, steps back
//! as well as forward, and jumps to any step without recording the ones before it.
//!
//! ```
//! use queenstep::{Event, Options, Search};
//!
//! let search = Search::new(&Options::new(8))?;
//! assert_eq!(search.filter(|&event| event == Event::Solution).count(), 92);
//! # Ok::<(), queenstep::Error>(())
//! ```
//!
//! [`Search`] steps, [`Timeline`] jumps, and [`count`] counts.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

/// Runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;

mod algorithm;
mod board;
mod count;
mod error;
mod names;
mod options;
#[doc(hidden)]
pub mod scene;
mod search;
#[doc(hidden)]
pub mod source;
mod timeline;
pub mod trace;
#[cfg(feature = "js")]
mod wasm;

pub use algorithm::{Algorithm, Traits};
pub use board::{MAX_N, Square, Squares};
pub use count::{Counts, count};
pub use error::Error;
pub(crate) use names::names;
pub use options::{By, Mistake, Options, Until};
pub use search::{Conflicts, Domains, Event, Pruned, Reason, Search, Tally};
pub use timeline::{Goal, OPEN_ENDED_LIMIT, Progress, Solutions, Timeline, Whole, solutions};
