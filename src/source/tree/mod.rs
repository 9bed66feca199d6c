//! A source's tree, opened one node at a time. A small tree is walked once and kept. A large one is
//! laid out from the sizes of its subtrees, so that only what is in view is ever visited.

mod sized;
mod walk;

use std::rc::Rc;

pub use walk::{Tier, Walk};

use super::Source;
use crate::search::{Node, Rules};
use crate::{By, Search, Square, Squares, Timeline, names};

/// The most nodes worth walking, which takes a few milliseconds.
const MOST_WALKED: usize = 40_000;
/// Up to this many free lines, a walk is tried before the search has been measured.
const SURELY_SMALL: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Finished,
    OnPath,
    ToCome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solution,
    FalseSolution,
    DeadEnd,
}

names! {
    /// A node next to the one that the search is at.
    pub enum Neighbour {
        Parent = "parent",
        Child = "child",
        Previous = "previous",
        Next = "next",
    }
}

#[derive(Clone, Copy)]
enum Key {
    Visit(usize),
    Node(Node),
}

/// A node, with what is known of its subtree.
#[derive(Clone, Copy)]
pub struct Branch {
    key: Key,
    pub depth: u8,
    pub queens: Squares,
    /// The newest of them.
    pub square: Option<Square>,
    /// How many queens have been placed once she has.
    pub order: u64,
    /// The step that places her, where that is known without travelling.
    pub step: Option<u32>,
    pub status: Status,
    /// The squares of its line that it refuses, sooner or later.
    pub refused: u32,
    pub outcome: Option<Outcome>,
    /// Its share of the picture: its leaves where they are known, or else its nodes.
    pub weight: f64,
    pub nodes: u64,
    pub solutions: u64,
}

/// The walk of the last search that was drawn, or the fact that it was too long.
#[derive(Default)]
pub struct Walks(Option<(Rules, Option<Rc<Walk>>)>);

impl Walks {
    fn of(&mut self, timeline: &Timeline) -> Option<Rc<Walk>> {
        let rules = &timeline.search().rules;
        let most = if rules.traits.looks_ahead { MOST_WALKED / 4 } else { MOST_WALKED };
        let is_small = rules.free_lines(&rules.root()) <= SURELY_SMALL;
        let nodes = timeline.whole().map(|whole| whole.tally.placed + 1);
        if !nodes.map_or(is_small, |nodes| nodes <= most as u64) {
            return None;
        }
        if self.0.as_ref().is_none_or(|(kept, _)| kept != rules) {
            // The next walk can then take over the last one's memory.
            self.0 = None;
            let by = if rules.by_columns() { By::Columns } else { By::Rows };
            let expected = nodes.unwrap_or(0) as usize..most;
            let walk = Walk::new(rules.n, by, rules.pins, &mut Search::start(rules.clone()), expected);
            self.0 = Some((rules.clone(), walk.map(Rc::new)));
        }
        self.0.as_ref()?.1.clone()
    }
}

enum Nodes<'a> {
    Walked(Rc<Walk>),
    Sized(&'a Timeline),
}

pub struct Tree<'a> {
    nodes: Nodes<'a>,
    step: u64,
    pub root: Branch,
    /// One for each depth, the root's first. Their counts are 0 unless the tree was walked.
    pub tiers: Vec<Tier>,
    /// Whether any of its nodes refuses a square.
    pub refuses: bool,
}

impl<'a> Tree<'a> {
    /// `None` for a local search, and for a recording whose queens are not a stack.
    pub fn of(source: &'a Source, walks: &mut Walks) -> Option<Self> {
        let (walk, pins) = match source {
            Source::Search(timeline) if timeline.search().rules.traits.local => return None,
            Source::Search(timeline) => match walks.of(timeline) {
                Some(walk) => (walk, timeline.search().rules.pins),
                None => return Some(sized::tree(timeline)),
            },
            Source::Recording(recording) => (recording.walk()?.clone(), recording.pins()),
        };
        let step = source.step();
        let mut root = walked(&walk, 0, pins, step);
        if source.snapshot().done && walk.path(step).len() == 1 {
            root.status = Status::Finished;
        }
        Some(Self {
            tiers: walk.tiers.clone(),
            refuses: walk.refuses,
            nodes: Nodes::Walked(walk),
            step,
            root,
        })
    }

    pub fn is_walked(&self) -> bool {
        matches!(self.nodes, Nodes::Walked(_))
    }

    /// Whether its subtrees have sizes. If not, every node weighs nothing.
    pub fn is_sized(&self) -> bool {
        self.root.weight > 0.0
    }

    pub fn children(&self, parent: &Branch) -> Vec<Branch> {
        match (&self.nodes, parent.key) {
            (Nodes::Walked(walk), Key::Visit(index)) => {
                walk.children(index).map(|child| walked(walk, child, parent.queens, self.step)).collect()
            }
            (Nodes::Sized(timeline), Key::Node(node)) => sized::children(timeline, parent, &node),
            _ => Vec::new(),
        }
    }

    /// How many levels a subtree is known to have below its root.
    pub fn height(&self, branch: &Branch) -> u8 {
        match (&self.nodes, branch.key) {
            (Nodes::Walked(walk), Key::Visit(index)) => walk.visits[index].height,
            (Nodes::Sized(timeline), Key::Node(node)) => sized::height(timeline, branch, &node),
            _ => 0,
        }
    }

    /// The calls in progress, outermost first.
    pub fn path(&self) -> Vec<Branch> {
        let inner =
            |parent: &Branch| self.children(parent).into_iter().find(|child| child.status == Status::OnPath);
        std::iter::successors(Some(self.root), inner).collect()
    }

    pub fn neighbour(&self, which: Neighbour) -> Option<Branch> {
        let mut path = self.path();
        let current = path.pop()?;
        if which == Neighbour::Child {
            return self.children(&current).first().copied();
        }
        let parent = path.pop()?;
        let mut siblings = self.children(&parent).into_iter();
        match which {
            Neighbour::Previous => siblings.rfind(|sibling| sibling.status == Status::Finished),
            Neighbour::Next => siblings.find(|sibling| sibling.status == Status::ToCome),
            _ => Some(parent),
        }
    }
}

/// `queens` are those of its parent.
fn walked(walk: &Walk, index: usize, mut queens: Squares, step: u64) -> Branch {
    let visit = &walk.visits[index];
    visit.square.inspect(|&square| queens.insert(square));
    Branch {
        key: Key::Visit(index),
        depth: visit.depth,
        queens,
        square: visit.square,
        order: index as u64,
        step: Some(visit.entered),
        status: match step {
            _ if step < visit.entered.into() => Status::ToCome,
            _ if step < visit.left.into() => Status::OnPath,
            _ => Status::Finished,
        },
        refused: visit.refused,
        outcome: walk.outcome(index),
        weight: visit.leaves.into(),
        nodes: visit.nodes.into(),
        solutions: visit.solutions.into(),
    }
}
