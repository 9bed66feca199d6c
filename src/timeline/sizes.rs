//! What has been worked out about one search, shared by every cursor on it.

use super::{Lookout, Whole};
use crate::count::subtree;
use crate::search::{Node, Rules, Tally};

const RECENT_SLOTS: u64 = 1021;
/// A size that took less work than this is as quick to work out again.
const WORTH_KEEPING: u64 = 4096;
const LONGEST_ATTEMPT: u64 = 4_000_000;
const ATTEMPT_OVERHEAD: u64 = 256;

#[derive(Debug, Default)]
pub(crate) struct Sizes {
    pub whole: Option<Whole>,
    /// Whether the end of an open-ended search has been looked for.
    pub scouted: bool,
    pub(super) lookout: Option<Lookout>,
    /// The top of the tree in order of key, the root first. Empty until the search is measured.
    pub measured: Vec<(u64, Tally)>,
    recent: Vec<Option<(u64, Tally)>>,
    /// The work that the last few subtrees were expected to take, and what they took. Deep in a wide
    /// board the first is hundreds of times the second.
    expected: u64,
    spent: u64,
}

impl Sizes {
    pub fn known(&self, node: &Node) -> Option<Tally> {
        let key = node.key()?;
        if let Ok(index) = self.measured.binary_search_by_key(&key, |entry| entry.0) {
            return Some(self.measured[index].1);
        }
        let (kept_key, tally) = (*self.recent.get((key % RECENT_SLOTS) as usize)?)?;
        (kept_key == key).then_some(tally)
    }

    /// Works out a size if it looks like less work than `allowance`, and adds that work to `spent`.
    pub fn attempt(&mut self, rules: &Rules, node: &Node, allowance: u64, spent: &mut u64) -> Option<Tally> {
        let expected = subtree::effort(rules, node);
        if expected.saturating_mul(self.spent + WORTH_KEEPING) / (self.expected + WORTH_KEEPING) > allowance {
            return None;
        }
        let mut budget = LONGEST_ATTEMPT;
        let tally = self.compute(rules, node, &mut budget);
        let work = LONGEST_ATTEMPT - budget + ATTEMPT_OVERHEAD;
        self.expected = self.expected / 8 * 7 + expected;
        self.spent = self.spent / 8 * 7 + work;
        *spent += work;
        tally
    }

    /// Works out a size as [`subtree::tally`] does, and keeps it for a while.
    pub fn compute(&mut self, rules: &Rules, node: &Node, budget: &mut u64) -> Option<Tally> {
        let before = *budget;
        let tally = subtree::tally(rules, node, budget)?;
        if let Some(key) = node.key()
            && before - *budget >= WORTH_KEEPING
        {
            self.recent.resize(RECENT_SLOTS as usize, None);
            self.recent[(key % RECENT_SLOTS) as usize] = Some((key, tally));
        }
        Some(tally)
    }
}
