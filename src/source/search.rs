//! A search's state, as views want it.

use super::{Attack, Direction, Level, Misjudged, MisjudgedKind, Moment, Snapshot};
use crate::board::{Marks, Square, Squares, has};
use crate::{Algorithm, Event, Mistake, Search};

pub fn snapshot(search: &Search) -> Snapshot {
    let snapshot =
        Snapshot::new(search.step(), search.queens(), search.tally(), search.last_event(), search.is_done());
    Snapshot { gave_up: search.gave_up(), ..snapshot }
}

pub fn moment(search: &Search) -> Moment {
    let rules = &search.rules;
    let mut moment = Moment::of_board(rules.n, snapshot(search), rules.traits.local);
    moment.by_columns = rules.by_columns();
    moment.pins = rules.pins;
    moment.conflicts = search.conflicts();
    if !rules.traits.local {
        add_stack(&mut moment, search);
    }
    if let Some(mistake) = rules.mistake {
        add_mistake(&mut moment, search, mistake);
    }
    (moment.domains, moment.pruned) = search.domains().map(|domains| (domains.masks, domains.pruned)).unzip();
    moment
}

fn add_stack(moment: &mut Moment, search: &Search) {
    let rules = &search.rules;
    moment.dead_end = search.at_dead_end();
    for frame in search.stack() {
        let (node, pending) = (&frame.node, frame.pending);
        let line = node.verdict.is_none().then_some(node.line);
        moment.levels.push(Level { line, visited: node.visited, accepted: node.accepted, pending });
    }
    match moment.event() {
        Some(Event::Place(square) | Event::Reject(square)) if rules.algorithm == Algorithm::Scan => {
            moment.sightlines = sightlines(search, &moment.snapshot.queens, square);
        }
        Some(Event::Remove(square)) => {
            let callee = rules.child(&search.current().node, rules.orient(square).col);
            moment.exhausted = callee.verdict.is_none().then_some(callee.line);
        }
        _ => {}
    }
}

/// Where a buggy test and the truth part: an attack that it let through, or a safe square that it refused.
fn add_mistake(moment: &mut Moment, search: &Search, mistake: Mistake) {
    let queens = moment.snapshot.queens;
    let (kind, marked) = match mistake {
        Mistake::NoUndo => (MisjudgedKind::Stale, ever_placed(search)),
        _ => (MisjudgedKind::Mirrored, queens),
    };
    moment.stale = marked.filter(&|square| !queens.contains(square));
    match moment.event() {
        Some(Event::Place(square)) => moment.attacks = Attack::on(&queens, square),
        Some(Event::Reject(square)) if moment.attacks.is_empty() => {
            let passing = |queen| search.rules.passing(Marks::default().with(queen), square.row);
            let culprits = marked.iter().filter(|&queen| !has(passing(queen), square.col));
            // The program stops at the first line that it finds marked: straight, then falling, then rising.
            let culprit = culprits.min_by_key(|&queen| Direction::between(queen, square).map(|it| it as u8));
            moment.misjudged = culprit.map(|queen| Misjudged { kind, queen });
        }
        _ => {}
    }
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

/// Back from a square: straight, then toward the start of the lines, then toward their end.
fn sightlines(search: &Search, queens: &Squares, from: Square) -> Vec<Vec<Square>> {
    let (rules, mut lines) = (&search.rules, Vec::new());
    let Square { row: line, col: index } = rules.orient(from);
    for slope in [0, -1, 1] {
        let mut read = Vec::new();
        let mut found = false;
        for distance in 1..=line {
            let along = index.wrapping_add_signed(slope * distance as i8);
            if along >= rules.n || found {
                break;
            }
            let square = rules.orient(Square::new(line - distance, along));
            found = queens.contains(square);
            read.push(square);
        }
        lines.push(read);
        if found {
            break;
        }
    }
    lines
}
