//! Wrong solvers are never cleared, and a cause is named only when the log proves it.

use proptest::prelude::*;
use proptest::sample::select;
use queenstep::trace::{Doubt, FaultFact, MissFact, Verdict};
use queenstep::{Mistake, Options, Square};

use crate::models::{Solver, Stop, Test, Undo, solvers};
use crate::support::{are_peaceful, figure, seeded};
use crate::{accuses, check, log_of, without};

fn pairs(queens: &[Square], allowed: fn(Square, Square) -> bool) -> bool {
    queens.iter().enumerate().all(|(index, &new)| queens[..index].iter().all(|&old| allowed(old, new)))
}

fn abs_index(queens: &[Square]) -> bool {
    are_peaceful(queens) && pairs(queens, |old, new| old.row.abs_diff(old.col) != new.row.abs_diff(new.col))
}

const WRONG_TESTS: [fn(&[Square]) -> bool; 6] = [
    abs_index,
    |queens| queens.windows(2).all(are_peaceful),
    |queens| are_peaceful(&queens[1..]),
    |queens| pairs(queens, |old, new| old.row != new.row && old.col != new.col),
    |queens| pairs(queens, |old, new| old.row.abs_diff(new.row) != old.col.abs_diff(new.col)),
    |queens| {
        are_peaceful(queens)
            && pairs(queens, |old, new| old.row.abs_diff(new.row) + old.col.abs_diff(new.col) != 5)
    },
];

fn mistaken(n: u8, mistake: Mistake) -> String {
    log_of(&Options { mistake: Some(mistake), ..Options::new(n) })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_verdict_agrees_with_the_solvers_own_answers(solver in solvers(4..=6), is_safe in select(&WRONG_TESTS)) {
        // An unprinted last queen is taken to be on the safe square, wherever the solver put her.
        let undo = if solver.undo == Undo::LastQueenNotStored { Undo::Printed } else { solver.undo };
        let solver = Solver { is_safe, undo, stop: Stop::Never, ..solver };
        let (log, boards) = solver.run();
        let true_ones = boards.iter().filter(|board| are_peaceful(board)).count();
        let is_right = true_ones == boards.len() && true_ones as u64 == figure("solutions", solver.n());
        let report = check(&log, solver.n());
        prop_assert!(if is_right { !accuses(&report) } else { report.verdict != Verdict::Right }, "{}", report.message);
        if true_ones == boards.len() {
            prop_assert_eq!(&report.fault, &None);
        } else if solver.lines.is_sorted() {
            prop_assert_eq!(&report.verdict, &Verdict::Fault);
        }
        if accuses(&report) {
            prop_assert_eq!(report.solutions as usize, true_ones);
        }
    }
}

#[test]
fn the_classic_mistakes_are_named() {
    for (n, mistake) in (6..=8).flat_map(|n| Mistake::ALL.map(|mistake| (n, mistake))) {
        let whole = mistaken(n, mistake);
        for log in [without(&without(&whole, "reject"), "remove"), without(&whole, "reject"), whole] {
            let report = check(&log, n);
            assert!(accuses(&report), "{n} {mistake:?}: {}", report.message);
            assert_eq!(report.mistake, Some(mistake), "{n}");
        }
    }
}

#[test]
fn a_solver_that_finds_none_of_92_is_headed_as_missing_them() {
    for mistake in [Mistake::NoUndo, Mistake::AbsIndex] {
        let report = check(&without(&mistaken(8, mistake), "reject"), None);
        assert_eq!((report.verdict, report.solutions, report.missed), (Verdict::Misses, 0, 92));
    }
}

#[test]
fn a_mistake_is_named_by_columns_and_from_1_but_never_guessed() {
    let solver = Solver { by_columns: true, is_safe: abs_index, base: 1, ..Solver::textbook(8) };
    assert_eq!(check(&solver.log(), None).mistake, Some(Mistake::AbsIndex));
    assert_eq!(check(&Solver { test: Test::AfterPlacing, ..solver }.log(), None).mistake, None);
    for is_safe in WRONG_TESTS.into_iter().skip(1) {
        assert_eq!(check(&Solver { is_safe, ..Solver::textbook(6) }.log(), None).mistake, None);
    }
}

