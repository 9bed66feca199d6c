//! Follows a log toward a solution that it lacks, to find where it turned away.

use super::frame::Frame;
use crate::trace::MissFact;
use crate::{Event, Square, Squares};

/// Where the search left a board that held nothing but queens of the solution.
#[derive(Clone, Debug)]
struct Turn {
    step: u32,
    queens: Squares,
    /// The square of the solution that was rejected, or that lost its queen.
    square: Square,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Pursuit {
    pub solution: Squares,
    pub step: u32,
    queens: Squares,
    /// How many standing queens are in the solution, and how many are not.
    right: u8,
    wrong: u8,
    /// The most that were right with none wrong, and the first turn away from there.
    closest: u8,
    turn: Option<Turn>,
    /// The step of the latest claim, while the search has gone no deeper since.
    final_claim: Option<u32>,
    just_placed: bool,
}

impl Pursuit {
    pub fn of(solution: Squares) -> Self {
        Self { solution, ..Self::default() }
    }

    pub fn see(&mut self, event: Event) {
        self.step += 1;
        match event {
            Event::Solution => (self.final_claim, self.just_placed) = (Some(self.step), false),
            Event::Place(_) if self.just_placed => self.final_claim = None,
            Event::Place(_) => self.just_placed = true,
            Event::Remove(_) => self.just_placed = false,
            _ => {}
        }
        let Some(square) = event.square() else { return };
        let (wanted, stands) = (self.solution.contains(square), self.queens.contains(square));
        let turns_away = event == if stands { Event::Remove(square) } else { Event::Reject(square) };
        if turns_away && wanted && self.wrong == 0 && self.turn.is_none() {
            self.turn = Some(Turn { step: self.step, queens: self.queens, square });
        }
        let count = if wanted { &mut self.right } else { &mut self.wrong };
        match event {
            Event::Place(_) if !stands => {
                self.queens.insert(square);
                *count += 1;
            }
            Event::Remove(_) if stands => {
                self.queens.remove(square);
                *count -= 1;
            }
            _ => {}
        }
        if self.wrong == 0 && self.right > self.closest {
            (self.closest, self.turn) = (self.right, None);
        }
    }

    /// The step at which the solution was lost, and how. `found` is how many solutions the log has.
    pub fn conclude(&self, frame: &Frame, found: u32) -> (u32, MissFact) {
        let turned_before = |claim| self.turn.as_ref().is_some_and(|turn| turn.step < claim);
        let stop = self.final_claim.filter(|&claim| found == 1 || found > 1 && !turned_before(claim));
        let next = |queens: &Squares, line: u8| {
            let empty = self.solution.iter().filter(|&square| !queens.contains(square));
            empty.min_by_key(|&square| frame.order.line(square).abs_diff(line))
        };
        if let Some(claim) = stop {
            return (claim, MissFact::Stops);
        }
        if let Some(Turn { step, queens, square }) = &self.turn {
            let fact = match next(queens, frame.order.line(*square)) {
                _ if !queens.contains(*square) => MissFact::Rejected { square: *square },
                Some(next) => MissFact::Abandoned { queen: *square, next },
                None => MissFact::Unannounced,
            };
            return (*step, fact);
        }
        let fact = match next(&self.queens, frame.first_line()) {
            None => MissFact::Unannounced,
            Some(square) if self.queens.is_empty() && self.closest == 0 => MissFact::NeverStarts { square },
            Some(_) => MissFact::CutShort,
        };
        (self.step, fact)
    }
}
