//! The events under a node, for every algorithm, without stepping through them.

use super::layout::Order;
use super::piles::Found;
use super::{ahead, estimate, kernel};
use crate::algorithm::Sizing;
use crate::board::bits;
use crate::search::{Node, Rules, Tally};

// Work is counted in placements by the plain kernel.

/// One placement by the kernel that looks ahead.
const AHEAD_COST: u64 = 4;
/// Setting that kernel up.
const AHEAD_OVERHEAD: u64 = 1024;
/// One step of the cursor.
const STEP_COST: u64 = 16;
/// Far more steps than can be asked for, and small enough to add up without overflow.
const COUNTLESS: u64 = 1 << 60;

fn sizing(rules: &Rules) -> Sizing {
    if rules.mistake.is_some() { Sizing::Walk } else { rules.traits.sizing }
}

/// The work of one step of the cursor, which is half that of walking to a node and back.
pub(crate) fn step_cost(rules: &Rules) -> u64 {
    match rules.traits.sizing {
        Sizing::EverySquare | Sizing::EveryOrder | Sizing::SafeSquares => STEP_COST,
        Sizing::SafeWhileNoneEmpty | Sizing::SafeOfFewest => 2 * STEP_COST,
        Sizing::Walk => u64::from(rules.n) * STEP_COST / 2,
    }
}

/// The work that sizing a subtree takes, for each placement in it.
pub(crate) fn placement_cost(rules: &Rules) -> u64 {
    match sizing(rules) {
        Sizing::EverySquare | Sizing::EveryOrder | Sizing::SafeSquares => 1,
        Sizing::SafeWhileNoneEmpty | Sizing::SafeOfFewest => AHEAD_COST,
        Sizing::Walk => 2 * step_cost(rules),
    }
}

/// A guess at the work that [`tally`] would take.
pub(crate) fn effort(rules: &Rules, node: &Node) -> u64 {
    if node.clash && rules.mistake.is_none() {
        return 0;
    }
    // A mistake can let far more queens through than the estimate allows for.
    let slack = if rules.mistake.is_some() { 16 } else { 1 };
    (estimate::placements(rules.n, &node.marks) as u64).saturating_mul(placement_cost(rules) * slack)
}

/// The events of a call and all the calls it makes. Takes its work out of `budget`, and gives
/// `None` if that runs out.
pub(crate) fn tally(rules: &Rules, node: &Node, budget: &mut u64) -> Option<Tally> {
    let order = match sizing(rules) {
        _ if node.accepted == 0 => None,
        Sizing::EverySquare | Sizing::EveryOrder => {
            let solutions = if node.clash { 0 } else { plainly(rules, node, budget)?.solutions };
            let blind = blind_tally(rules, node);
            return Some(Tally { solutions, invalid: blind.invalid - solutions, ..blind });
        }
        Sizing::SafeSquares => return plainly(rules, node, budget).map(|found| events(rules, found)),
        Sizing::SafeWhileNoneEmpty => Some(Order::Topmost),
        Sizing::SafeOfFewest => Some(Order::Fewest),
        Sizing::Walk => None,
    };
    if let Some(board) = order.and_then(|order| ahead::Board::new(rules.n, &node.marks, order)) {
        return explore_ahead(&board, budget).map(|found| events(rules, found));
    }
    *budget = budget.checked_sub(2 * step_cost(rules))?;
    let mut children = bits(node.accepted).map(|index| rules.child(node, index));
    children.try_fold(node.own_tally(), |sum, child| Some(sum + tally(rules, &child, budget)?))
}

fn plainly(rules: &Rules, node: &Node, budget: &mut u64) -> Option<Found> {
    let found = kernel::explore(rules.n, &node.marks, *budget);
    *budget = found.map_or(0, |found| budget.saturating_sub(found.placed));
    found
}

pub(super) fn explore_ahead(board: &ahead::Board, budget: &mut u64) -> Option<Found> {
    let found = board.explore(*budget / AHEAD_COST);
    *budget = found.map_or(0, |found| budget.saturating_sub(found.placed * AHEAD_COST + AHEAD_OVERHEAD));
    found
}

fn events(rules: &Rules, Found { placed, solutions }: Found) -> Tally {
    // Every call but a solution's tests a whole line, and rejects what it does not place.
    let tested = if rules.traits.rejects { u64::from(rules.n) * (placed + 1 - solutions) } else { placed };
    Tally { placed, solutions, rejected: tested - placed, ..Tally::default() }
}

/// The tree of a search that tests only full boards, with every full board counted as invalid.
pub(crate) fn blind_tally(rules: &Rules, node: &Node) -> Tally {
    let (mut placed, mut boards) = (0, 1_u64);
    for lines_left in (1..=rules.free_lines(node)).rev() {
        let choices = if rules.traits.sizing == Sizing::EverySquare { rules.n } else { lines_left };
        boards = boards.min(COUNTLESS / 32) * u64::from(choices);
        placed = COUNTLESS.min(placed + boards);
    }
    Tally { placed, invalid: boards, ..Tally::default() }
}
