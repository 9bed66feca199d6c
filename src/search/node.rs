use super::{Event, Tally};
use crate::board::Marks;

/// What a search says of a board with no line left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Solution,
    FalseSolution,
    Invalid,
}

impl Verdict {
    pub fn event(self) -> Event {
        if self == Self::Invalid { Event::Invalid } else { Event::Solution }
    }

    pub fn tally(self) -> Tally {
        Tally {
            solutions: u64::from(self != Self::Invalid),
            invalid: u64::from(self == Self::Invalid),
            false_solutions: u64::from(self == Self::FalseSolution),
            ..Tally::default()
        }
    }
}

/// One call of the recursive search. Its "rows" are the search's lines, so for a search by columns
/// the board is transposed here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub marks: Marks,
    /// The squares that lead here, as digits from 1 in base [`Node::PATH_BASE`].
    pub path: u64,
    /// The squares of `line` that get an event. A verdict takes the place of one square.
    pub visited: u32,
    /// Those of them that get a queen.
    pub accepted: u32,
    pub line: u8,
    pub depth: u8,
    /// Whether some of the queens attack each other.
    pub clash: bool,
    pub verdict: Option<Verdict>,
}

impl Node {
    pub const PATH_BASE: u64 = 33;
    /// 33^12 is the last power that fits in `path`.
    const KEYED_DEPTH: u8 = 12;

    /// A number that no other node of the search has, for nodes near enough to the root.
    pub fn key(&self) -> Option<u64> {
        (self.depth <= Self::KEYED_DEPTH).then_some(self.path)
    }

    /// The events of this call alone, without those of the calls it makes.
    pub fn own_tally(&self) -> Tally {
        self.verdict.map_or_else(
            || Tally {
                placed: self.accepted.count_ones().into(),
                rejected: (self.visited ^ self.accepted).count_ones().into(),
                ..Tally::default()
            },
            Verdict::tally,
        )
    }

    /// Whether the placement that made this node leads to no other and to no solution.
    pub fn is_dead_end(&self) -> bool {
        self.depth > 0 && self.accepted == 0 && matches!(self.verdict, None | Some(Verdict::Invalid))
    }
}
