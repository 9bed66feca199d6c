//! Plays a log's moves on a board under one reading of them, and writes down every step.

use super::frame::Frame;
use super::survey::Order;
use crate::{Event, Square, Squares};

/// What becomes of a queen whose removal is not printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// She stays.
    Literal,
    /// She goes when the search returns to her line or an earlier one, as with `queens[row] = col`.
    Stack,
    /// She goes when another takes her line, and no other queen does, as in local search.
    Replace,
}

/// The steps to play, counted from 0, each with the line of the log that it comes from.
#[derive(Clone, Debug, Default)]
pub(super) struct Tape {
    pub events: Vec<u16>,
    pub lines: Vec<u32>,
}

impl Tape {
    pub fn push(&mut self, event: Event, line: u32) {
        self.events.push(event.pack());
        self.lines.push(line);
    }

    pub fn ends_with(&self, event: Event) -> bool {
        self.events.last() == Some(&event.pack())
    }

    pub fn steps(&self) -> u32 {
        self.events.len() as u32
    }

    /// Whether the event at `index` only leads up to the one that its line states.
    pub fn is_implied(&self, index: usize) -> bool {
        self.lines.get(index) == self.lines.get(index + 1)
    }

    /// The line of the log that made the board what it is after `step` steps.
    pub fn line_of(&self, step: u32) -> u32 {
        self.lines.get((step as usize).saturating_sub(1)).copied().unwrap_or(1)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Queen {
    pub square: Square,
    /// The step that placed her.
    pub step: u32,
    /// The squares tried while she was the newest queen.
    tried: Squares,
}

/// How far the log behaves like a depth-first search.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shape {
    /// A queen was placed in a line that had one.
    pub crowded: bool,
    /// More than n queens stood.
    pub overfull: bool,
    /// A queen came off.
    pub backed_up: bool,
    /// A queen came off before a newer one.
    pub out_of_turn: bool,
    /// A queen came off with no line to say so.
    pub implied: bool,
    /// A queen was placed twice on the same board.
    pub retried: bool,
    /// A first queen gave way to the next before any other joined her, as in breadth-first search.
    pub level_by_level: bool,
    pub deepest: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Follower {
    pub reading: Reading,
    pub tape: Tape,
    pub shape: Shape,
    /// Oldest first.
    pub standing: Vec<Queen>,
    pub queens: Squares,
    /// The squares that a first queen has stood on.
    pub roots: Squares,
    order: Order,
    ordered: bool,
    n: u8,
}

impl Follower {
    pub fn new(frame: &Frame, reading: Reading) -> Self {
        let mut follower = Self {
            reading,
            tape: Tape::default(),
            shape: Shape::default(),
            standing: Vec::new(),
            queens: Squares::default(),
            roots: Squares::default(),
            order: frame.order,
            ordered: frame.ordered,
            n: frame.n,
        };
        frame.inherited.iter().for_each(|&queen| follower.place(queen, 1));
        follower
    }

    pub fn place(&mut self, square: Square, line: u32) {
        self.make_way(square, line);
        let tried = self.standing.last_mut().map_or(&mut self.roots, |parent| &mut parent.tried);
        self.shape.retried |= tried.contains(square);
        self.tape.push(Event::Place(square), line);
        if self.queens.contains(square) {
            self.shape.crowded |= self.standing.last().is_some_and(|newest| newest.square != square);
            return;
        }
        tried.insert(square);
        self.shape.crowded |= self.in_line_of(square).is_some();
        self.shape.overfull |= self.standing.len() == self.n.into();
        self.standing.push(Queen { square, step: self.tape.steps(), tried: Squares::default() });
        self.queens.insert(square);
        self.shape.deepest = self.shape.deepest.max(self.standing.len() as u8);
    }

    /// Takes off a queen that is standing.
    pub fn remove(&mut self, square: Square, line: u32) {
        let Some(index) = self.standing.iter().rposition(|queen| queen.square == square) else { return };
        if self.reading == Reading::Stack {
            self.unwind(index + 1, line);
        }
        self.shape.out_of_turn |= index + 1 < self.standing.len();
        self.take(index, line);
    }

    pub fn reject(&mut self, square: Square, line: u32) {
        if self.reading == Reading::Stack && !self.queens.contains(square) {
            self.make_way(square, line);
        }
        self.tape.push(Event::Reject(square), line);
    }

    /// Takes off the queens that must have gone for the search to be trying `square`.
    fn make_way(&mut self, square: Square, line: u32) {
        if self.reading == Reading::Literal {
            return;
        }
        let first_gone = if self.reading == Reading::Stack && self.ordered {
            self.standing.iter().position(|queen| self.order.stride(square, queen.square) >= 0)
        } else {
            self.in_line_of(square)
        };
        let Some(index) = first_gone else { return };
        if self.reading == Reading::Stack {
            self.shape.level_by_level |= self.shape.deepest == 1 && !self.queens.contains(square);
            self.unwind(index, line);
        } else {
            self.shape.implied = true;
            self.take(index, line);
        }
    }

    fn unwind(&mut self, depth: usize, line: u32) {
        while self.standing.len() > depth {
            self.shape.implied = true;
            self.take(self.standing.len() - 1, line);
        }
    }

    fn take(&mut self, index: usize, line: u32) {
        let square = self.standing[index].square;
        self.shape.backed_up = true;
        self.standing.remove(index);
        self.queens.remove(square);
        self.tape.push(Event::Remove(square), line);
    }

    pub fn in_line_of(&self, square: Square) -> Option<usize> {
        self.standing.iter().position(|queen| self.order.line(queen.square) == self.order.line(square))
    }
}
