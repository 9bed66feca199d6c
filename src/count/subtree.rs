//! The events under a node, for every algorithm, without stepping through them.

use super::{estimate, kernel};
use crate::algorithm::Sizing;
use crate::board::bits;
use crate::search::{Node, Rules, Tally};

/// Work is counted in placements by the kernel. One node visited on its own costs about this much.
const WALK_COST: u64 = 32;
/// Far more steps than can be asked for, and small enough to add up without overflow.
const COUNTLESS: u64 = 1 << 60;

fn is_walked(rules: &Rules) -> bool {
    rules.traits.sizing == Sizing::Walk || rules.mistake.is_some()
}

/// The work that sizing a subtree takes, for each placement in it.
pub(crate) fn placement_cost(rules: &Rules) -> u64 {
    if is_walked(rules) { WALK_COST } else { 1 }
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
    if node.verdict.is_some() || is_walked(rules) {
        let mut tally = Tally::default();
        return walk(rules, node, &mut tally, budget).map(|()| tally);
    }
    let limit = *budget;
    let mut spend = |found: Option<kernel::Found>| {
        *budget = found.map_or(0, |found| limit.saturating_sub(found.placed));
        found
    };
    if rules.traits.tests_only_full_boards {
        let solutions =
            if node.clash { 0 } else { spend(kernel::explore(rules.n, &node.marks, true, limit))?.solutions };
        let blind = blind_tally(rules, node);
        return Some(Tally { solutions, invalid: blind.invalid - solutions, ..blind });
    }
    let kernel::Found { placed, solutions } = spend(kernel::explore(rules.n, &node.marks, false, limit))?;
    // Every call but a solution's tests a whole line, and rejects what it does not place.
    let tested = if rules.traits.rejects { u64::from(rules.n) * (placed + 1 - solutions) } else { placed };
    Some(Tally { placed, solutions, rejected: tested - placed, ..Tally::default() })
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

fn walk(rules: &Rules, node: &Node, tally: &mut Tally, budget: &mut u64) -> Option<()> {
    *budget = budget.checked_sub(WALK_COST)?;
    *tally = *tally + node.own_tally();
    bits(node.accepted).try_for_each(|index| walk(rules, &rules.child(node, index), tally, budget))
}
