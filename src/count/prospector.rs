//! Telling that a board has no completion, without counting what a search would do under it.

use super::layout::Order;
use super::{ahead, subtree, tightest_line};
use crate::board::{Marks, whole_line};

// Work is counted in placements by the plain kernel.

/// What the search spends on a board that is not probed.
const VISIT: u64 = 32;
/// Finding the tightest line.
const CHOICE: u64 = 128;
/// Solutions often come in runs, so nothing is probed until this much work has found none.
const PATIENCE: u64 = 8192;
const LONGEST_PROBE: u64 = 1_000_000;

/// The longer it goes without a solution, the more it dares to spend on a board.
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
        self.dry += VISIT;
        // A board with only a few rows left is quicker to search than to probe.
        if self.dry < PATIENCE || marks.rows.count_ones() + 7 > n.into() {
            return false;
        }
        let allowance = self.dry.min(LONGEST_PROBE);
        let mut budget = allowance;
        let barren = has_completion(n, marks, &mut budget) == Some(false);
        self.dry += allowance - budget;
        *spent += allowance - budget;
        barren
    }
}

/// `None` if the budget runs out first.
fn has_completion(n: u8, marks: &Marks, budget: &mut u64) -> Option<bool> {
    *budget = budget.checked_sub(CHOICE)?;
    if marks.rows == whole_line(n) {
        return Some(true);
    }
    let choices = tightest_line(n, marks);
    // The kernel pays only when a board has many ways to go on.
    if choices.clone().count() > 3
        && let Some(board) = ahead::Board::new(n, marks, Order::Quickest)
    {
        return Some(subtree::explore_ahead(&board, budget)?.solutions > 0);
    }
    for queen in choices {
        if has_completion(n, &marks.with(queen), budget)? {
            return Some(true);
        }
    }
    Some(false)
}
