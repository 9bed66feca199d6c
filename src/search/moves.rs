//! Moving the cursor: forward, back, and over a subtree.

use super::{Event, Frame, Search, Tally};
use crate::board::{has, lowest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Back,
}

impl Search {
    /// Goes back to step 0.
    pub(crate) fn restart(&mut self) {
        if self.tape.is_some() {
            while self.back().is_some() {}
        } else {
            (self.depth, self.tally) = Default::default();
            *self.pending() = self.current().node.visited;
        }
    }

    #[inline(always)]
    fn pending(&mut self) -> &mut u32 {
        &mut self.frames[self.depth].pending
    }

    /// Undoes the last event and returns it; `None` at step 0.
    pub fn back(&mut self) -> Option<Event> {
        if let Some(tape) = &mut self.tape {
            return tape.back(&mut self.tally);
        }
        let event = self.last_event()?;
        let index = event.square().map_or(0, |square| self.rules.orient(square).col);
        match event {
            Event::Remove(_) => {
                self.call(index).pending = 0;
                return Some(event);
            }
            Event::Place(_) => {
                self.depth -= 1;
                self.tally.placed -= 1;
            }
            Event::Reject(_) => self.tally.rejected -= 1,
            Event::Solution | Event::Invalid => self.tally = self.tally - self.current().node.own_tally(),
        }
        *self.pending() |= 1 << index;
        Some(event)
    }

    #[inline(always)]
    fn call(&mut self, index: u8) -> &mut Frame {
        let [caller, callee, ..] = &mut self.frames[self.depth..] else { unreachable!("one slot a line") };
        callee.node = self.rules.child_inline(&caller.node, index);
        callee.pending = callee.node.visited;
        self.depth += 1;
        callee
    }

    /// The square whose subtree one step in that direction would enter, if it would enter one.
    pub(crate) fn branch(&self, direction: Direction) -> Option<u8> {
        let index = match direction {
            Direction::Forward => lowest(self.current().pending),
            Direction::Back => self.current().latest(),
        };
        index.filter(|&index| has(self.current().node.accepted, index))
    }

    /// Passes over the [`branch`](Self::branch) at `index`, given the events inside it. Doing it a
    /// second time undoes it.
    pub(crate) fn leap(&mut self, index: u8, inside: Tally) {
        let whole = Tally { placed: inside.placed + 1, ..inside };
        let forward = has(self.current().pending, index);
        self.tally = if forward { self.tally + whole } else { self.tally - whole };
        *self.pending() ^= 1 << index;
    }
}

impl Iterator for Search {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        let Some(index) = lowest(self.current().pending) else {
            if self.depth == 0 || self.has_enough() {
                return self.tape.as_mut()?.next(&mut self.tally);
            }
            self.depth -= 1;
            return Some(Event::Remove(self.rules.square(&self.current().node, self.current().latest()?)));
        };
        *self.pending() ^= 1 << index;
        let node = &self.current().node;
        let square = self.rules.square(node, index);
        Some(if has(node.accepted, index) {
            self.call(index);
            self.tally.placed += 1;
            Event::Place(square)
        } else if let Some(verdict) = node.verdict {
            self.tally = self.tally + verdict.tally();
            verdict.event()
        } else {
            self.tally.rejected += 1;
            Event::Reject(square)
        })
    }
}

impl std::iter::FusedIterator for Search {}
