//! Local search: it solves what it should, ends honestly, and keeps its streams.

mod support;

use proptest::prelude::*;
use queenstep::{Algorithm, By, Error, Event, Options, Search, Square, count, solutions};
use support::*;

fn local(n: u8, seed: u32) -> Options {
    Options { algorithm: Algorithm::MinConflicts, seed: Some(seed), ..Options::new(n) }
}

#[test]
fn it_solves_4_to_32_queens_from_a_hundred_seeds() {
    for (n, seed) in (4..=32).flat_map(|n| (0..99).chain([u32::MAX]).map(move |seed| (n, seed))) {
        let mut search = Search::new(&local(n, seed)).unwrap();
        assert_eq!(search.by_ref().last(), Some(Event::Solution), "n = {n}, seed = {seed}");
        let queens: Vec<Square> = search.queens().iter().collect();
        assert!(queens.len() == usize::from(n) && are_peaceful(&queens) && !search.gave_up());
    }
}

#[test]
fn with_no_solution_it_gives_up_and_says_so() {
    for options in [local(2, 1), local(3, 1), Options { pins: hopeless_pins(), ..local(32, 1) }] {
        let mut search = Search::new(&options).unwrap();
        while !search.is_done() {
            assert!(!search.gave_up() && search.next() != Some(Event::Solution));
        }
        assert!(search.gave_up() && search.step() <= 100_000);
        assert_eq!(search.queens(), options.pins.iter().copied().collect());
        search.back();
        assert!(!search.gave_up());
    }
}

#[test]
fn the_default_seed_is_1() {
    let unseeded = Options { seed: None, ..local(8, 0) };
    assert!(Search::new(&unseeded).unwrap().eq(Search::new(&local(8, 1)).unwrap()));
}

#[test]
fn it_counts_but_does_not_list() {
    assert_eq!(count(&local(8, 1)).unwrap().total, 92);
    assert_eq!(solutions(&local(8, 1)).unwrap_err(), Error::ListLocal(Algorithm::MinConflicts));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn conflicts_count_the_attackers_on_the_line_in_hand(
        options in small(variants().into_iter().filter(|variant| variant.algorithm.traits().local).collect())
    ) {
        let mut search = Search::new(&options).unwrap();
        prop_assert_eq!(search.conflicts(), None);
        let turn = |square: Square| if options.by == Some(By::Columns) { Square::new(square.col, square.row) } else { square };
        while let Some(event) = search.next().filter(|_| search.step() < 300) {
            let Some(square) = event.square().map(turn) else { continue };
            let others: Vec<Square> = search.queens().iter().map(turn).filter(|queen| queen.row != square.row).collect();
            let attackers = |index| others.iter().filter(|queen| queen.attacks(Square::new(square.row, index))).count() as u8;
            let conflicts = search.conflicts().unwrap();
            prop_assert_eq!((conflicts.line, conflicts.counts), (square.row, (0..options.n).map(attackers).collect()));
        }
    }
}
