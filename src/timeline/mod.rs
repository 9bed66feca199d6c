//! Moving through a search by leaping over subtrees whose size is known or quick to work out.

mod goal;
mod scout;
mod sizes;
mod solutions;
mod survey;
mod whole;

use std::cell::RefCell;
use std::rc::Rc;

pub use goal::Goal;
pub(crate) use sizes::Sizes;
use solutions::Lookout;
pub use solutions::{Solutions, solutions};
pub use whole::Whole;

use crate::count::subtree;
use crate::search::{Direction, Search};
use crate::{Error, Options, names};

/// The last step that an open-ended search goes to.
pub const OPEN_ENDED_LIMIT: u64 = 1_000_000_000_000;
/// JavaScript's numbers are exact up to here.
const EXACT_LIMIT: u64 = 1 << 53;
/// The work in one turn of travel, in placements by the kernel: a millisecond or two on the widest board.
const TURN: u64 = 500_000;
/// The most work that a leap may be expected to take.
const LONGEST_LEAP: u64 = 1_000_000;
/// A turn ends with this many single steps. Leaps all land high in the tree, and playback that showed
/// only those boards would never show a queen on the lower rows.
const RUN_OUT: u32 = 200;
/// A subtree with less work in it than this is as quick to step through.
const WORTH_LEAPING: u64 = 64;

names! {
    /// How a turn of [`Timeline::travel`] ended.
    pub enum Progress {
        /// There is further to go.
        Travelling = "travelling",
        /// The goal is reached.
        Arrived = "arrived",
        /// The search has no such place.
        NotFound = "not found",
        /// The goal lies past [`OPEN_ENDED_LIMIT`].
        OutOfReach = "out of reach",
    }
}

/// A [`Search`] that can jump. Clones move independently and share what has been measured.
///
/// ```
/// use queenstep::{Options, Timeline};
///
/// let mut timeline = Timeline::new(&Options::new(14))?;
/// assert_eq!(timeline.measure().map(|whole| whole.solutions), Some(365_596));
/// timeline.seek(100_000_000)?;
/// assert_eq!(timeline.search().tally().solutions, 71_481);
/// # Ok::<(), queenstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    search: Search,
    sizes: Rc<RefCell<Sizes>>,
    open_ended: bool,
    /// The last step it will travel to.
    limit: u64,
    /// The work of earlier turns toward the present goal.
    travelled: u64,
}

impl From<Search> for Timeline {
    fn from(search: Search) -> Self {
        let rules = &search.rules;
        let root = rules.root();
        let open_ended = rules.free_lines(&root) > rules.traits.timeline_lines
            || (rules.traits.tests_only_full_boards
                && subtree::blind_tally(rules, &root).steps() >= EXACT_LIMIT);
        let limit = if open_ended { OPEN_ENDED_LIMIT } else { EXACT_LIMIT };
        let timeline = Self { search, sizes: Rc::default(), open_ended, limit, travelled: 0 };
        if timeline.search.rules.traits.local {
            timeline.find_end();
        }
        timeline
    }
}

impl Timeline {
    /// A timeline at step 0, or the reason why the options allow none.
    pub fn new(options: &Options) -> Result<Self, Error> {
        Search::new(options).map(Self::from)
    }

    /// The search, at the current step.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// The search, to step through it.
    pub fn search_mut(&mut self) -> &mut Search {
        &mut self.search
    }

    /// Goes to a step. On an error it stays where it was.
    pub fn seek(&mut self, step: u64) -> Result<(), Error> {
        if step > self.limit && self.is_open_ended() {
            return Err(Error::PastLimit(step));
        }
        let mut probe = self.clone();
        match probe.reach(Goal::Step(step)) {
            Progress::NotFound => {
                Err(Error::PastEnd(step, self.whole().map_or(probe.search.step(), |all| all.steps())))
            }
            _ => {
                *self = probe;
                Ok(())
            }
        }
    }

