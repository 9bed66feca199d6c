//! Looking a short way for the end of a search that is too large to survey.

use super::{Goal, Progress, Timeline};
use crate::Until;
use crate::count::{Figures, Job};

/// Enough for `Arrays` to reach the first solution of 32 queens.
const TURNS_TO_FIRST: u32 = 1000;
/// Pins can cut a wide board's search down to a few steps.
const TURNS_WITH_PINS: u32 = 16;

/// What it finds goes straight to the timeline that sent it, so it must work on that one's thread.
pub(super) struct Scout {
    timeline: Timeline,
    turns_left: u32,
}

impl Scout {
    /// There is none where the end is sure to be far off, or has been looked for.
    pub fn new(timeline: &Timeline) -> Option<Self> {
        let rules = &timeline.search.rules;
        let turns_left = match rules.until {
            _ if timeline.sizes.borrow().scouted => return None,
            Until::First => TURNS_TO_FIRST,
            Until::All if rules.pins.is_empty() => return None,
            Until::All => TURNS_WITH_PINS,
        };
        Some(Self { timeline: timeline.clone(), turns_left })
    }
}

impl Job for Scout {
    fn parts(&self) -> usize {
        1
    }

    fn work(&mut self, _part: usize) -> Option<Figures> {
        self.turns_left -= 1;
        (self.timeline.travel(Goal::End) != Progress::Travelling || self.turns_left == 0).then_some([0; _])
    }

    fn record(&mut self, _part: usize, _figures: Figures) {
        self.timeline.sizes.borrow_mut().scouted = true;
    }
}
