//! The work after reading, in short turns: survey the log, judge it under each reading that it may need,
//! find a solution that it lacks, and see where that was lost.

mod cycle;
mod follower;
mod frame;
mod judge;
mod likeness;
mod missed;
mod summary;
mod survey;
mod verdict;

use crate::trace::read::{Log, Spot};
use crate::trace::{Given, Report, TraceError};
use crate::{Algorithm, Event, Options, Search};
use follower::Reading;
use frame::Frame;
use judge::Judge;
use likeness::Likeness;
use missed::Pursuit;
use survey::Survey;
use verdict::Evidence;

const STEPS_A_TURN: usize = 8192;
/// The readings to try after the literal one, each with whether it swaps rows for columns.
const RIVALS: [(Reading, bool); 4] =
    [(Reading::Stack, false), (Reading::Replace, false), (Reading::Stack, true), (Reading::Replace, true)];

/// A log that has been read, on its way to a [`Report`].
#[derive(Clone, Debug)]
pub struct Review {
    log: Log,
    given: Given,
    survey: Survey,
    spot: Spot,
    case: Option<Box<Case>>,
}

/// The review of a log whose board is known.
#[derive(Clone, Debug)]
struct Case {
    evidence: Evidence,
    stage: Stage,
}

#[derive(Clone, Debug)]
enum Stage {
    /// The literal reading is the evidence, until a rival does better.
    Judging,
    /// The rival, and its place in [`RIVALS`].
    Rejudging(Box<Evidence>, usize),
    Comparing(Box<Search>),
    Pursuing(Box<Pursuit>),
    Matching(Box<Likeness>),
    Done,
}

impl Review {
    pub(super) fn new(log: Log, given: Given) -> Self {
        Self { log, given, survey: Survey::default(), spot: Spot::default(), case: None }
    }

    /// Works for a millisecond or so. Call it again until it answers.
    pub fn work(&mut self) -> Result<Option<Report>, TraceError> {
        for _ in 0..STEPS_A_TURN {
            if let Some(case) = &mut self.case {
                if let Stage::Done = case.stage {
                    return case.evidence.report(&self.log, self.survey.claims).map(Some);
                }
                case.advance(&self.log, &mut self.spot);
            } else if let Some(event) = self.log.next(&mut self.spot) {
                self.survey.see(event);
            } else {
                let evidence = Evidence::new(Frame::new(&self.survey, self.given)?, Reading::Literal);
                self.case = Some(Box::new(Case { evidence, stage: Stage::Judging }));
                self.spot = Spot::default();
            }
        }
        Ok(None)
    }

    /// Roughly how much of the work is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        let passes = match self.case.as_ref().map(|case| &case.stage) {
            None => 0.0,
            Some(Stage::Judging) => 1.0,
            Some(Stage::Rejudging(_, index)) => 2.0 + *index as f32,
            Some(_) => return 1.0,
        };
        (passes + self.log.share(self.spot)) / (2 + RIVALS.len()) as f32
    }

    /// The steps to play, [packed](Event::pack) and counted from 0, once there is a report. They include
    /// the moves that the log only implies.
    pub fn events(&self) -> &[u16] {
        self.case.as_ref().map_or(&[], |case| &case.evidence.judge.follower.tape.events)
    }
}

impl Case {
    fn advance(&mut self, log: &Log, spot: &mut Spot) {
        let Evidence { frame, judge, miss, mistake } = &mut self.evidence;
        match &mut self.stage {
            Stage::Judging => match log.next(spot).filter(|_| !judge.follower.shape.overfull) {
                Some(event) => judge.see(frame, log, event, *spot),
                None => self.reread(0, spot),
            },
            Stage::Rejudging(rival, index) => match log.next(spot) {
                Some(event) => rival.judge.see(&rival.frame, log, event, *spot),
                None => {
                    let next = *index + 1;
                    if is_better(&rival.judge, judge, *index == 0) {
                        std::mem::swap(&mut **rival, &mut self.evidence);
                    }
                    self.reread(next, spot);
                }
            },
            Stage::Comparing(search) => match search.next() {
                Some(Event::Solution) => {
                    let solution = search.queens().iter().map(|queen| frame.order.orient(queen)).collect();
                    if !judge.has_found(&solution) {
                        self.stage = Stage::Pursuing(Box::new(Pursuit::of(solution)));
                    }
                }
                Some(_) => {}
                None => self.stage = Stage::Done,
            },
            Stage::Pursuing(pursuit) => match judge.follower.tape.events.get(pursuit.step as usize) {
                Some(&code) => pursuit.see(Event::unpack(code)),
                None => {
                    let (step, fact) = pursuit.conclude(frame, judge.solutions());
                    *miss = Some((pursuit.solution, step, fact));
                    self.stage = Stage::Matching(Box::new(Likeness::new(frame)));
                }
            },
            Stage::Matching(likeness) => {
                if let Some(answer) = likeness.advance(frame, &judge.follower.tape) {
                    (*mistake, self.stage) = (answer, Stage::Done);
                }
            }
            Stage::Done => {}
        }
    }

    /// Goes on to the rival at `index`, if the log needs another, or else to what it lacks.
    fn reread(&mut self, index: usize, spot: &mut Spot) {
        let Evidence { frame, judge, .. } = &self.evidence;
        let shape = judge.follower.shape;
        let needed = if index == 0 {
            shape.crowded || shape.overfull || frame.beginning_lost
        } else {
            judge.charges > 0
        };
        *spot = Spot::default();
        self.stage = if let Some(&(reading, turned)) = RIVALS.get(index).filter(|_| needed) {
            let frame = if turned { frame.turned() } else { frame.clone() };
            Stage::Rejudging(Box::new(Evidence::new(frame, reading)), index)
        } else if frame.beginning_lost || frame.doubt.is_some() {
            Stage::Done
        } else if self.evidence.missed() == 0 {
            Stage::Matching(Box::new(Likeness::new(frame)))
        } else {
            let search = Search::new(&Options { algorithm: Algorithm::Bitmask, ..Options::new(frame.n) });
            search.map_or(Stage::Done, |search| Stage::Comparing(Box::new(search)))
        };
    }
}

/// The reading that is kindest to the solver wins, but an unusual one only by clearing it altogether.
fn is_better(rival: &Judge, best: &Judge, is_usual: bool) -> bool {
    let rank = |judge: &Judge| {
        let shape = judge.follower.shape;
        (!shape.overfull, judge.charges == 0, judge.solutions(), u32::MAX - judge.charges)
    };
    if is_usual { rank(rival) >= rank(best) } else { rival.charges == 0 && rival.solutions() > 0 }
}
