//! Anything that gives a board at a step: a search, a student's log, queens placed by hand.

mod attack;
mod moment;
mod recording;
mod search;
pub mod tree;

pub use attack::{Attack, Direction, Misjudged, MisjudgedKind};
pub use moment::{Level, Moment, Snapshot};
pub use recording::Recording;

use crate::{Goal, Progress, Tally, Timeline};

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there are few sources, and each is on the heap already")]
pub enum Source {
    Search(Timeline),
    Recording(Recording),
}

impl Source {
    pub fn snapshot(&self) -> Snapshot {
        match self {
            Self::Search(timeline) => search::snapshot(timeline.search()),
            Self::Recording(recording) => recording.snapshot(),
        }
    }

    pub fn moment(&self) -> Moment {
        match self {
            Self::Search(timeline) => search::moment(timeline.search()),
            Self::Recording(recording) => recording.moment(),
        }
    }

    pub fn step(&self) -> u64 {
        match self {
            Self::Search(timeline) => timeline.search().step(),
            Self::Recording(recording) => recording.step(),
        }
    }

    /// The number of steps and the events in them, once that is known.
    pub fn whole(&self) -> Option<(u64, Tally)> {
        match self {
            Self::Search(timeline) => timeline.whole().map(|whole| (whole.steps, whole.tally)),
            Self::Recording(recording) => Some(recording.whole()),
        }
    }

    pub fn travel(&mut self, goal: Goal) -> Progress {
        match self {
            Self::Search(timeline) => timeline.travel(goal),
            Self::Recording(recording) => recording.travel(goal),
        }
    }

    pub fn timeline(&mut self) -> Option<&mut Timeline> {
        match self {
            Self::Search(timeline) => Some(timeline),
            Self::Recording(_) => None,
        }
    }
}
