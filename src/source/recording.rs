//! Events that came from outside, made seekable by keeping the board at intervals.

use std::cell::OnceCell;
use std::rc::Rc;

use super::tree::Walk;
use super::{Level, Moment, Snapshot};
use crate::board::Squares;
use crate::{By, Event, Goal, Progress, Tally};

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

struct Tape {
    events: Vec<u16>,
    /// Never empty: the first is the state at step 0.
    keyframes: Vec<State>,
    end: State,
    walk: OnceCell<Option<Rc<Walk>>>,
}

#[derive(Clone)]
pub struct Recording {
    n: u8,
    by: By,
    tape: Rc<Tape>,
    state: State,
}

impl Recording {
    /// At step 0, with only the pins standing. The events are packed, and their squares on the board.
    pub fn new(n: u8, by: By, pins: Squares, events: Vec<u16>) -> Self {
        let state = State { queens: pins, ..State::default() };
        let (mut keyframes, mut end) = (vec![state], state);
        for &event in &events {
            end.apply(n, Event::unpack(event));
            if end.step.is_multiple_of(KEYFRAME_INTERVAL) {
                keyframes.push(end);
            }
        }
        Self { n, by, tape: Rc::new(Tape { events, keyframes, end, walk: OnceCell::new() }), state }
    }

    pub(super) fn pins(&self) -> Squares {
        self.tape.keyframes[0].queens
    }

    /// Its tree, if queens always come off in the reverse of the order in which they went on.
    pub(super) fn walk(&self) -> Option<&Rc<Walk>> {
        let mut events = self.tape.events.iter().map(|&event| Event::unpack(event));
        let walk = || Walk::new(self.n, self.by, self.pins(), &mut events, 0..usize::MAX).map(Rc::new);
        self.tape.walk.get_or_init(walk).as_ref()
    }

    pub fn moment(&self) -> Moment {
        let mut moment = Moment::of_board(self.n, self.snapshot(), true);
        moment.by_columns = self.by == By::Columns;
        moment.pins = self.pins();
        if let Some(walk) = self.walk() {
            let path = walk.path(self.step());
            moment.levels = path.iter().map(|&visit| self.level(walk, visit)).collect();
            let is_new = matches!(moment.event(), Some(Event::Place(_)));
            moment.dead_end = is_new && path.last().is_some_and(|&visit| walk.is_dead_end(visit));
        }
        moment
    }

    /// Reads one call's own events, leaping over those of the calls it makes.
    fn level(&self, walk: &Walk, visit: usize) -> Level {
        let mut level = Level { line: walk.line(visit), ..Level::default() };
        let (mut at, mut children) = (walk.visits[visit].entered as usize, walk.children(visit));
        while let Some(event) = self.tape.events.get(at).map(|&event| Event::unpack(event)) {
            let oriented = event.square().map(|square| walk.orient(square));
            let bit =
                oriented.filter(|square| Some(square.row) == level.line).map_or(0, |square| 1 << square.col);
            if matches!(event, Event::Remove(_)) {
                break;
            }
            level.visited |= bit;
            level.pending |= if at < self.state.step { 0 } else { bit };
            at += 1;
            if let Some(child) = matches!(event, Event::Place(_)).then(|| children.next()).flatten() {
                level.accepted |= bit;
                at = walk.visits[child].left as usize;
            }
        }
        level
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
        let Tape { events, keyframes, end, .. } = &*self.tape;
        if !reached(end) {
            return Progress::NotFound;
        }
        let earlier = &keyframes[..keyframes.partition_point(|state| !reached(state))];
        self.state = *earlier.last().unwrap_or(&keyframes[0]);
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
