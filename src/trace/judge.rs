//! Plays a log on a board, collecting its solutions and its first fault.
//!
//! A queen may stand anywhere until a solution is claimed: that is what lets solvers that test late,
//! or in any order, go unaccused.

use super::found::Found;
use super::log::{Entry, Log, Spot};
use super::{Fault, fault};
use crate::{Event, Square, Squares};

#[derive(Clone, Debug)]
pub(super) struct Judge {
    pub found: Found,
    pub fault: Option<Fault>,
    queens: Squares,
    /// The same queens, oldest first, each with where she was placed.
    standing: Vec<(Square, Spot)>,
    previous: Option<Event>,
}

impl Judge {
    pub fn new() -> Self {
        Self {
            found: Found::new(),
            fault: None,
            queens: Squares::default(),
            standing: Vec::new(),
            previous: None,
        }
    }

    pub fn see(&mut self, log: &Log, entry: Entry, spot: Spot) {
        let event = match entry {
            Entry::Event(event) => event,
            Entry::OffBoard => return self.accuse(&|_| fault::off_board(log, spot)),
            Entry::Ignored => return,
        };
        let again = self.previous.replace(event) == Some(event);
        match event {
            Event::Place(square) if !self.queens.contains(square) => {
                self.queens.insert(square);
                self.standing.push((square, spot));
            }
            Event::Remove(square) => match self.standing.iter().rposition(|&(queen, _)| queen == square) {
                Some(index) => {
                    self.queens.remove(square);
                    self.standing.remove(index);
                }
                None => self.accuse(&|judge| fault::no_queen(log, spot, square, &judge.queens, again)),
            },
            Event::Solution if self.queens.is_solution(log.n) => {
                if let Some(first) = self.found.insert(&self.queens, spot.line) {
                    self.accuse(&|_| fault::repeat(log, spot, first, again));
                }
            }
            Event::Solution => self.accuse(&|judge| {
                fault::attack(log, spot, &judge.standing)
                    .unwrap_or_else(|| fault::incomplete(log, spot, &judge.queens))
            }),
            _ => {}
        }
    }

    fn accuse(&mut self, explain: &dyn Fn(&Self) -> Fault) {
        if self.fault.is_none() {
            self.fault = Some(explain(self));
        }
    }
}
