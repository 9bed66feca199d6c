use super::{Goal, Progress, Timeline};
use crate::board::Squares;
use crate::search::{Rules, Search};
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
pub struct Solutions(Timeline);

impl Solutions {
    pub(crate) fn new(mut rules: Rules) -> Result<Self, Error> {
        if let Some(mistake) = rules.mistake {
            return Err(Error::CountMistake(mistake));
        }
        if rules.traits.local {
            return Err(Error::ListLocal(rules.algorithm));
        }
        // The others all go down the rows, and so meet the solutions in the order the quickest does.
        if !rules.traits.looks_ahead {
            (rules.algorithm, rules.traits) = (Algorithm::Bitmask, Algorithm::Bitmask.traits());
        }
        Ok(Self(Timeline { limit: u64::MAX, ..Search::start(rules).into() }))
    }

    /// The step reached by the search behind it, which shows how much work the boards have taken.
    #[cfg(feature = "js-core")]
    pub(crate) fn step(&self) -> u64 {
        self.0.search.step()
    }
}

impl Iterator for Solutions {
    type Item = Squares;

    fn next(&mut self) -> Option<Squares> {
        let next = Goal::Solution(self.0.search.tally().solutions + 1);
        (self.0.reach(next) == Progress::Arrived).then(|| self.0.search.queens())
    }
}
