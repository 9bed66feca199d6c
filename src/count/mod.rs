//! Subtree sizes and solution counts.

mod ahead;
mod bytes;
mod census;
mod cross;
mod estimate;
mod kernel;
mod lanes;
mod layout;
mod piles;
mod prospector;
pub(crate) mod subtree;
mod tightest;

#[cfg(feature = "js-core")]
pub(crate) use census::Census;
pub(crate) use census::MAX_FREE_ROWS;
pub use census::{Counts, count};
pub(crate) use lanes::Lanes;
pub(crate) use prospector::Prospector;
use tightest::tightest_line;

/// A part's result, as plain numbers that can pass between threads.
pub(crate) type Figures = [u64; 5];

/// Work in independent parts. Two jobs made from the same options have the same parts, so one can
/// record what the other worked out.
pub(crate) trait Job {
    fn parts(&self) -> usize;

    /// Works on a part for a millisecond or so. Call it again with the same part until it answers;
    /// turning to another part drops what was done on this one.
    fn work(&mut self, part: usize) -> Option<Figures>;

    /// Takes in a part's result, once for each part.
    fn record(&mut self, part: usize, figures: Figures);

    /// Does the whole job on this thread.
    fn run(&mut self) {
        let mut part = 0;
        while part < self.parts() {
            if let Some(figures) = self.work(part) {
                self.record(part, figures);
                part += 1;
            }
        }
    }
}
