//! Events that came from outside, made seekable by keeping the board at intervals.

use std::rc::Rc;

use super::Snapshot;
use crate::board::Squares;
use crate::{Event, Goal, Progress, Tally};

const KEYFRAME_INTERVAL: usize = 1024;

#[derive(Clone, Copy, Default)]
struct State {
    step: usize,
    queens: Squares,
    tally: Tally,
}

impl State {
    fn apply(&mut self, n: u8, event: Event) {
        self.step += 1;
        match event {
            Event::Place(square) => {
                self.queens.insert(square);
                self.tally.placed += 1;
            }
            Event::Remove(square) => self.queens.remove(square),
            Event::Reject(_) => self.tally.rejected += 1,
            Event::Invalid => self.tally.invalid += 1,
            Event::Solution => {
                self.tally.solutions += 1;
                self.tally.false_solutions += u64::from(!self.queens.is_solution(n));
            }
        }
    }
}

#[derive(Clone, Default)]
struct Tape {
    events: Vec<u16>,
    keyframes: Vec<State>,
    end: State,
}

#[derive(Clone)]
pub struct Recording {
    pub n: u8,
    tape: Rc<Tape>,
    state: State,
}

impl Recording {
    pub fn new(n: u8) -> Self {
        Self { n, tape: Rc::default(), state: State::default() }
    }

    /// Adds packed events at the end.
    pub fn extend(&mut self, events: &[u16]) {
        let tape = Rc::make_mut(&mut self.tape);
        tape.events.extend(events);
        for &event in events {
            if tape.end.step.is_multiple_of(KEYFRAME_INTERVAL) {
                tape.keyframes.push(tape.end);
            }
            tape.end.apply(self.n, Event::unpack(event));
        }
    }

    pub fn step(&self) -> u64 {
        self.state.step as u64
    }

    pub fn whole(&self) -> (u64, Tally) {
        (self.tape.end.step as u64, self.tape.end.tally)
    }

    pub fn snapshot(&self) -> Snapshot {
        let State { step, queens, tally } = self.state;
        let event = step.checked_sub(1).map(|last| Event::unpack(self.tape.events[last]));
        Snapshot::new(step as u64, queens, tally, event, step == self.tape.end.step)
    }

    pub fn travel(&mut self, goal: Goal) -> Progress {
        match goal {
            Goal::Step(step) => self.go_to_first(&|state| state.step as u64 >= step),
            Goal::End => self.travel(Goal::Step(self.whole().0)),
            Goal::Solution(number) => self.go_to_first(&|state| state.tally.solutions >= number),
            Goal::DeadEndAfter(after) => match self.dead_end_after(after as usize) {
                Some(step) => self.travel(Goal::Step(step as u64)),
                None => Progress::NotFound,
            },
            _ => Progress::NotFound,
        }
    }

    /// `reached` must stay true once it is.
    fn go_to_first(&mut self, reached: &dyn Fn(&State) -> bool) -> Progress {
        let Tape { events, keyframes, end } = &*self.tape;
        if !reached(end) {
            return Progress::NotFound;
        }
        let earlier = &keyframes[..keyframes.partition_point(|state| !reached(state))];
        self.state = earlier.last().copied().unwrap_or_default();
        while !reached(&self.state) {
            self.state.apply(self.n, Event::unpack(events[self.state.step]));
        }
        Progress::Arrived
    }

    fn dead_end_after(&self, after: usize) -> Option<usize> {
        let mut last_placement = None;
        for (index, &event) in self.tape.events.iter().enumerate().skip(after) {
            match Event::unpack(event) {
                Event::Place(_) => last_placement = Some(index + 1),
                Event::Solution => last_placement = None,
                Event::Remove(_) if last_placement.is_some() => return last_placement,
                _ => {}
            }
        }
        None
    }
}
