//! What is known of a search as a whole.

use std::ops::Deref;

use super::scout::Scout;
use super::survey::Survey;
use super::{Goal, Timeline};
use crate::Until;
use crate::count::Job;
use crate::search::{Node, Tally};

/// The size of a whole search. It dereferences to its [`Tally`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whole {
    /// The last step.
    pub steps: u64,
    /// The events up to there, by kind.
    pub tally: Tally,
}

impl Whole {
    /// The last step. Unlike [`Tally::steps`], it allows for queens left standing.
    pub const fn steps(&self) -> u64 {
        self.steps
    }
}

impl Deref for Whole {
    type Target = Tally;

    fn deref(&self) -> &Tally {
        &self.tally
    }
}

impl Timeline {
    /// Whether the search is too large to measure, and has not been seen to end.
    pub fn is_open_ended(&self) -> bool {
        self.open_ended && self.whole().is_none()
    }

    /// The size of the search, once it has been measured or seen to end.
    pub fn whole(&self) -> Option<Whole> {
        self.note_end();
        self.sizes.borrow().whole
    }

    /// Sizes the whole search, after which any step is a short jump away. For an open-ended search
    /// it only looks a short way for the end, and gives `None` if that is not in sight.
    pub fn measure(&self) -> Option<Whole> {
        if let Some(mut survey) = self.survey() {
            survey.run();
        }
        self.whole()
    }

    /// The work of measuring, if there is any to do and it can be done.
    pub(crate) fn survey(&self) -> Option<Box<dyn Job>> {
        if self.is_open_ended() {
            Some(Box::new(Scout::new(self)?))
        } else if self.open_ended || self.search.rules.traits.local || self.surveyed().is_some() {
            None
        } else {
            Some(Box::new(Survey::new(self.clone())))
        }
    }

    /// The events of the complete tree, wherever the search stops, once [`size`](Self::size) is quick.
    pub(crate) fn surveyed(&self) -> Option<Tally> {
        self.sizes.borrow().measured.first().map(|&(_, tally)| tally)
    }

    /// The events of the complete tree under a node, however long they take to count.
    pub(crate) fn size(&self, node: &Node) -> Tally {
        let mut sizes = self.sizes.borrow_mut();
        let known = sizes.known(node);
        known.or_else(|| sizes.compute(&self.search.rules, node, &mut { u64::MAX })).unwrap_or_default()
    }

    /// Takes in the sizes of the top of the tree, in order of key.
    pub(super) fn surveyed_as(&self, measured: Vec<(u64, Tally)>) {
        let tally = measured[0].1;
        self.sizes.borrow_mut().measured = measured;
        if self.search.rules.until == Until::First && tally.solutions > 0 {
            self.find_end();
        } else {
            self.sizes.borrow_mut().whole = Some(Whole { steps: tally.steps(), tally });
        }
    }

    pub(super) fn find_end(&self) {
        self.clone().reach(Goal::End);
    }

    pub(super) fn note_end(&self) {
        if self.search.is_done() {
            self.sizes.borrow_mut().whole =
                Some(Whole { steps: self.search.step(), tally: self.search.tally() });
        }
    }
}
