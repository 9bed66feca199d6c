use super::{Progress, TURN};
use crate::board::{Square, Squares};
use crate::count::{Prospector, subtree};
use crate::search::{Direction, Event, Rules, Search, Tally};
use crate::{Algorithm, Error, Options};

/// Every solution, lazily, in the order that the algorithm finds them.
///
/// ```
/// use queenstep::{Options, solutions};
/// let first = solutions(&Options::new(20))?.next();
/// assert_eq!(first.map(|queens| queens.len()), Some(20));
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn solutions(options: &Options) -> Result<Solutions, Error> {
    Solutions::new(Rules::new(options)?)
}

/// The iterator that [`solutions`] returns.
#[derive(Clone, Debug)]
pub struct Solutions {
    /// Its steps mean nothing: it skips barren subtrees without counting them.
    search: Search,
    prospector: Prospector,
}

impl Solutions {
    pub(crate) fn new(rules: Rules) -> Result<Self, Error> {
        if let Some(mistake) = rules.mistake {
            return Err(Error::CountMistake(mistake));
        } else if rules.traits.local {
            return Err(Error::ListLocal(rules.algorithm));
        }
        // Searches that keep to the order of the lines meet their solutions in the same order.
        let rules = if rules.traits.in_order { rules.with(Algorithm::Bitmask) } else { rules };
        Ok(Self { search: Search::start(rules), prospector: Prospector::default() })
    }

    pub(crate) fn found(&self) -> u64 {
        self.search.tally().solutions
    }

    pub(crate) fn queens(&self) -> Squares {
        self.search.queens()
    }

    /// Looks for the next solution until `budget` is used up.
    pub(crate) fn advance(&mut self, budget: &mut u64) -> Progress {
        let Self { search, prospector } = self;
        while *budget > 0 {
            let mut spent = subtree::step_cost(&search.rules);
            let barren = search.branch(Direction::Forward).filter(|&index| {
                let node = &search.current().node;
                prospector.is_barren(
                    search.rules.n,
                    &node.marks.with(Square::new(node.line, index)),
                    &mut spent,
                )
            });
            *budget = budget.saturating_sub(spent);
            match barren {
                Some(index) => search.leap(index, Tally::default()),
                None => match search.next() {
                    None => return Progress::NotFound,
                    Some(Event::Solution) => {
                        prospector.struck();
                        return Progress::Arrived;
                    }
                    Some(_) => {}
                },
            }
        }
        Progress::Travelling
    }
}

impl Iterator for Solutions {
    type Item = Squares;

    fn next(&mut self) -> Option<Squares> {
        (self.advance(&mut { u64::MAX }) == Progress::Arrived).then(|| self.queens())
    }
}

/// Lists solutions beside a slow search, to tell it when the one that it is after does not exist.
#[derive(Debug)]
pub(super) struct Lookout(Solutions);

impl Lookout {
    pub fn new(rules: &Rules) -> Option<Self> {
        Solutions::new(rules.with(Algorithm::FewestFirst)).ok().map(Self)
    }

    /// Works for a share of a turn, and says whether there are known to be fewer than `wanted`.
    pub fn rules_out(&mut self, wanted: u64) -> bool {
        let mut budget = TURN / 8;
        while self.0.found() < wanted {
            match self.0.advance(&mut budget) {
                Progress::Arrived => {}
                outcome => return outcome == Progress::NotFound,
            }
        }
        false
    }
}
