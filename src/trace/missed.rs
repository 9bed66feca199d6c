//! Follows a log toward a solution that it lacks, to find where it turned away, and why.

use super::Missed;
use super::habits::Habits;
use super::log::{Log, Spot};
use crate::{Event, Square, Squares};

/// Where the search left a board that held nothing but queens of the solution.
#[derive(Clone, Debug)]
struct Turn {
    spot: Spot,
    queens: Squares,
    /// The square of the solution that was rejected, or that lost its queen.
    square: Square,
    just_placed: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Pursuit {
    solution: Squares,
    queens: Squares,
    /// How many standing queens are in the solution, and how many are not.
    right: u8,
    wrong: u8,
    /// The most that were right with none wrong, and the first turn away from there.
    closest: u8,
    turn: Option<Turn>,
    /// The latest claim, while nothing but `remove` has followed it.
    final_claim: Option<Spot>,
    previous: Option<Event>,
    habits: Habits,
}

impl Pursuit {
    pub fn of(solution: Squares) -> Self {
        Self { solution, ..Self::default() }
    }

    pub fn see(&mut self, log: &Log, event: Event, spot: Spot) {
        let previous = self.previous.replace(event);
        self.habits.see(log, &self.queens, previous, event, spot);
        match event {
            Event::Solution => self.final_claim = Some(spot),
            Event::Remove(_) => {}
            _ => self.final_claim = None,
        }
        let Some(square) = event.square() else { return };
        let (wanted, stands) = (self.solution.contains(square), self.queens.contains(square));
        let turns_away = event == if stands { Event::Remove(square) } else { Event::Reject(square) };
        if turns_away && wanted && self.wrong == 0 && self.turn.is_none() {
            let just_placed = previous.and_then(Event::square) == Some(square);
            self.turn = Some(Turn { spot, queens: self.queens, square, just_placed });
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

    /// `found` is how many solutions the log has, and `end` its last event.
    pub fn conclude(&self, log: &Log, found: u32, end: Spot) -> Missed {
        let turned_before = |claim: Spot| self.turn.as_ref().is_some_and(|turn| turn.spot.line < claim.line);
        let stop = self.final_claim.filter(|&claim| found == 1 || found > 1 && !turned_before(claim));
        let (spot, message) = if let Some(claim) = stop {
            let which = if found == 1 { "its first solution" } else { "this solution" };
            let message = format!(
                "The search stops after {which}. That is fine if it is all you want; to find the rest, \
                 carry on after a solution instead of returning."
            );
            (claim, message)
        } else if let Some(spot) = self.habits.first_crowding.filter(|_| !self.habits.removes()) {
            let [line_name, _] = log.line_names();
            let message = format!(
                "This is the second queen in her {line_name}, and no queen is ever taken back. The undo, or \
                 its \"remove\" line, is probably missing."
            );
            (spot, message)
        } else if let Some(turn) = &self.turn {
            (turn.spot, self.explain(log, turn))
        } else if self.closest == log.n {
            (end, "The log ends with this solution on the board, but no \"solution\" line.".into())
        } else if self.queens.is_empty() {
            let first = self.next_square(log, &self.queens, self.habits.first_line.unwrap_or(0));
            let cause = self.habits.cause(log, &self.queens, first).unwrap_or(
                "Unless it leaves out mirror images on purpose, its first loop probably ends too soon.",
            );
            (end, format!("The search ends without ever starting from {}. {cause}", log.written(first)))
        } else {
            let message = "The log ends before the search gets to this solution. The program probably \
                           stopped early, or its output was cut short.";
            (end, message.into())
        };
        Missed { queens: self.solution, line: spot.line, step: spot.step, message }
    }

    fn explain(&self, log: &Log, &Turn { ref queens, square, just_placed, .. }: &Turn) -> String {
        const TOO_STRICT: &str = "The safety test is probably too strict, or the loop skips squares.";
        let written = log.written(square);
        if !queens.contains(square) {
            let cause = self.habits.cause(log, queens, square).unwrap_or(TOO_STRICT);
            return format!("The search rejects {written}, though no queen attacks it. {cause}");
        }
        if *queens == self.solution {
            return format!(
                "This solution is on the board, but {written} is taken back with no \"solution\" line. Check \
                 the base case, and that it prints just that word."
            );
        }
        let next = self.next_square(log, queens, log.orient(square).row);
        // In a solver that places first and tests after, it is the queen herself that failed.
        let own_cause = || self.habits.cause(log, queens, square).filter(|_| just_placed);
        let cause = self.habits.cause(log, queens, next).or_else(own_cause).unwrap_or(TOO_STRICT);
        let next = log.written(next);
        format!("The search takes back {written} without going on to {next}, which is safe. {cause}")
    }

    /// The solution's empty square nearest to a line, since a search may run up the board or down.
    fn next_square(&self, log: &Log, queens: &Squares, line: u8) -> Square {
        let empty = self.solution.iter().filter(|&square| !queens.contains(square));
        empty.min_by_key(|&square| log.orient(square).row.abs_diff(line)).unwrap_or(Square::new(0, 0))
    }
}
