//! Collects a log's solutions and its first fault, under one reading.
//!
//! A queen may stand anywhere until a solution is claimed: that is what lets solvers that test late,
//! or in any order, go unaccused.

use std::collections::HashMap;

use super::follower::{Follower, Reading};
use super::frame::Frame;
use crate::board::{Marks, lowest, whole_line};
use crate::trace::FaultFact;
use crate::trace::read::{Log, Spot};
use crate::{Event, Square, Squares};

/// A fault before it is known whether the reading that found it can be trusted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Charge {
    pub fact: FaultFact,
    pub line: u32,
    pub step: u32,
    /// The line at which it came to light.
    pub noticed: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Judge {
    pub follower: Follower,
    /// The lines that are events on the board.
    pub events: u32,
    /// The first false or repeated solution, or queen placed off the board, and how many there are.
    pub charge: Option<Charge>,
    pub charges: u32,
    /// How many of those are queens off the board.
    pub off_board: u32,
    /// The first removal of a queen that is not there, which may do no harm.
    pub stray: Option<Charge>,
    /// Whether a safe square was cleared, as if a queen had been placed there out of the log's sight.
    pub unexplained: bool,
    /// Whether a solution's last queen was left for the reader to add.
    pub completed: bool,
    /// Whether a solution was found together with its mirror image.
    pub mirrored: bool,
    /// Each true solution, with the line that first claimed it.
    found: HashMap<u64, u32>,
}

impl Judge {
    pub fn new(frame: &Frame, reading: Reading) -> Self {
        Self {
            follower: Follower::new(frame, reading),
            events: 0,
            charge: None,
            charges: 0,
            off_board: 0,
            stray: None,
            unexplained: false,
            completed: false,
            mirrored: false,
            found: HashMap::new(),
        }
    }

    pub fn solutions(&self) -> u32 {
        self.found.len() as u32
    }

    pub fn has_found(&self, solution: &Squares) -> bool {
        self.found.contains_key(&key(solution.iter()))
    }

    /// `written` is the event just before `spot`.
    pub fn see(&mut self, frame: &Frame, log: &Log, written: Event, spot: Spot) {
        let line = spot.line;
        let Some(square) = written.square().map(|square| frame.on_board(square)) else {
            self.events += 1;
            return if written == Event::Solution {
                self.claim(frame, line)
            } else {
                self.follower.tape.push(written, line)
            };
        };
        self.events += u32::from(square.is_some());
        let stands = square.is_some_and(|square| self.follower.queens.contains(square));
        match (written, square) {
            (Event::Place(_), Some(square)) => self.follower.place(square, line),
            (Event::Place(_), None) => {
                self.off_board += 1;
                self.accuse(FaultFact::OffBoard, line);
            }
            (Event::Remove(_), Some(square)) if stands => self.follower.remove(square, line),
            (Event::Remove(_), _) => self.remove_nobody(square, line),
            // A solver that places a queen before testing her may print `reject` instead of `remove`.
            (Event::Reject(tried), Some(square))
                if self.follower.tape.ends_with(Event::Place(square))
                    && log.next(&mut { spot }) != Some(Event::Remove(tried)) =>
            {
                self.follower.remove(square, line);
            }
            (_, Some(square)) => self.follower.reject(square, line),
            // It is right to reject a square outside the board, but it cannot be shown.
            (_, None) => {}
        }
    }

    fn remove_nobody(&mut self, square: Option<Square>, line: u32) {
        let follower = &mut self.follower;
        let fact = match square {
            // Many solvers clear each square that they have tried, whether or not it got a queen.
            Some(square)
                if follower.in_line_of(square).is_none()
                    && !follower.tape.ends_with(Event::Remove(square)) =>
            {
                if follower.queens.attacking(square).is_empty() {
                    self.unexplained = true;
                } else {
                    follower.reject(square, line);
                }
                return;
            }
            Some(square) => {
                follower.tape.push(Event::Remove(square), line);
                FaultFact::NoQueen { square }
            }
            None => FaultFact::OffBoard,
        };
        self.stray.get_or_insert(Charge { fact, line, step: follower.tape.steps(), noticed: line });
    }

    fn claim(&mut self, frame: &Frame, line: u32) {
        let marks = Marks::of(&self.follower.queens);
        let count = self.follower.standing.len();
        let free = |taken: u32| lowest(!taken & whole_line(frame.n));
        if let Some((queen, attacker)) = self.first_attack() {
            self.follower.tape.push(Event::Solution, line);
            self.accuse_attack(queen, attacker, line);
        } else if let (Some(row), Some(col)) = (free(marks.rows), free(marks.cols)) {
            let last = Square::new(row, col);
            if count + 1 == frame.n.into() && marks.allows(last) {
                self.completed = true;
                self.follower.place(last, line);
                self.accept(frame, line);
                self.follower.remove(last, line);
            } else if !frame.beginning_lost {
                self.follower.tape.push(Event::Solution, line);
                let empty = if frame.order.by_columns { col } else { row };
                self.accuse(FaultFact::Incomplete { queens: count as u8, empty }, line);
            }
        } else {
            self.accept(frame, line);
        }
    }

    fn accept(&mut self, frame: &Frame, line: u32) {
        self.follower.tape.push(Event::Solution, line);
        let queens = || self.follower.standing.iter().map(|queen| queen.square);
        let mirror = queens().map(|queen| {
            let Square { row, col } = frame.order.orient(queen);
            frame.order.orient(Square::new(row, frame.n - 1 - col))
        });
        self.mirrored = self.mirrored || self.found.contains_key(&key(mirror));
        let first_line = *self.found.entry(key(queens())).or_insert(line);
        if first_line != line {
            self.accuse(FaultFact::Repeat { first_line }, line);
        }
    }

    /// The first queen that was placed under attack, and her attacker, by their places in the stack.
    fn first_attack(&self) -> Option<(usize, usize)> {
        let standing = &self.follower.standing;
        (0..standing.len()).find_map(|index| {
            let attacks = |&earlier: &usize| standing[earlier].square.attacks(standing[index].square);
            Some((index, (0..index).find(attacks)?))
        })
    }

    fn accuse_attack(&mut self, queen: usize, attacker: usize, claim_line: u32) {
        let Follower { standing, tape, .. } = &self.follower;
        let (queen, attacker) = (standing[queen], standing[attacker]);
        let fact = FaultFact::Attack {
            queen: queen.square,
            attacker: attacker.square,
            attacker_line: tape.line_of(attacker.step),
            claim_line,
        };
        self.record(Charge { fact, line: tape.line_of(queen.step), step: queen.step, noticed: claim_line });
    }

    fn accuse(&mut self, fact: FaultFact, line: u32) {
        self.record(Charge { fact, line, step: self.follower.tape.steps(), noticed: line });
    }

    fn record(&mut self, charge: Charge) {
        self.charges += 1;
        self.charge.get_or_insert(charge);
    }
}

/// Four bits a row.
fn key(solution: impl Iterator<Item = Square>) -> u64 {
    solution.map(|queen| u64::from(queen.col) << (4 * queen.row)).sum()
}
