//! Attempts to get a correct solver accused.

use proptest::prelude::*;
use proptest::sample::Index;
use queenstep::trace::{Allowance, Doubt, Sizing, Verdict, check_trace};
use queenstep::{Algorithm, By, Options, Square};

use crate::models::{Solver, Stop, Test, Undo, solvers};
use crate::support::{are_peaceful, figure, seeded};
use crate::{accuses, check, log_of, without};

/// A refusal accuses nobody.
fn assert_unaccused(log: &str, n: u8) -> Result<(), TestCaseError> {
    for n in [Some(n), None] {
        if let Ok(report) = check_trace(log, n, None) {
            let start: String = log.replace('\n', "|").chars().take(600).collect();
            prop_assert!(
                !accuses(&report),
                "{:?} {:?} {:?} n={n:?} {start}",
                report.message,
                report.fault,
                report.first_missed.map(|m| m.message)
            );
        }
    }
    Ok(())
}

fn part(log: &str, from: Option<Index>, to: Option<Index>) -> String {
    let lines: Vec<&str> = log.split_inclusive('\n').collect();
    let lines = &lines[from.map_or(0, |from| from.index(lines.len()))..];
    lines[..to.map_or(lines.len(), |to| to.index(lines.len()) + 1)].concat()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_whole_log_is_called_right(solver in solvers(4..=7)) {
        let (n, log) = (solver.n(), solver.log());
        // One board that lacks its last queen may be a whole board of a smaller size.
        if !solver.goes_straight() || solver.undo == Undo::LastQueenNotStored && solver.stop != Stop::Never {
            return assert_unaccused(&log, n);
        }
        let total = figure("solutions", n) as u32;
        let found = if solver.stop == Stop::Never { total } else { total.min(1) };
        let report = check(&log, n);
        let verdict = if found == total { Verdict::Right } else { Verdict::FirstOnly };
        prop_assert_eq!((&report.verdict, report.solutions, report.base), (&verdict, found, solver.base));
        let inferred = check(&log, None);
        prop_assert_eq!((inferred.verdict, inferred.n, inferred.sizing), (verdict, n, Sizing::Shown));
    }

    #[test]
    fn no_part_of_a_log_is_accused(solver in solvers(1..=7), from in any::<Option<Index>>(), to in any::<Option<Index>>()) {
        assert_unaccused(&part(&solver.log(), from, to), solver.n())?;
    }

    #[test]
    fn a_search_with_a_list_of_boards_is_not_accused(
        solver in solvers(1..=7),
        breadth_first in any::<bool>(),
        from in any::<Option<Index>>(),
        to in any::<Option<Index>>(),
    ) {
        assert_unaccused(&part(&solver.log_with_list(breadth_first), from, to), solver.n())?;
    }
}

#[test]
fn the_smallest_boards_are_called_right() {
    for n in 1..=3 {
        let report = check(&Solver::textbook(n).log(), None);
        assert_eq!((report.verdict, report.n), (Verdict::Right, n));
    }
}

#[test]
fn a_beginning_may_be_lost_at_any_line() {
    for undo in [Undo::Printed, Undo::Never, Undo::EverySquare] {
        let log = Solver { undo, ..Solver::textbook(6) }.log();
        for (at, _) in log.match_indices('\n') {
            assert_unaccused(&log[at..], 6).unwrap();
        }
    }
}

