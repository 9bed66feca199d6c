//! A whole tree held in memory, read from a stream of events.

use std::ops::Range;

use super::Outcome;
use crate::{By, Event, Square, Squares};

/// Past these a stream is not a search for a solution, and its tree could not be drawn.
const MOST_DEPTH: usize = 64;
const MOST_CHILDREN: u16 = 1024;
/// The step at which a queen who stays to the end comes off.
const NEVER: u32 = u32::MAX;

/// One call.
#[derive(Clone, Default)]
pub struct Visit {
    /// The queen whose placing made it. The root has none.
    pub square: Option<Square>,
    pub depth: u8,
    /// The line of its first event.
    line: Option<u8>,
    pub refused: u32,
    /// The steps at which its queen goes on and comes off.
    pub entered: u32,
    pub left: u32,
    children: u16,
    /// The calls in its subtree, itself included.
    pub nodes: u32,
    pub leaves: u32,
    pub solutions: u32,
    /// The levels below it.
    pub height: u8,
    verdict: Option<Outcome>,
}

/// What is so of every node at one depth.
#[derive(Clone, Copy, Default)]
pub struct Tier {
    pub nodes: u64,
    /// The line that holds their newest queens, if they agree.
    pub line: Option<u8>,
}

pub struct Walk {
    by: By,
    /// In the order in which they are made, so a subtree is a run of them.
    pub visits: Vec<Visit>,
    pub tiers: Vec<Tier>,
    pub refuses: bool,
}

impl Walk {
    /// `None` if the events are not those of a stack, or make more nodes than `expected` allows.
    pub fn new(
        n: u8,
        by: By,
        pins: Squares,
        events: &mut dyn Iterator<Item = Event>,
        expected: Range<usize>,
    ) -> Option<Self> {
        // Growing by doubles would take three times the memory, and wasm never gives any back.
        let visits = Vec::with_capacity(expected.start);
        let mut walk = Self { by, visits, tiers: Vec::new(), refuses: false };
        let (mut stack, mut queens) = (vec![walk.open(None, 0, 0)], pins);
        for (step, event) in (1..).zip(events) {
            let top = *stack.last()?;
            let oriented = event.square().map(|square| walk.orient(square));
            let visit = &mut walk.visits[top];
            match event {
                Event::Place(square) => {
                    visit.line = visit.line.or(oriented.map(|at| at.row));
                    visit.children += 1;
                    let is_wild = visit.children > MOST_CHILDREN || stack.len() > MOST_DEPTH;
                    if is_wild || queens.contains(square) || walk.visits.len() >= expected.end {
                        return None;
                    }
                    queens.insert(square);
                    stack.push(walk.open(Some(square), step, stack.len()));
                    // A program need not announce a solution for its board to be one.
                    if pins.len() + stack.len() - 1 == n.into() && queens.is_solution(n) {
                        walk.visits.last_mut()?.verdict = Some(Outcome::Solution);
                    }
                }
                Event::Remove(square) if visit.square == Some(square) => {
                    visit.left = step;
                    queens.remove(square);
                    walk.close(&mut stack);
                }
                Event::Remove(_) => return None,
                Event::Reject(_) => {
                    let at = oriented?;
                    visit.refused |= u32::from(*visit.line.get_or_insert(at.row) == at.row) << at.col;
                    walk.refuses = true;
                }
                Event::Solution if queens.is_solution(n) => visit.verdict = Some(Outcome::Solution),
                Event::Solution => visit.verdict = Some(Outcome::FalseSolution),
                Event::Invalid => _ = visit.verdict.get_or_insert(Outcome::DeadEnd),
            }
        }
        while !stack.is_empty() {
            walk.close(&mut stack);
        }
        Some(walk)
    }

    fn open(&mut self, square: Option<Square>, entered: u32, depth: usize) -> usize {
        let line = square.map(|square| self.orient(square).row);
        if depth == self.tiers.len() {
            self.tiers.push(Tier { nodes: 0, line });
        }
        let tier = &mut self.tiers[depth];
        *tier = Tier { nodes: tier.nodes + 1, line: line.filter(|_| tier.line == line) };
        self.visits.push(Visit {
            square,
            depth: depth as u8,
            entered,
            left: NEVER,
            nodes: 1,
            ..Visit::default()
        });
        self.visits.len() - 1
    }

    /// Takes the innermost call off the stack, and adds its totals to its caller's.
    fn close(&mut self, stack: &mut Vec<usize>) {
        let Some(visit) = stack.pop().map(|top| &mut self.visits[top]) else { return };
        visit.leaves = visit.leaves.max(1);
        visit.solutions += u32::from(visit.verdict == Some(Outcome::Solution));
        let Visit { nodes, leaves, solutions, height, .. } = *visit;
        if let Some(caller) = stack.last().map(|&top| &mut self.visits[top]) {
            caller.nodes += nodes;
            caller.leaves += leaves;
            caller.solutions += solutions;
            caller.height = caller.height.max(height + 1);
        }
    }

    /// Converts a square between the board and the lines that are filled, in either direction.
    pub fn orient(&self, square: Square) -> Square {
        if self.by == By::Columns { square.transposed() } else { square }
    }

    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let after = move |visit: usize| visit + self.visits[visit].nodes as usize;
        let within = move |child: usize| (child < after(parent)).then_some(child);
        std::iter::successors(within(parent + 1), move |&child| within(after(child)))
    }

    /// The calls in progress at a step, outermost first.
    pub fn path(&self, step: u64) -> Vec<usize> {
        let is_open = |visit: &Visit| (u64::from(visit.entered)..u64::from(visit.left)).contains(&step);
        let inner = |&parent: &usize| self.children(parent).find(|&child| is_open(&self.visits[child]));
        std::iter::successors(Some(0), inner).collect()
    }

    /// The line that a call fills. One with no event fills the same as all the others at its depth.
    pub fn line(&self, index: usize) -> Option<u8> {
        let visit = &self.visits[index];
        let usual = self.tiers.get(usize::from(visit.depth) + 1).and_then(|tier| tier.line);
        visit.line.or(usual.filter(|_| visit.verdict.is_none() && visit.left != NEVER))
    }

    pub fn outcome(&self, index: usize) -> Option<Outcome> {
        let visit = &self.visits[index];
        visit.verdict.or((visit.nodes == 1 && visit.left != NEVER).then_some(Outcome::DeadEnd))
    }

    pub fn is_dead_end(&self, index: usize) -> bool {
        self.outcome(index) == Some(Outcome::DeadEnd)
    }
}
