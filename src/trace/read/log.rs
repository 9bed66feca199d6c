//! A log's events as they were written, at two bytes each, with their line numbers.

use super::dialect::Dialect;
use super::line::PLAIN_CLAIM;
use super::words::Verb;
use crate::trace::{Crash, TraceError};
use crate::{Event, Square};

/// A code from here up is no event, but a count of lines that hold none.
const GAP: u16 = 0x8000;
/// Marks a move with other words on its line.
const WORDY: u16 = 0x4000;
/// Stands for every number that is on no board, whichever way it is counted.
pub(in crate::trace) const FAR_OFF: u8 = 31;

/// A place in the log, just after an event.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::trace) struct Spot {
    index: usize,
    pub line: u32,
}

#[derive(Clone, Debug, Default)]
pub(in crate::trace) struct Log {
    /// The lines that are not blank.
    pub lines: u32,
    /// The first line that places a queen on a square that cannot be read.
    pub near_miss: Option<u32>,
    pub crash: Option<Crash>,
    /// Whether solutions are announced by the bare word.
    pub claims_plainly: bool,
    /// Gaps, and packed events. A claim has its wording in place of a square.
    codes: Vec<u16>,
    last_line: u32,
    dialect: Dialect,
    claim_code: Option<u16>,
    pub has_moves: bool,
}

impl Log {
    pub(super) fn push_move(&mut self, line: u32, verb: Verb, square: [i32; 2], plain: bool) {
        let [row, col] = square.map(|number| u8::try_from(number).unwrap_or(FAR_OFF).min(FAR_OFF));
        let square = Square::new(row, col);
        let event = match verb {
            Verb::Place => Event::Place(square),
            Verb::Remove => Event::Remove(square),
            Verb::Reject => Event::Reject(square),
        };
        self.dialect.note_move(line, verb, plain);
        self.push(line, event.pack() | if plain { 0 } else { WORDY });
        self.has_moves = true;
    }

    pub(super) fn push_claim(&mut self, line: u32, wording: u32) {
        if let Some((number, in_step)) = self.dialect.note_claim(wording) {
            // Away from the search, a wordy line such as "Solution 1:" only heads a printout.
            if in_step || wording == PLAIN_CLAIM || !self.has_moves {
                self.push(line, Event::Solution.pack() | number);
            }
        }
    }

    pub(super) fn push(&mut self, line: u32, code: u16) {
        let mut gap = line - self.last_line - 1;
        while gap > 0 {
            let part = gap.min(u32::from(!GAP));
            self.codes.push(GAP | part as u16);
            gap -= part;
        }
        self.codes.push(code);
        self.last_line = line;
    }

    /// Settles which lines count, now that all have been seen.
    pub fn close(&mut self) -> Result<(), TraceError> {
        let claim = self.dialect.claim_wording();
        self.claim_code = claim.map(|(number, _)| Event::Solution.pack() | number);
        self.claims_plainly = claim.is_some_and(|(_, plain)| plain);
        // Claims alone are events, but not if every line with a square was misread.
        if self.has_moves || claim.is_some() && self.near_miss.is_none() {
            return Ok(());
        }
        Err(self.crash.take().map_or(TraceError::NoEvents(self.near_miss), TraceError::Crashed))
    }

    /// Moves `spot` past the next event that counts, and gives it with its square as written.
    pub fn next(&self, spot: &mut Spot) -> Option<Event> {
        loop {
            let code = *self.codes.get(spot.index)?;
            spot.index += 1;
            if code >= GAP {
                spot.line += u32::from(code - GAP);
                continue;
            }
            spot.line += 1;
            let event = Event::unpack(code & !WORDY);
            let verb = match event {
                Event::Solution if self.claim_code != Some(code) => continue,
                Event::Solution | Event::Invalid => return Some(event),
                Event::Place(_) => Verb::Place,
                Event::Remove(_) => Verb::Remove,
                Event::Reject(_) => Verb::Reject,
            };

            if code & WORDY == 0 || !self.dialect.is_chatter(verb) {
                return Some(event);
            }
        }
    }

    /// How much of the log lies before `spot`, from 0 to 1.
    pub fn share(&self, spot: Spot) -> f32 {
        spot.index as f32 / self.codes.len() as f32
    }
}