#[test]
fn scraps_that_look_like_the_start_of_a_wrong_search_are_not_accused() {
    let sweeps = |row, times| (1..=6).map(|col| format!("+{row} {col},")).collect::<String>().repeat(times);
    let scraps = [
        (&*format!("+1 6,{}{}", sweeps(2, 6), sweeps(3, 20)), Some(6)),
        ("+2 1,x1 2,x2 2,x3 2,+4 2,+1 3,solution,x2 3,x3 3,x4 3,x3 1,+4 1,x1 2,+2 2,x1 3,x2 3", Some(4)),
        ("+0 0,-0 0,+1 0,-1 0,+2 0,-2 0,+3 0,-3 0", None),
        ("+4 3,+5 3,+6 5,solution", Some(7)),
        ("+6 5,+5 3,+4 6,solution", None),
        ("+1 3,+2 1,solution", None),
        ("+5 1,+4 4,+3 2,solution", Some(5)),
        ("+4 0,+1 1,+0 0,+1 0,+2 0,+3 0", Some(5)),
        ("+1 2,+2 4,-2 4,-1 2", Some(4)),
        ("+4 4,+3 3,+1 3,+4 3,+2 3,+2 4,+3 3,+1 3,+4 3,solution", Some(4)),
        ("+3 1,-2 3,-2 2,+2 4,-1 3,+1 2,-0 3,-0 2,-0 4,-0 1,+0 0,solution", None),
    ];
    for (scrap, n) in scraps {
        let log =
            scrap.replace('+', "place ").replace('-', "remove ").replace('x', "reject ").replace(',', "\n");
        assert!(!accuses(&check(&log, n)), "{scrap}");
    }
}

#[test]
fn every_algorithm_passes_with_or_without_its_removals() {
    for (algorithm, by) in Algorithm::ALL.into_iter().flat_map(|algorithm| By::ALL.map(|by| (algorithm, by)))
    {
        let log = log_of(&Options { algorithm, by: Some(by), ..Options::new(6) });
        let verdict = if algorithm.traits().local { Verdict::FirstOnly } else { Verdict::Right };
        let report = check(&log, None);
        assert_eq!((&report.verdict, report.skipped), (&verdict, 0), "{algorithm:?} {by:?}");
        assert_eq!((report.events as usize, report.allowances), (log.lines().count(), vec![]));
        let report = check(&without(&log, "remove"), 6);
        assert_eq!(
            (report.verdict, report.allowances),
            (verdict, vec![Allowance::ImpliedRemovals]),
            "{algorithm:?} {by:?}"
        );
        for (at, _) in log.match_indices('\n').step_by(log.len() / 400 + 1) {
            assert_unaccused(&log[at..], 6).unwrap();
            assert_unaccused(&log[..at], 6).unwrap();
        }
    }
}

#[test]
fn half_a_search_that_relies_on_symmetry_is_called_that() {
    let log = Solver::textbook(8).log();
    let half = &log[..log.find("place 0 4").unwrap()];
    for log in [half, &half.replace("solution", "solution\nsolution")] {
        assert_eq!(check(log, None).verdict, Verdict::Half);
    }
}

#[test]
fn a_solver_may_step_past_the_edge_to_find_it() {
    let is_safe = |queens: &[Square]| are_peaceful(queens) && queens.iter().all(|queen| queen.col < 6);
    for undo in [Undo::Printed, Undo::Never] {
        let solver = Solver {
            squares: (0..=6).collect(),
            test: Test::AfterPlacing,
            undo,
            is_safe,
            ..Solver::textbook(6)
        };
        for n in [Some(6), None] {
            assert_eq!(check(&solver.log(), n).verdict, Verdict::Right);
        }
    }
}

#[test]
fn a_log_of_another_size_is_not_held_against_the_solver() {
    for (solved, given, base) in [(4, 8, 0), (7, 8, 0), (6, 5, 0), (8, 4, 0), (4, 8, 1), (5, 4, 1)] {
        let report = check(&Solver { base, ..Solver::textbook(solved) }.log(), given);
        assert_eq!(
            (report.verdict, report.fault),
            (Verdict::Unclear { doubt: Doubt::OtherSize { n: solved } }, None)
        );
    }
}

#[test]
fn several_sizes_in_one_log_are_not_accused() {
    for sizes in [1..=6, 4..=6, 5..=6] {
        assert_unaccused(&sizes.map(|n| Solver::textbook(n).log()).collect::<String>(), 6).unwrap();
    }
}

#[test]
fn rows_from_0_with_columns_from_1_are_not_accused() {
    let shift = |line: &str| match line.rsplit_once(' ') {
        Some((start, col)) => format!("{start} {}\n", col.parse::<u8>().unwrap() + 1),
        None => format!("{line}\n"),
    };
    let log: String = Solver::textbook(6).log().lines().map(shift).collect();
    for n in [Some(6), None] {
        assert_eq!(check(&log, n).verdict, Verdict::Unclear { doubt: Doubt::MixedNumbering });
    }
}
