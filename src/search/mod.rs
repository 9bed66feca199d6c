//! The search as a cursor on a tree: it keeps the current path and nothing else.

mod domains;
mod event;
mod local;
mod moves;
mod node;
mod packed;
mod rules;
mod tally;

pub use domains::{Domains, Pruned, Reason};
pub use event::Event;
pub use local::Conflicts;
use local::Tape;
pub(crate) use moves::Direction;
pub(crate) use node::Node;
pub(crate) use node::Verdict;
pub(crate) use rules::Rules;
pub use tally::Tally;

use crate::board::{Squares, has, highest};
use crate::{Error, Options, Until};

/// A call in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub node: Node,
    /// The visited squares that have had no event yet.
    pub pending: u32,
}

impl Frame {
    /// The latest square to have had an event. In a calling frame, that is where its queen stands.
    #[inline(always)]
    pub fn latest(&self) -> Option<u8> {
        highest(self.node.visited ^ self.pending)
    }
}

/// An N-Queens search: an iterator of events that can also step back, in memory that depends only
/// on `n`.
///
/// ```
/// use queenstep::{Event, Options, Search, Square};
///
/// let mut search = Search::new(&Options::new(4))?;
/// assert_eq!(search.next(), Some(Event::Place(Square::new(0, 0))));
/// assert_eq!(search.next(), Some(Event::Reject(Square::new(1, 0))));
/// assert_eq!(search.back(), Some(Event::Reject(Square::new(1, 0))));
///
/// search.find(|&event| event == Event::Solution);
/// assert_eq!(search.step(), 31);
/// let columns: Vec<u8> = search.queens().iter().map(|queen| queen.col).collect();
/// assert_eq!(columns, [1, 3, 0, 2]);
/// # Ok::<(), queenstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) rules: Rules,
    /// A slot for every level, so that a call or a return moves `depth` and copies nothing.
    frames: Vec<Frame>,
    depth: usize,
    tally: Tally,
    /// A local search has this in place of a tree.
    tape: Option<Tape>,
}

impl Search {
    /// A search at step 0, or the reason why the options allow none.
    pub fn new(options: &Options) -> Result<Self, Error> {
        Rules::new(options).map(Self::start)
    }

    pub(crate) fn start(rules: Rules) -> Self {
        let (root, tape) = (rules.root(), rules.traits.local.then(|| Tape::new(&rules)));
        let pending = if tape.is_some() { 0 } else { root.visited };
        let frames = vec![Frame { node: root, pending }; usize::from(rules.n) + 1];
        Self { rules, frames, depth: 0, tally: Tally::default(), tape }
    }

    /// The calls in progress, outermost first.
    pub(crate) fn stack(&self) -> &[Frame] {
        &self.frames[..=self.depth]
    }

    /// The calls that are waiting for another to return.
    pub(crate) fn callers(&self) -> &[Frame] {
        &self.frames[..self.depth]
    }

    #[inline(always)]
    pub(crate) fn current(&self) -> &Frame {
        &self.frames[self.depth]
    }

    /// How many events have happened.
    pub fn step(&self) -> u64 {
        self.tape.as_ref().map_or(self.tally.steps() - self.depth as u64, |tape| tape.step as u64)
    }

    /// The events so far, by kind.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// How many queens stand on the board, not counting pins.
    pub fn depth(&self) -> usize {
        (self.tally.steps() - self.step()) as usize
    }

    /// Whether the last event has happened.
    pub fn is_done(&self) -> bool {
        let is_exhausted = self.depth == 0 && self.current().pending == 0;
        self.tape.as_ref().map_or(is_exhausted || self.has_enough(), Tape::is_done)
    }

    /// Whether it has found the one solution that it was asked for.
    #[inline(always)]
    pub(crate) fn has_enough(&self) -> bool {
        self.rules.until == Until::First && self.tally.solutions > 0
    }

    /// The queens on the board, pins included.
    pub fn queens(&self) -> Squares {
        let mut queens = self.tape.as_ref().map_or(self.rules.pins, |tape| tape.queens);
        for frame in self.callers() {
            if let Some(index) = frame.latest() {
                queens.insert(self.rules.square(&frame.node, index));
            }
        }
        queens
    }

    /// The event that led to this step; `None` at step 0.
    pub fn last_event(&self) -> Option<Event> {
        if let Some(tape) = &self.tape {
            return tape.last_event();
        }
        let node = &self.current().node;
        let Some(index) = self.current().latest() else {
            let caller = self.callers().last()?;
            return Some(Event::Place(self.rules.square(&caller.node, caller.latest()?)));
        };
        let square = self.rules.square(node, index);
        Some(match node.verdict {
            Some(verdict) => verdict.event(),
            None if has(node.accepted, index) => Event::Remove(square),
            None => Event::Reject(square),
        })
    }

    /// Whether the last event placed a queen that leads to no further queen and no solution.
    pub fn at_dead_end(&self) -> bool {
        self.current().latest().is_none() && self.current().node.is_dead_end()
    }
}

impl PartialEq for Search {
    fn eq(&self, other: &Self) -> bool {
        (&self.rules, self.stack(), self.tally, &self.tape)
            == (&other.rules, other.stack(), other.tally, &other.tape)
    }
}

impl Eq for Search {}
