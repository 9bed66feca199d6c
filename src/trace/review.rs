//! The work after reading, in short turns: judge the log, find a solution it lacks, and see why.

use super::judge::Judge;
use super::log::{Entry, Log, Spot};
use super::missed::Pursuit;
use super::{Missed, Report, TOTALS, TraceError};
use crate::{Algorithm, Event, Options, Search};

const EVENTS_A_TURN: usize = 8192;

#[derive(Clone, Debug)]
enum Stage {
    Judging,
    Comparing(Box<Search>),
    Pursuing(Box<Pursuit>),
}

/// A log that has been read, on its way to a [`Report`].
#[derive(Clone, Debug)]
pub struct Review {
    log: Log,
    judge: Judge,
    stage: Stage,
    spot: Spot,
}

impl Review {
    pub(super) fn new(log: Log) -> Self {
        Self { log, judge: Judge::new(), stage: Stage::Judging, spot: Spot::default() }
    }

    /// Works for a millisecond or less. Call it again until it answers. Over those calls, `record`
    /// gets each of the log's events once, in order, with squares counted from 0.
    pub fn work(&mut self, record: &mut dyn FnMut(Event)) -> Result<Option<Report>, TraceError> {
        for _ in 0..EVENTS_A_TURN {
            let Self { log, judge, stage, spot } = self;
            match stage {
                Stage::Judging => match log.next(spot) {
                    Some(entry) => {
                        judge.see(log, entry, *spot);
                        if let Entry::Event(event) = entry {
                            record(event);
                        }
                    }
                    // A fault is one under either reading, but a missed solution would be a guess.
                    None if log.base_in_doubt && judge.fault.is_none() => {
                        return Err(TraceError::AmbiguousBase(log.n));
                    }
                    None if log.base_in_doubt || judge.found.count == TOTALS[usize::from(log.n) - 1] => {
                        return Ok(Some(self.report(None)));
                    }
                    None => {
                        let options = Options { algorithm: Algorithm::Bitmask, ..Options::new(log.n) };
                        let search = Search::new(&options).map_err(|_| TraceError::Size(log.n))?;
                        *stage = Stage::Comparing(Box::new(search));
                    }
                },
                Stage::Comparing(search) => {
                    if search.next() == Some(Event::Solution) {
                        let solution = search.queens().map(&|queen| log.orient(queen));
                        if !judge.found.contains(&solution) {
                            (*stage, *spot) =
                                (Stage::Pursuing(Box::new(Pursuit::of(solution))), Spot::default());
                        }
                    }
                }
                Stage::Pursuing(pursuit) => match log.next(spot) {
                    Some(Entry::Event(event)) => pursuit.see(log, event, *spot),
                    Some(_) => {}
                    None => {
                        let missed = pursuit.conclude(log, judge.found.count, *spot);
                        return Ok(Some(self.report(Some(missed))));
                    }
                },
            }
        }
        Ok(None)
    }

    /// Roughly how much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let earlier_passes = if matches!(self.stage, Stage::Pursuing(_)) { 1.0 } else { 0.0 };
        (earlier_passes + self.log.share(self.spot)) / 2.0
    }

    fn report(&self, first_missed: Option<Missed>) -> Report {
        let (solutions, total) = (self.judge.found.count, TOTALS[usize::from(self.log.n) - 1]);
        Report {
            solutions,
            missed: total - solutions,
            total,
            fault: self.judge.fault.clone(),
            first_missed,
            events: self.spot.step,
            skipped: self.log.skipped,
            base: self.log.base,
        }
    }
}
