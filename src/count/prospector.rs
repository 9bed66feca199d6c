//! Telling that a board has no completion, without counting what a search would do under it.

use super::{estimate, kernel};
use crate::board::Marks;
use crate::search::Lines;

/// Solutions often come in runs, so nothing is probed until this many boards have had none.
const PATIENCE: u64 = 64;
/// The most placements that one probe may take.
const LONGEST_PROBE: u64 = 1_000_000;
/// The work of a consistency check, or of starting the kernel, in placements by the kernel.
const OVERHEAD: u64 = 512;

/// The longer it goes without a solution, the larger the boards that it dares to probe.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prospector {
    /// The work since the last solution.
    dry: u64,
}

impl Prospector {
    pub fn struck(&mut self) {
        self.dry = 0;
    }

    /// True only if queens that leave `marks` are shown to have no completion. Adds its work to `spent`.
    pub fn is_barren(&mut self, n: u8, marks: &Marks, spent: &mut u64) -> bool {
        self.dry += 1;
        if self.dry < PATIENCE || marks.rows.count_ones() + 4 > n.into() {
            return false;
        }
        let mut work = OVERHEAD;
        let allowance = self.dry.min(LONGEST_PROBE);
        let barren = Lines::rule_out(n, marks)
            || (estimate::placements(n, marks) as u64) < allowance && {
                let found = kernel::explore(n, marks, true, allowance);
                work += found.map_or(allowance, |found| found.placed);
                found.is_some_and(|found| found.solutions == 0)
            };
        self.dry += work;
        *spent += work;
        barren
    }
}
