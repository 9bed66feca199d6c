//! What the searches that look ahead say of their domains is true of the board.

mod support;

use proptest::prelude::*;
use queenstep::{Algorithm, By, Domains, Event, Options, Reason, Search, Square};
use support::*;

fn squares_of(options: &Options, domains: &Domains, line: u8) -> Vec<Square> {
    let left = (0..options.n).filter(|index| domains.masks[usize::from(line)] >> index & 1 == 1);
    let by_columns = options.by == Some(By::Columns);
    left.map(|index| if by_columns { Square::new(index, line) } else { Square::new(line, index) }).collect()
}

fn all_squares(options: &Options, domains: &Domains) -> Vec<Square> {
    (0..options.n).flat_map(|line| squares_of(options, domains, line)).collect()
}

#[test]
fn only_searches_that_look_ahead_have_domains() {
    for algorithm in Algorithm::ALL {
        let search = Search::new(&Options { algorithm, ..Options::new(4) }).unwrap();
        let whole = Domains { masks: vec![0b1111; 4], pruned: Vec::new() };
        assert_eq!(search.domains(), algorithm.traits().looks_ahead.then_some(whole));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_pruned_square_has_a_true_reason(
        options in small(variants().into_iter().filter(|variant| variant.algorithm.traits().looks_ahead).collect())
    ) {
        let mut search = Search::new(&options).unwrap();
        let mut before = search.domains().unwrap();
        while let Some(event) = search.next().filter(|_| search.step() < 400) {
            let after = search.domains().unwrap();
            let left = all_squares(&options, &after);
            prop_assert!(left.iter().all(|&square| search.queens().attacking(square).is_empty()));
            if let Event::Place(queen) = event {
                let same_line = |square: &Square| match options.by {
                    Some(By::Columns) => square.col == queen.col,
                    _ => square.row == queen.row,
                };
                let mut gone = all_squares(&options, &before);
                prop_assert!(gone.contains(&queen) && left.iter().all(|square| gone.contains(square)));
                gone.retain(|square| !left.contains(square) && !same_line(square));
                prop_assert_eq!(after.pruned.iter().map(|pruned| pruned.square).collect::<Vec<_>>(), gone);
                for pruned in &after.pruned {
                    prop_assert_eq!(pruned.reason == Reason::Attacked, queen.attacks(pruned.square));
                    prop_assert_eq!(pruned.reason == Reason::NoSupport, pruned.line.is_some());
                    let supports = pruned.line.map_or(Vec::new(), |line| squares_of(&options, &after, line));
                    prop_assert!(supports.iter().all(|support| support.attacks(pruned.square)));
                }
                let empty = after.masks.iter().filter(|&&mask| mask == 0).count();
                prop_assert_eq!(search.at_dead_end(), empty > search.queens().len());
            } else {
                prop_assert!(after.pruned.is_empty());
            }
            before = after;
        }
    }
}
