//! Searches and recordings as the views meet them.

use queenstep::source::{Moment, Recording, Source};
use queenstep::{Algorithm, By, Event, Goal, Mistake, Options, Progress, Search, Square, Timeline};

/// Every algorithm both ways, a pinned search, and every mistake, on boards 4 to 6 wide.
pub fn classroom() -> Vec<Options> {
    let mut all = Vec::new();
    for n in 4..=6 {
        let is_short = |options: &Options| n < 6 || options.algorithm != Algorithm::BruteForce;
        all.extend(super::variants().into_iter().map(|variant| Options { n, ..variant }).filter(is_short));
        all.extend(Mistake::ALL.map(|mistake| Options { mistake: Some(mistake), ..Options::new(n) }));
        all.push(Options { pins: vec![Square::new(2, 0)], ..Options::new(n) });
    }
    all
}

/// A measured search at a step.
pub fn search_at(options: &Options, step: u64) -> Source {
    let mut timeline = Timeline::new(options).unwrap();
    timeline.measure();
    timeline.seek(step).unwrap();
    Source::Search(timeline)
}

pub fn recording(n: u8, events: &[Event]) -> Source {
    let packed = events.iter().map(|event| event.pack()).collect();
    Source::Recording(Recording::new(n, By::Rows, Default::default(), packed))
}

/// The search's own events, as if they had come from a student's program.
pub fn recorded(options: &Options) -> Source {
    let by = options.by.unwrap_or(options.algorithm.traits().by);
    let events = Search::new(options).unwrap().map(Event::pack).collect();
    Source::Recording(Recording::new(options.n, by, options.pins.iter().copied().collect(), events))
}

pub fn go(source: &mut Source, goal: Goal) -> bool {
    loop {
        match source.travel(goal) {
            Progress::Travelling => {}
            outcome => return outcome == Progress::Arrived,
        }
    }
}

/// Visits about `most` steps, evenly spread from the first to the last.
pub fn each_step(mut source: Source, most: u64, mut visit: impl FnMut(&Source, &Moment)) {
    let last = source.whole().unwrap().0;
    for step in (0..last).step_by((last / most + 1) as usize).chain([last]) {
        assert!(go(&mut source, Goal::Step(step)));
        visit(&source, &source.moment());
    }
}

/// The name of the line that two different squares share, worked out apart from the crate.
pub fn shared_line(first: Square, second: Square) -> Option<&'static str> {
    let [down, across] =
        [(first.row, second.row), (first.col, second.col)].map(|(a, b)| i32::from(a) - i32::from(b));
    let lines = [
        (down == 0, "row"),
        (across == 0, "column"),
        (down == across, "falling"),
        (down == -across, "rising"),
    ];
    lines.into_iter().find(|&(shared, _)| shared && first != second).map(|(_, name)| name)
}
