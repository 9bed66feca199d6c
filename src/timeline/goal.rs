use std::cmp::Ordering;

use crate::Until;
use crate::board::{Squares, has, lowest};
use crate::search::{Direction, Event, Search};

/// A place in a search to travel to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal<'a> {
    /// The state after this many events.
    Step(u64),
    /// The step that finds this solution, counted from 1.
    Solution(u64),
    /// The step that makes this placement, counted from 1.
    Placement(u64),
    /// The first dead end after the given step.
    DeadEndAfter(u64),
    /// The first step past `after` with at most `depth` queens placed: a debugger's step over or out.
    Return {
        /// The most queens standing, not counting pins.
        depth: usize,
        /// The step it starts from.
        after: u64,
    },
    /// The placement that makes this board. The board must be a node of the search.
    Board(&'a Squares),
    /// The last step.
    End,
}

impl Goal<'_> {
    /// Which way the goal lies; `None` on arrival.
    pub(super) fn heading(&self, search: &Search) -> Option<Direction> {
        let onward_until = |arrived: bool| (!arrived).then_some(Direction::Forward);
        let count = |so_far: u64, wanted: u64, is_counted: fn(Event) -> bool| match so_far.cmp(&wanted) {
            Ordering::Less => Some(Direction::Forward),
            Ordering::Equal if search.last_event().is_none_or(is_counted) => None,
            _ => Some(Direction::Back),
        };
        match *self {
            Self::Step(step) => count(search.step(), step, |_| true),
            Self::Solution(number) => {
                count(search.tally().solutions, number, |event| event == Event::Solution)
            }
            Self::Placement(number) => {
                count(search.tally().placed, number, |event| matches!(event, Event::Place(_)))
            }
            Self::DeadEndAfter(step) => onward_until(search.step() > step && search.at_dead_end()),
            Self::Return { depth, after } => onward_until(search.step() > after && search.depth() <= depth),
            Self::End => onward_until(search.is_done()),
            Self::Board(queens) => heading_for_board(search, queens),
        }
    }

    /// Roughly how many placements lie on the way: a larger subtree is not worth sizing.
    pub(super) fn distance(&self, search: &Search) -> u64 {
        /// Solutions are seldom closer together than this.
        const PLACEMENTS_A_SOLUTION: u64 = 32;
        let steps_a_placement = if search.rules.traits.rejects { search.rules.n.into() } else { 2 };
        match *self {
            Self::Step(step) => step.abs_diff(search.step()) / steps_a_placement,
            Self::Solution(number) => {
                number.abs_diff(search.tally().solutions).saturating_mul(PLACEMENTS_A_SOLUTION)
            }
            Self::Placement(number) => number.abs_diff(search.tally().placed),
            // A search for one solution may end anywhere.
            Self::End if search.rules.until == Until::First => PLACEMENTS_A_SOLUTION,
            Self::DeadEndAfter(_) => 0,
            Self::Return { .. } | Self::Board(_) | Self::End => u64::MAX,
        }
    }

    /// Whether the search could ever arrive, as far as can be told without going there.
    pub(super) fn exists(&self, search: &Search) -> bool {
        let Self::Board(queens) = self else { return true };
        let rules = &search.rules;
        let lines = queens.map(&|queen| rules.orient(queen));
        let (mut node, mut reached) = (rules.root(), rules.pins);
        while let Some(index) = lowest(lines.row(node.line) & node.accepted) {
            reached.insert(rules.square(&node, index));
            node = rules.child(&node, index);
        }
        reached == **queens && !rules.traits.local
    }
}

fn heading_for_board(search: &Search, queens: &Squares) -> Option<Direction> {
    let lines = queens.map(&|queen| search.rules.orient(queen));
    let parting = search.callers().iter().find(|frame| frame.latest() != lowest(lines.row(frame.node.line)));
    let frame = parting.unwrap_or(search.current());
    match lowest(lines.row(frame.node.line) & frame.node.accepted) {
        Some(index) if has(frame.pending, index) => Some(Direction::Forward),
        None if frame.latest().is_none() => None,
        _ => Some(Direction::Back),
    }
}