    /// Travels for as long as it takes.
    pub fn reach(&mut self, goal: Goal) -> Progress {
        loop {
            match self.travel(goal) {
                Progress::Travelling => {}
                outcome => return outcome,
            }
        }
    }

    /// Travels toward a goal for a few milliseconds at most. Every step it stops at is exact.
    pub fn travel(&mut self, goal: Goal) -> Progress {
        self.note_end();
        let progress = self.turn(goal);
        self.note_end();
        self.travelled = if progress == Progress::Travelling { self.travelled + TURN } else { 0 };
        progress
    }

    fn turn(&mut self, goal: Goal) -> Progress {
        let limit = self.limit;
        match goal {
            Goal::Step(step) if self.whole().is_some_and(|whole| step > whole.steps()) => {
                return Progress::NotFound;
            }
            // Single steps can pass the limit, and the way back from there is open.
            Goal::Step(step) if self.open_ended && step > limit.max(self.search.step()) => {
                return Progress::OutOfReach;
            }
            Goal::Step(step) if step < self.search.step() / 2 => self.search.restart(),
            Goal::Solution(number) if self.lacks_solution(number) => return Progress::NotFound,
            _ if !goal.exists(&self.search) => return Progress::NotFound,
            _ => {}
        }
        let (mut spent, mut run_out, step_cost) = (0, RUN_OUT, subtree::step_cost(&self.search.rules));
        while let Some(direction) = goal.heading(&self.search) {
            run_out -= u32::from(spent >= TURN);
            if run_out == 0 {
                return Progress::Travelling;
            } else if direction == Direction::Forward && self.search.step() >= limit && !self.search.is_done()
            {
                return Progress::OutOfReach;
            }
            spent += step_cost;
            if spent >= TURN || !self.try_leap(goal, direction, &mut spent) {
                let event =
                    if direction == Direction::Forward { self.search.next() } else { self.search.back() };
                if event.is_none() {
                    return Progress::NotFound;
                }
            }
        }
        Progress::Arrived
    }

    /// Whether the search is known to end before that solution.
    fn lacks_solution(&self, number: u64) -> bool {
        let (rules, found) = (&self.search.rules, self.search.tally().solutions);
        if let Some(whole) = self.whole() {
            return number > whole.solutions;
        } else if !self.open_ended || number <= found {
            return false;
        }
        let lookout = &mut self.sizes.borrow_mut().lookout;
        *lookout = lookout.take().or_else(|| Lookout::new(rules));
        lookout.as_mut().is_some_and(|lookout| lookout.rules_out(number))
    }

    /// Leaps over the next subtree, unless that is too much work or would pass the goal.
    fn try_leap(&mut self, goal: Goal, direction: Direction, spent: &mut u64) -> bool {
        let Some(index) = self.search.branch(direction) else { return false };
        let rules = &self.search.rules;
        let near = goal.distance(&self.search).saturating_mul(subtree::placement_cost(rules));
        // Where the distance is only a guess, the longer the goal takes, the bolder the leaps get.
        let bold =
            if matches!(goal, Goal::Solution(_) | Goal::End) { (self.travelled + *spent) / 32 } else { 0 };
        let allowance = near.max(bold).min(LONGEST_LEAP);
        if allowance < WORTH_LEAPING || matches!(goal, Goal::DeadEndAfter(_)) {
            return false;
        }
        let child = rules.child(&self.search.current().node, index);
        let mut sizes = self.sizes.borrow_mut();
        let inside = sizes.known(&child).or_else(|| sizes.attempt(rules, &child, allowance, spent));
        let Some(inside) = inside else { return false };
        self.search.leap(index, inside);
        let overshoots = self.search.step() > self.limit || self.search.has_enough();
        let fits = !(overshoots && direction == Direction::Forward)
            && goal.heading(&self.search).is_none_or(|way| way == direction);
        if !fits {
            self.search.leap(index, inside);
        }
        fits
    }
}
