//! Counting, against published figures and against listing the solutions.

mod support;

use proptest::prelude::*;
use queenstep::{Algorithm, Counts, Error, Mistake, Options, Search, Square, count};
use support::*;

fn by_stepping(options: &Options) -> Counts {
    let mut search = Search::new(&Options { algorithm: Algorithm::Bitmask, ..options.clone() }).unwrap();
    search.by_ref().for_each(drop);
    Counts { total: search.tally().solutions, unique: None }
}

#[test]
fn totals_and_unique_counts_are_the_published_ones() {
    for n in 1..=17 {
        let expected = Counts { total: figure("solutions", n), unique: Some(figure("unique", n)) };
        assert_eq!(count(&Options::new(n)), Ok(expected), "n = {n}");
    }
}

#[test]
fn naucks_puzzle_has_two_solutions() {
    let puzzle = &published()["nauck1850"];
    assert_eq!(count(&options_from(puzzle)).unwrap().total, puzzle["solutions"]);
}

#[test]
fn symmetric_pins_are_counted_right() {
    let centre = vec![(6, 6)];
    let on_an_axis = vec![(2, 6)];
    let on_a_diagonal = vec![(1, 1)];
    let half_turn = vec![(0, 3), (13, 10)];
    let quarter_turn = vec![(0, 3), (3, 15), (15, 12), (12, 0)];
    for (n, pins) in
        [(13, centre), (13, on_an_axis), (13, on_a_diagonal), (14, half_turn), (16, quarter_turn)]
    {
        let pins = pins.into_iter().map(|(row, col)| Square::new(row, col)).collect();
        let options = Options { pins, ..Options::new(n) };
        assert_eq!(count(&options), Ok(by_stepping(&options)), "{options:?}");
    }
}

#[test]
fn a_wide_board_with_scattered_free_columns_is_counted_right() {
    let pins = [
        (4, 15),
        (6, 9),
        (8, 20),
        (10, 14),
        (12, 11),
        (13, 22),
        (15, 17),
        (16, 10),
        (17, 5),
        (19, 13),
        (21, 16),
    ];
    let options = Options { pins: pinned(28, 18, &pins), ..Options::new(28) };
    let counts = count(&options).unwrap();
    assert!(options.pins.len() == 10 && counts.total > 0);
    assert_eq!(counts.total, queenstep::solutions(&options).unwrap().count() as u64);
}

#[test]
fn too_many_rows_and_mistakes_are_refused() {
    assert_eq!(count(&Options::new(21)), Err(Error::CountSize(21)));
    let mistaken = Options { mistake: Some(Mistake::AbsIndex), ..Options::new(8) };
    assert_eq!(count(&mistaken), Err(Error::CountMistake(Mistake::AbsIndex)));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn pinned_counts_match_stepping(n in 14..=32_u8, candidates in prop::collection::vec(any::<(u8, u8)>(), 3000)) {
        let options = Options { pins: pinned(n, 12 + n / 8, &candidates), ..Options::new(n) };
        prop_assert_eq!(count(&options), Ok(by_stepping(&options)));
    }
}
