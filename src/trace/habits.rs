//! What a solver never does in a whole log, which is what gives away the bug behind a skipped square.

use super::log::{Log, Spot};
use crate::board::has;
use crate::{Event, Square, Squares};

#[derive(Clone, Debug, Default)]
pub(super) struct Habits {
    /// The line of the board where the search begins.
    pub first_line: Option<u8>,
    /// Where a line of the board first got a second queen.
    pub first_crowding: Option<Spot>,
    /// The rows and columns that have had a queen.
    rows: u32,
    cols: u32,
    /// For each of the three arrays, the entries of queens that were taken back.
    vacated: [u32; 3],
    /// For each array, whether such an entry was ever used again.
    reuses: [bool; 3],
    /// Whether two queens ever stood on diagonals that `abs(row - col)` would confuse.
    mirrors: bool,
    /// Whether a square was ever tried after a queen had been taken back.
    carries_on: bool,
}

impl Habits {
    /// `queens` is the board between `previous` and `event`.
    pub fn see(&mut self, log: &Log, queens: &Squares, previous: Option<Event>, event: Event, spot: Spot) {
        // Only a queen that the search goes on from is known to have passed its test.
        if let Some(Event::Place(queen)) = previous
            && event.square() != Some(queen)
        {
            let entries = entries(log, queen);
            for (array, reuses) in self.reuses.iter_mut().enumerate() {
                *reuses |= self.vacated[array] & entries[array] != 0;
            }
            self.mirrors = self.mirrors || has_mirror(queens, queen);
        }
        self.carries_on |= self.removes() && matches!(event, Event::Place(_) | Event::Reject(_));
        match event {
            Event::Place(square) => {
                let line = log.orient(square).row;
                self.first_line.get_or_insert(line);
                if self.first_crowding.is_none()
                    && !self.removes()
                    && queens.iter().any(|queen| log.orient(queen).row == line)
                {
                    self.first_crowding = Some(spot);
                }
                self.rows |= 1 << square.row;
                self.cols |= 1 << square.col;
            }
            Event::Remove(square) => {
                self.vacated.iter_mut().zip(entries(log, square)).for_each(|(array, entry)| *array |= entry);
            }
            _ => {}
        }
    }

    pub fn removes(&self) -> bool {
        self.vacated != [0; 3]
    }

    /// Why this solver would refuse a square that none of `queens` attacks, if its habits tell.
    pub fn cause(&self, log: &Log, queens: &Squares, square: Square) -> Option<&'static str> {
        let entries = entries(log, square);
        if self.removes() && !self.carries_on {
            Some(
                "Nothing is tried after a queen is taken back. Either a return inside the loop ends it \
                 early, or the undo is missing, so that she still blocks every square.",
            )
        } else if (0..3).any(|array| !self.reuses[array] && self.vacated[array] & entries[array] != 0) {
            Some(
                "A queen that was taken back still seems to block the square, so the undo is probably \
                 missing or partial: clear everything that placing a queen sets.",
            )
        } else if !self.mirrors && has_mirror(queens, square) {
            Some(
                "A diagonal is probably indexed by abs(row - col), which gives two diagonals one entry. Use \
                 row - col + n - 1.",
            )
        } else if !has(self.rows, square.row) {
            Some("No queen ever goes in that row, so check the base case and the ends of your loops.")
        } else if !has(self.cols, square.col) {
            Some("No queen ever goes in that column, so check the base case and the ends of your loops.")
        } else {
            None
        }
    }
}

/// A square's bit in each of the textbook's arrays: the line across the search, and two diagonals.
fn entries(log: &Log, square: Square) -> [u32; 3] {
    let Square { row, col } = log.orient(square);
    [1 << col, 1 << (row + log.n - 1 - col), 1 << (row + col)]
}

/// Whether a queen stands on the mirror image of the square's diagonal, across the main one.
fn has_mirror(queens: &Squares, square: Square) -> bool {
    square.row != square.col && queens.iter().any(|queen| queen.row + square.row == queen.col + square.col)
}
