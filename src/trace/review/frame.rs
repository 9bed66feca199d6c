//! The board that a log is about: its size, its numbering, and what stood on it at the start.

use super::survey::{Order, Survey};
use crate::board::{has, highest, lowest};
use crate::trace::read::FAR_OFF;
use crate::trace::{Doubt, Given, MAX_LOG_N, Sizing, TraceError};
use crate::{Event, Square};

/// The size that is assumed where the log does not show one.
const USUAL_N: u8 = 8;

#[derive(Clone, Debug)]
pub(super) struct Frame {
    pub n: u8,
    pub sizing: Sizing,
    pub base: u8,
    pub base_in_doubt: bool,
    pub order: Order,
    /// Whether the search keeps to `order`, as opposed to choosing each line as it goes.
    pub ordered: bool,
    pub beginning_lost: bool,
    /// Counted from 0, oldest first.
    pub inherited: Vec<Square>,
    /// Why nothing in the log can be held against it.
    pub doubt: Option<Doubt>,
}

impl Frame {
    pub fn new(survey: &Survey, given: Given) -> Result<Self, TraceError> {
        let (order, ordered) = survey.order();
        let numbers = (survey.mentioned[0] | survey.mentioned[1]) & !(1 << FAR_OFF);
        let least = given.base.unwrap_or(u8::from(!has(numbers, 0)));
        let (shown, reach) = size(survey, order, least);
        let (n, sizing) = match (given.n, shown) {
            (Some(n), _) => (n, Sizing::Given),
            (None, true) => (reach, Sizing::Shown),
            (None, false) => (reach.max(USUAL_N), Sizing::Assumed),
        };
        if n > MAX_LOG_N {
            return Err(TraceError::TooWide(n));
        }
        // Only a log that counts from 0 can hold a 0, and only one that counts from 1 can hold n.
        let starts_at_one = survey.first.and_then(Event::square).is_some_and(|first| order.line(first) == 1);
        let from_one = if given.n.is_some() { numbers >> n != 0 } else { starts_at_one || shown };
        let base_in_doubt = given.base.is_none() && least == 1 && numbers != 0 && !from_one;
        let base = if base_in_doubt || numbers == 0 { given.base.unwrap_or(0) } else { least };
        let mut frame = Self {
            n,
            sizing,
            base,
            base_in_doubt,
            order,
            ordered,
            beginning_lost: false,
            inherited: Vec::new(),
            doubt: None,
        };
        frame.inherited =
            survey.inherited(order).into_iter().filter_map(|queen| frame.on_board(queen)).collect();
        frame.beginning_lost = !survey.inherited(order).is_empty() || frame.starts_late(survey);
        frame.doubt = frame.doubt_of(survey);
        Ok(frame)
    }

    /// The same board, filled along its other lines in no fixed order.
    pub fn turned(&self) -> Self {
        let order = Order { by_columns: !self.order.by_columns, backwards: false };
        Self { order, ordered: false, ..self.clone() }
    }

    /// A square of the log, counted from 0.
    pub fn on_board(&self, written: Square) -> Option<Square> {
        let square = Square::new(written.row.wrapping_sub(self.base), written.col.wrapping_sub(self.base));
        (square.row < self.n && square.col < self.n).then_some(square)
    }

    /// The line of the board on which the search begins.
    pub fn first_line(&self) -> u8 {
        if self.order.backwards { self.n - 1 } else { 0 }
    }

    fn starts_late(&self, survey: &Survey) -> bool {
        let first = survey.first.and_then(Event::square).and_then(|first| self.on_board(first));
        self.ordered && first.is_some_and(|first| self.order.line(first) != self.first_line())
    }

    fn doubt_of(&self, survey: &Survey) -> Option<Doubt> {
        let span = |mask| Some((lowest(mask)?, highest(mask)?));
        let (Some(rows), Some(cols)) = (span(survey.placed[0]), span(survey.placed[1])) else {
            return Some(Doubt::NoMoves);
        };
        let ((low, low_end), (high, high_end)) = (rows.min(cols), rows.max(cols));
        let width = low_end + 1 - low;
        let judged = survey.claims > 0 && self.inherited.is_empty();
        if (low, high, high_end) == (0, 1, width)
            && (self.n == width || judged && self.sizing == Sizing::Shown)
        {
            Some(Doubt::MixedNumbering)
        } else if survey.claims > 1 && survey.claims_among_moves == 0 {
            Some(Doubt::Order)
        } else if judged && rows == cols && low <= 1 && low_end < FAR_OFF && width != self.n {
            Some(Doubt::OtherSize { n: width }).filter(|_| self.sizing == Sizing::Given)
        } else {
            None
        }
    }
}

/// How wide the log's numbers reach, and whether that is known to be the board's edge: it is if the log
/// claims a solution, runs out of squares there, or tries both ends of its first line.
fn size(survey: &Survey, order: Order, base: u8) -> (bool, u8) {
    let placed = highest((survey.placed[0] | survey.placed[1]) & !(1 << FAR_OFF));
    let Some(mut edge) = placed else { return (false, 1) };
    // A solver may try the square just past the edge, and print `place` or `reject` for it.
    if survey.claims > 0 && only_probes(survey, order, base, edge) {
        edge -= 1;
    }
    edge = survey.ran_out.filter(|&end| end > edge + u8::from(survey.claims > 0)).unwrap_or(edge);
    let [rows, cols] = survey.mentioned.map(|mask| highest(mask & !(1 << FAR_OFF)).unwrap_or(0));
    // It does not go past both edges.
    edge = edge.max(rows.min(cols));
    let in_first_line = survey.first.and_then(Event::square).is_some_and(|first| {
        let had_queen = |end| survey.ever.contains(order.orient(Square::new(order.line(first), end)));
        edge > base && had_queen(base) && had_queen(edge)
    });
    (
        survey.claims > 0 || survey.ran_out >= Some(edge) || in_first_line,
        (edge + 1).saturating_sub(base).max(1),
    )
}

/// Whether a whole search fills every line short of `edge`, and never builds on a queen placed there.
fn only_probes(survey: &Survey, order: Order, base: u8, edge: u8) -> bool {
    let lines = survey.placed[usize::from(order.by_columns)];
    let fills_lines = edge >= base + 4 && lines == (1 << edge) - (1 << base);
    fills_lines && survey.order().1 && survey.inherited(order).is_empty() && !survey.keeps(order, edge)
}
