//! A search's state, as views want it.

use super::{Level, Moment, Snapshot};
use crate::board::{Marks, Square, Squares, has, whole_line};
use crate::{Event, Mistake, Search};

pub fn snapshot(search: &Search) -> Snapshot {
    let snapshot =
        Snapshot::new(search.step(), search.queens(), search.tally(), search.last_event(), search.is_done());
    Snapshot { gave_up: search.gave_up(), ..snapshot }
}

pub fn moment(search: &Search) -> Moment {
    let rules = &search.rules;
    let mut moment = Moment::of_board(rules.n, snapshot(search), false);
    let queens = moment.snapshot.queens;
    moment.by_columns = rules.by_columns();
    moment.pins = rules.pins;
    if rules.traits.local {
        return moment;
    }
    moment.dead_end = search.at_dead_end();
    for frame in search.stack().iter() {
        let node = &frame.node;
        let line = node.verdict.is_none().then_some(node.line);
        moment.levels.push(Level {
            line,
            visited: node.visited,
            accepted: node.accepted,
            pending: frame.pending,
        });
    }

    let node = &search.current().node;
    let Marks { cols, falling, rising, .. } = node.marks;
    let none = Marks::default();
    for marks in [Marks { cols, ..none }, Marks { falling, ..none }, Marks { rising, ..none }] {
        moment.masks.push(!marks.open(node.line) & whole_line(rules.n));
    }

    let marked = if rules.mistake == Some(Mistake::NoUndo) { ever_placed(search) } else { queens };
    moment.stale = marked.filter(&|square| !queens.contains(square));
    match search.last_event() {
        Some(Event::Reject(square)) if rules.mistake.is_some() => {
            moment.blockers =
                marked.filter(&|queen| !has(rules.passing(none.with(queen), square.row), square.col));
        }
        Some(Event::Place(square) | Event::Reject(square)) if rules.by_columns() => {
            moment.sightlines = sightlines(rules.n, &queens, square);
        }
        Some(Event::Remove(square)) => {
            let callee = rules.child(node, rules.orient(square).col);
            moment.exhausted = callee.verdict.is_none().then_some(callee.line);
        }
        _ => {}
    }
    moment
}

/// Replays from the start, which is short: without undo a search places at most n queens.
fn ever_placed(search: &Search) -> Squares {
    let mut replay = Search::start(search.rules.clone());
    let mut placed = Squares::default();
    while replay.step() < search.step() {
        if let Some(Event::Place(square)) = replay.next() {
            placed.insert(square);
        }
    }
    placed
}

fn sightlines(n: u8, queens: &Squares, from: Square) -> Vec<Vec<Square>> {
    let mut lines = Vec::new();
    for slope in [0, -1, 1] {
        let mut line = Vec::new();
        for distance in 1..=from.col {
            let row = from.row.wrapping_add_signed(slope * distance as i8);
            if row >= n || line.last().is_some_and(|&last| queens.contains(last)) {
                break;
            }
            line.push(Square::new(row, from.col - distance));
        }
        let found = line.last().is_some_and(|&last| queens.contains(last));
        lines.push(line);
        if found {
            break;
        }
    }
    lines
}