#[test]
fn a_missed_solution_points_at_where_it_was_passed_by() {
    let log = mistaken(8, Mistake::NoUndo);
    let missed = check(&log, 8).first_missed.unwrap();
    assert_eq!(missed.fact, MissFact::Rejected { square: Square::new(1, 4) });
    assert_eq!(log.lines().nth(missed.line as usize - 1), Some("reject 1 4"));
    assert!(missed.queens.iter().map(|queen| queen.col).eq([0, 4, 7, 5, 2, 6, 1, 3]));
}

#[test]
fn an_early_base_case_is_shown_by_a_board_that_no_queen_completes() {
    let fault = check(&mistaken(4, Mistake::EarlyBaseCase), 4).fault.unwrap();
    assert_eq!((fault.line, fault.fact), (13, FaultFact::Incomplete { queens: 3, empty: 3 }));
}

#[test]
fn other_ways_to_lack_solutions_are_told_apart() {
    let whole = Solver::textbook(6).log();
    let told = |log: &str| {
        let report = check(log, 6);
        (report.verdict, report.first_missed.map(|missed| missed.fact))
    };
    let up_to = |text| &whole[..whole.find(text).unwrap()];
    assert_eq!(told(up_to("remove 0 0")), (Verdict::Partial, Some(MissFact::CutShort)));
    assert_eq!(
        told(up_to("place 0 1")),
        (Verdict::Partial, Some(MissFact::NeverStarts { square: Square::new(0, 1) }))
    );
    assert!(matches!(
        told(&without(&whole, "solution")),
        (Verdict::Unclear { doubt: Doubt::NoClaims { .. } }, None)
    ));
    let abandoned = MissFact::Abandoned { queen: Square::new(1, 3), next: Square::new(2, 5) };
    assert_eq!(
        told(&Solver { squares: (0..5).collect(), ..Solver::textbook(6) }.log()),
        (Verdict::Misses, Some(abandoned))
    );
}

#[test]
fn an_endless_loop_is_found_wherever_the_log_is_cut() {
    let round = "place 1 2\nreject 2 0\nremove 1 2\nplace 1 3\nremove 1 3\n";
    let log = format!("place 0 0\n{}", round.repeat(30));
    assert_eq!(check(&log, 4).verdict, Verdict::Endless { line: 2, step: 2, length: 5, rounds: 30 });
    for cut in 0..round.len() {
        for part in [&log[..log.len() - cut], &log[cut..]] {
            assert!(matches!(check(part, 4).verdict, Verdict::Endless { length: 5, .. }), "{part}");
        }
    }
    assert!(matches!(check(&"place 0 0\n".repeat(100), None).verdict, Verdict::Endless { length: 1, .. }));
}

#[test]
fn a_crash_is_quoted_but_an_interruption_is_no_crash() {
    let python =
        "Traceback (most recent call last):\n  File \"q.py\", line 9, in place\n    print(\"solution\")\n";
    let crashes = [
        (python, "IndexError: list index out of range", ""),
        (
            "",
            "Exception in thread \"main\" java.lang.StackOverflowError",
            "\tat Solution.place(Solution.java:12)",
        ),
        ("", "RangeError: Maximum call stack size exceeded", "    at place (q.js:3:5)"),
        ("", "thread 'main' panicked at src/main.rs:4:5:", "index out of bounds"),
        ("", "Segmentation fault (core dumped)", ""),
    ];
    for (before, error, after) in crashes {
        let report = check(&format!("place 0 0\nplace 1 2\n{before}{error}\n{after}"), 4);
        let Verdict::Crash { crash } = report.verdict else { panic!("{error}: {}", report.message) };
        assert_eq!(
            (&crash.text[..], crash.line as usize, report.events),
            (error, 3 + before.lines().count(), 2)
        );
    }
    assert_eq!(check(&format!("place 0 0\n{python}KeyboardInterrupt"), 4).verdict, Verdict::Partial);
    assert_eq!(check(&format!("NameError: x\n{}", Solver::textbook(4).log()), 4).verdict, Verdict::Right);
}
