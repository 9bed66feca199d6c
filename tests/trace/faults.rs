//! Each fault has its line, its step and its facts.

use queenstep::Square;
use queenstep::trace::{Doubt, FaultFact, Verdict, check_trace};

use crate::{ONE_OF_FOUR, check};

#[track_caller]
fn assert_fault(log: &str, line: u32, fact: FaultFact, words: &str) {
    let report = check(log, 4);
    let fault = report.fault.expect(&report.message);
    assert_eq!((report.verdict, fault.line, fault.fact), (Verdict::Fault, line, fact));
    assert!(fault.message.contains(words), "{}", fault.message);
}

#[test]
fn a_removal_from_an_empty_square() {
    let no_queen = |row, col| FaultFact::NoQueen { square: Square::new(row, col) };
    assert_fault(
        "place 0 1\nplace 1 3\n\nhello\nremove 0 2",
        5,
        no_queen(0, 2),
        "(0, 2), but there is no queen",
    );
    assert_fault("place 1 2\nplace 2 4\nremove 2 4\nremove 2 4", 4, no_queen(1, 3), "(2, 4)");
}

#[test]
fn a_repeat_counts_once() {
    let log = format!("{ONE_OF_FOUR}remove 3 2\nplace 3 2\nsolution");
    assert_fault(&log, 8, FaultFact::Repeat { first_line: 5 }, "repeat of the one on line 5");
    assert_eq!((check(&log, 4).solutions, check(&log, 4).claims), (1, 2));
}

#[test]
fn an_attack_points_at_the_first_attacked_queen() {
    let (queen, attacker) = (Square::new(2, 0), Square::new(0, 0));
    let fact = FaultFact::Attack { queen, attacker, attacker_line: 1, claim_line: 5 };
    let log = "place 0 0\nplace 1 2\nplace 2 0\nplace 3 2\nsolution";
    assert_fault(log, 3, fact, "(2, 0) is attacked by the queen on (0, 0) from line 1");
}

#[test]
fn an_incomplete_solution() {
    let fact = FaultFact::Incomplete { queens: 2, empty: 2 };
    assert_fault("place 0 1\nplace 1 3\nsolution", 3, fact, "2 of 4 queens, and row 2 is empty");
    assert_fault("place 1 0\nplace 3 1\nsolution", 3, fact, "column 2 is empty");
}

#[test]
fn a_queen_off_the_board_but_not_a_rejection_there() {
    for log in ["place 0 -1", "place 0 4294967297", "place 0 4"] {
        assert_fault(log, 1, FaultFact::OffBoard, "off the 4×4 board");
    }
    assert_eq!(check(&format!("reject 0 4\n{ONE_OF_FOUR}"), None).verdict, Verdict::FirstOnly);
    assert_eq!(check_trace(ONE_OF_FOUR, 4, Some(1)).unwrap().fault.unwrap().line, 1);
}

#[test]
fn no_fault_rests_on_a_line_that_was_not_read() {
    let report = check("place 0 1\nplace 1\nplace 2 0\nplace 3 2\nremove 1 3", 4);
    assert_eq!(
        (report.verdict, report.fault),
        (Verdict::Unclear { doubt: Doubt::Unreadable { line: 2 } }, None)
    );
}

#[test]
fn lines_and_steps_are_counted_across_long_gaps() {
    let fault = check(&format!("place 0 0\nplace 1 2{}remove 1 1", "\r\n".repeat(70_000)), 4).fault.unwrap();
    assert_eq!((fault.line, fault.step), (70_002, 3));
}
