//! A log's events with their line numbers, and how it numbers and fills the board.

use super::line::Action;
use crate::{Event, Square};

/// A code from here up is no event, but a count of lines that hold none.
const GAP: u16 = 0x8000;
/// Stands for every number that is on no board, whichever way it is counted.
const FAR_OFF: u8 = 31;

/// A place in the log, just after an event.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spot {
    pub index: usize,
    pub line: u32,
    pub step: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Entry {
    Event(Event),
    /// A queen went on or came off outside the board.
    OffBoard,
    /// A square outside the board was rejected, which is right, but cannot be shown.
    Ignored,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    pub n: u8,
    pub base: u8,
    pub base_in_doubt: bool,
    pub skipped: u32,
    /// The first skipped line that starts like an event.
    pub near_miss: Option<u32>,
    /// The least and greatest row, then column, as written.
    pub ranges: Option<[(i32, i32); 2]>,
    /// Gaps, and packed events with their squares as written.
    codes: Vec<u16>,
    last_line: u32,
    last_event: Option<Event>,
    /// Above zero when more of its moves suit a search by columns than one by rows.
    column_votes: i32,
}

impl Log {
    pub fn new(n: u8) -> Self {
        Self { n, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.codes.is_empty()
    }

    pub fn push_at(&mut self, line: u32, action: Action, square: [i32; 2]) {
        let ranges = self.ranges.get_or_insert(square.map(|number| (number, number)));
        for ((least, greatest), number) in ranges.iter_mut().zip(square) {
            (*least, *greatest) = (number.min(*least), number.max(*greatest));
        }
        let [row, col] =
            square.map(|number| u8::try_from(number).map_or(FAR_OFF, |small| small.min(FAR_OFF)));
        self.push(line, action(Square::new(row, col)));
    }

    pub fn push(&mut self, line: u32, event: Event) {
        let mut gap = line - self.last_line - 1;
        while gap > 0 {
            let part = gap.min(u32::from(!GAP));
            self.codes.push(GAP | part as u16);
            gap -= part;
        }
        self.codes.push(event.pack());
        self.vote(event);
        (self.last_line, self.last_event) = (line, Some(event));
    }

    /// After a `place` a search moves to the next line, and after anything else along the same one.
    fn vote(&mut self, event: Event) {
        if let (Some(last), Event::Place(to) | Event::Reject(to)) = (self.last_event, event)
            && let Some(from) = last.square()
        {
            let stride = u8::from(last == Event::Place(from));
            let suits = |from: u8, to| i32::from(from.abs_diff(to) == stride);
            self.column_votes += suits(from.col, to.col) - suits(from.row, to.row);
        }
    }

    /// The least and greatest number in any square, as written.
    pub fn span(&self) -> Option<(i32, i32)> {
        self.ranges.map(|[rows, cols]| (rows.0.min(cols.0), rows.1.max(cols.1)))
    }

    /// Only a log that counts from 0 can hold a 0, and only one that counts from 1 can hold n.
    pub fn settle_base(&mut self, given: Option<u8>) {
        let (least, greatest) = self.span().unwrap_or_default();
        let shown = if least <= 0 { Some(0) } else { (greatest >= self.n.into()).then_some(1) };
        self.base = given.or(shown).unwrap_or(0);
        self.base_in_doubt = given.or(shown).is_none();
    }

    /// Moves `spot` past the next event, and gives it with its square counted from 0.
    pub fn next(&self, spot: &mut Spot) -> Option<Entry> {
        let written = self.next_as_written(spot)?;
        let Some(Square { row, col }) = written.square() else {
            spot.step += 1;
            return Some(Entry::Event(written));
        };
        let square = Square::new(row.wrapping_sub(self.base), col.wrapping_sub(self.base));
        if square.row >= self.n || square.col >= self.n {
            return Some(if matches!(written, Event::Reject(_)) { Entry::Ignored } else { Entry::OffBoard });
        }
        spot.step += 1;
        Some(Entry::Event(match written {
            Event::Place(_) => Event::Place(square),
            Event::Reject(tried) if !self.takes_back(tried, *spot) => Event::Reject(square),
            _ => Event::Remove(square),
        }))
    }

    /// A solver that places a queen before testing her may print `reject` instead of `remove`.
    fn takes_back(&self, rejected: Square, mut spot: Spot) -> bool {
        let before = self.codes[..spot.index - 1].iter().rfind(|&&code| code < GAP);
        before == Some(&Event::Place(rejected).pack())
            && self.next_as_written(&mut spot) != Some(Event::Remove(rejected))
    }

    fn next_as_written(&self, spot: &mut Spot) -> Option<Event> {
        loop {
            let code = *self.codes.get(spot.index)?;
            spot.index += 1;
            if code < GAP {
                spot.line += 1;
                return Some(Event::unpack(code));
            }
            spot.line += u32::from(code - GAP);
        }
    }

    /// How much of the log lies before `spot`, from 0 to 1.
    pub fn share(&self, spot: Spot) -> f32 {
        spot.index as f32 / self.codes.len() as f32
    }

    /// Converts a square between the board and the search's lines, in either direction.
    pub fn orient(&self, square: Square) -> Square {
        if self.column_votes > 0 { square.transposed() } else { square }
    }

    /// What the search fills one at a time, then what it moves across: "row" and "column".
    pub fn line_names(&self) -> [&'static str; 2] {
        if self.column_votes > 0 { ["column", "row"] } else { ["row", "column"] }
    }

    /// A square as the log numbers it.
    pub fn written(&self, square: Square) -> Square {
        Square::new(square.row + self.base, square.col + self.base)
    }
}
