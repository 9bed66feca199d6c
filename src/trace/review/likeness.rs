//! Names a cause only on proof: the log is, move for move, the search of a solver with that mistake.

use super::follower::Tape;
use super::frame::Frame;
use crate::{Event, Mistake, Options, Search};

/// Runs the search of each mistake in turn beside the log.
#[derive(Clone, Debug)]
pub(super) struct Likeness {
    /// Which of [`Mistake::ALL`] is running.
    index: usize,
    search: Option<Search>,
    /// How many of the log's steps have been matched.
    step: usize,
    matched: Option<Mistake>,
}

impl Likeness {
    pub fn new(frame: &Frame) -> Self {
        Self { index: 0, search: start(frame, 0), step: 0, matched: None }
    }

    /// Compares one placement, and gives the answer once there is one. Removals and rejections are
    /// left out, since a log need not print them.
    pub fn advance(&mut self, frame: &Frame, tape: &Tape) -> Option<Option<Mistake>> {
        let Some(search) = &mut self.search else { return Some(self.matched) };
        let placed = |event| if let Event::Place(square) = event { Some(square) } else { None };
        let expected = search.find_map(placed).map(|square| frame.order.orient(square));
        let logged = tape.events[self.step..].iter().find_map(|&code| {
            self.step += 1;
            placed(Event::unpack(code)).filter(|_| !tape.is_implied(self.step - 1))
        });
        if expected.is_none() && logged.is_none() && self.matched.replace(Mistake::ALL[self.index]).is_some()
        {
            // On a small board two mistakes can make the same moves.
            return Some(None);
        }
        if expected.is_none() || expected != logged {
            self.index += 1;
            (self.search, self.step) = (start(frame, self.index), 0);
        }
        None
    }
}

fn start(frame: &Frame, index: usize) -> Option<Search> {
    Search::new(&Options { mistake: Some(*Mistake::ALL.get(index)?), ..Options::new(frame.n) }).ok()
}
