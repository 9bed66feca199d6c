//! The log checker: correct solvers go unaccused, bugs are named, and no text breaks it.
#![cfg(feature = "page")]

mod support;

use proptest::prelude::*;
use queenstep::trace::{MAX_LOG_BYTES, Reader, Report, TraceError, check_trace};
use queenstep::{Algorithm, Event, Mistake, Options, Search, Square};
use support::{are_peaceful, figure, seeded};

const ONE_OF_FOUR: &str = "place 0 1\nplace 1 3\nplace 2 0\nplace 3 2\nsolution\n";

fn log_of(options: &Options) -> String {
    Search::new(options).unwrap().map(|event| format!("{event}\n")).collect()
}

fn mistaken(n: u8, mistake: Mistake) -> String {
    log_of(&Options { mistake: Some(mistake), ..Options::new(n) })
}

fn without(log: &str, word: &str) -> String {
    log.split_inclusive('\n').filter(|line| !line.starts_with(word)).collect()
}

fn check(log: &str, n: u8) -> Report {
    check_trace(log, n, None).unwrap()
}

#[track_caller]
fn assert_fault(log: &str, n: u8, line: u32, words: &str) {
    let fault = check(log, n).fault.unwrap();
    assert!(fault.line == line && fault.message.contains(words), "{fault:?}");
}

/// Gives the line where the search passed the solution by.
#[track_caller]
fn assert_missed(log: &str, n: u8, words: &str) -> u32 {
    let report = check(log, n);
    assert_eq!(report.fault, None);
    let missed = report.first_missed.unwrap();
    assert!(missed.queens.is_solution(n) && missed.message.contains(words), "n={n}: {missed:?}");
    missed.line
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Test {
    BeforePlacing,
    AfterPlacing,
    /// Prints `reject` in place of `remove` for a queen that fails.
    AfterPlacingWithoutRemove,
    FullBoards,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stop {
    Never,
    QueensStanding,
    Unwinding,
}

/// A backtracking solver as a student might write it, sharing nothing with the crate's.
#[derive(Clone, Debug)]
struct Solver {
    lines: Vec<u8>,
    squares: Vec<u8>,
    by_columns: bool,
    test: Test,
    prints_rejects: bool,
    stop: Stop,
    base: u8,
    is_safe: fn(&[Square]) -> bool,
}

impl Solver {
    fn textbook(n: u8) -> Self {
        Self {
            lines: (0..n).collect(),
            squares: (0..n).collect(),
            by_columns: false,
            test: Test::BeforePlacing,
            prints_rejects: false,
            stop: Stop::Never,
            base: 0,
            is_safe: are_peaceful,
        }
    }

    fn log(&self) -> String {
        let mut log = String::new();
        self.solve(&mut Vec::new(), &mut log);
        log
    }

    /// Returns whether to stop.
    fn solve(&self, queens: &mut Vec<Square>, log: &mut String) -> bool {
        let Some(&line) = self.lines.get(queens.len()) else {
            let solved = (self.is_safe)(queens);
            *log += if solved { "solution\n" } else { "" };
            return solved && self.stop != Stop::Never;
        };
        for &index in &self.squares {
            let (row, col) = if self.by_columns { (index, line) } else { (line, index) };
            let say = |word| format!("{word} {} {}\n", row + self.base, col + self.base);
            queens.push(Square::new(row, col));
            let passes = self.test == Test::FullBoards || (self.is_safe)(queens);
            let placed = passes || self.test != Test::BeforePlacing;
            let only_rejects = !passes && self.test == Test::AfterPlacingWithoutRemove;
            if placed {
                *log += &say("place");
            }
            if only_rejects || !passes && self.prints_rejects {
                *log += &say("reject");
            }
            let stops = passes && self.solve(queens, log);
            if placed && !only_rejects && !(stops && self.stop == Stop::QueensStanding) {
                *log += &say("remove");
            }
            queens.pop();
            if stops {
                return true;
            }
        }
        false
    }
}

fn correct_solvers() -> impl Strategy<Value = Solver> {
    let tests = [Test::BeforePlacing, Test::AfterPlacing, Test::AfterPlacingWithoutRemove, Test::FullBoards];
    let stops = [Stop::Never, Stop::QueensStanding, Stop::Unwinding];
    (1..=7_u8, prop::sample::select(tests.to_vec())).prop_flat_map(move |(n, test)| {
        let n = if test == Test::FullBoards { n.min(5) } else { n };
        let ascending = || Just((0..n).collect::<Vec<_>>());
        let order = || prop_oneof![ascending(), ascending().prop_shuffle()];
        (order(), order(), any::<[bool; 2]>(), prop::sample::select(stops.to_vec()), 0..=1_u8).prop_map(
            move |(lines, squares, [by_columns, prints_rejects], stop, base)| Solver {
                lines,
                squares,
                by_columns,
                test,
                prints_rejects,
                stop,
                base,
                is_safe: are_peaceful,
            },
        )
    })
}

/// Events on and around a small board, among scraps of events and any text at all.
fn wild_logs() -> impl Strategy<Value = String> {
    let word = || prop::sample::select(vec!["place", "remove", "reject", "solution", "invalid", "row", ": "]);
    let piece = prop_oneof![
        12 => (word(), -1..6, 0..5).prop_map(|(word, row, col)| format!("{word} {row} {col}\n")),
        2 => word().prop_map(|word| format!("{word}\n")),
        1 => word().prop_map(String::from),
        1 => any::<i64>().prop_map(|number| format!(" {number}")),
        1 => any::<String>(),
        1 => Just("\r".into()),
    ];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

fn check_in_pieces(log: &str, n: u8, base: Option<u8>, size: usize) -> Result<Report, TraceError> {
    let mut reader = Reader::new(n, base)?;
    log.as_bytes().chunks(size).try_for_each(|piece| reader.feed(piece))?;
    let mut review = reader.finish()?;
    loop {
        if let Some(report) = review.work(&mut |_| ())? {
            return Ok(report);
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_correct_solver_is_never_accused(solver in correct_solvers()) {
        let n = solver.lines.len() as u8;
        let report = check(&solver.log(), n);
        let total = figure("solutions", n) as u32;
        let found = if solver.stop == Stop::Never { total } else { total.min(1) };
        prop_assert_eq!(report.fault, None);
        prop_assert_eq!((report.solutions, report.missed, report.base), (found, total - found, solver.base));
        let stopped = report.first_missed.map(|missed| missed.message.contains("its first solution"));
        prop_assert_eq!(stopped, (found < total).then_some(true));
    }

    #[test]
    fn no_text_panics_or_depends_on_how_it_is_cut(
        log in wild_logs(),
        n in 0..=15_u8,
        base in prop::option::of(0..=1_u8),
        size in 1..20_usize,
    ) {
        prop_assert_eq!(check_in_pieces(&log, n, base, size), check_trace(&log, n, base));
    }
}

#[test]
fn all_seven_algorithms_pass() {
    for algorithm in Algorithm::ALL {
        let log = log_of(&Options { algorithm, ..Options::new(6) });
        let Report { solutions, missed, fault, first_missed, events, skipped, .. } = check(&log, 6);
        assert_eq!((solutions, missed, fault, first_missed, skipped), (4, 0, None, None, 0));
        assert_eq!(events as usize, log.lines().count());
    }
}

#[test]
fn totals_are_the_published_ones() {
    for n in 1..=14 {
        assert_eq!(u64::from(check("place 0 0", n).total), figure("solutions", n));
    }
}

#[test]
fn the_classic_mistakes_are_named() {
    // Not 5: there a search with no undo walks straight to one solution and back, as a correct one may.
    for n in [4, 6, 7, 8, 9] {
        for rejects in [true, false] {
            let log = |mistake| without(&mistaken(n, mistake), if rejects { "-" } else { "reject" });
            assert_missed(&log(Mistake::NoUndo), n, "undo is probably missing");
            assert_missed(&log(Mistake::AbsIndex), n, "abs(row - col)");
            let fault = |mistake| check(&log(mistake), n).fault.unwrap().message;
            assert!(fault(Mistake::OneDiagonal).contains("row + col"));
            assert!(fault(Mistake::EarlyBaseCase).contains("one step early"));
        }
    }
    assert_eq!(check(&mistaken(8, Mistake::NoUndo), 8).missed, 92);
    assert_eq!(check(&mistaken(8, Mistake::AbsIndex), 8).missed, 92);
    assert_fault(&mistaken(4, Mistake::EarlyBaseCase), 4, 13, "3 of 4 queens, and row 3 is empty");
}

#[test]
fn abs_index_is_named_in_every_style() {
    fn is_safe(queens: &[Square]) -> bool {
        let (new, earlier) = queens.split_last().unwrap();
        are_peaceful(queens)
            && earlier.iter().all(|old| old.row.abs_diff(old.col) != new.row.abs_diff(new.col))
    }
    for test in [Test::BeforePlacing, Test::AfterPlacing, Test::AfterPlacingWithoutRemove] {
        for by_columns in [false, true] {
            let solver = Solver { test, by_columns, is_safe, base: 1, ..Solver::textbook(8) };
            assert_missed(&solver.log(), 8, "abs(row - col)");
        }
    }
}

#[test]
fn a_missed_solution_points_at_where_it_was_passed_by() {
    let log = mistaken(8, Mistake::NoUndo);
    let line = assert_missed(&log, 8, "rejects (1, 4)");
    assert_eq!(log.lines().nth(line as usize - 1), Some("reject 1 4"));
    let columns: Vec<u8> =
        check(&log, 8).first_missed.unwrap().queens.iter().map(|queen| queen.col).collect();
    assert_eq!(columns, [0, 4, 7, 5, 2, 6, 1, 3]);
}

#[test]
fn other_ways_to_miss_solutions_are_told_apart() {
    let whole = Solver::textbook(6).log();
    let returns_early = "place 0 0\nplace 1 2\nplace 2 4\nremove 2 4\nremove 1 2\nremove 0 0";
    assert_missed(returns_early, 6, "a return inside the loop");
    assert_missed(&without(&whole, "solution"), 6, "no \"solution\" line");
    assert_missed(&whole[..whole.find("remove 0 0").unwrap()], 6, "cut short");
    assert_missed(&whole[..whole.find("place 0 3").unwrap()], 6, "mirror images");
    assert_missed(&Solver { squares: (0..5).collect(), ..Solver::textbook(6) }.log(), 6, "that column");
    assert_missed(&without(&mistaken(8, Mistake::NoUndo), "remove"), 8, "no queen is ever taken back");
}

#[test]
fn a_removal_from_an_empty_square_is_a_fault() {
    assert_fault("place 0 1\n\nhello\nremove 0 2", 4, 4, "(0, 2), but there is no queen");
    assert_fault("place 0 1\nremove 1 0", 4, 2, "swapped");
    assert_fault("place 4 1\nremove 4 1\nremove 4 1", 4, 3, "(4, 1)");
    assert_fault("place 0 1\nplace 1\nremove 1 3", 4, 3, "Line 2 starts like an event");
}

#[test]
fn a_repeat_is_a_fault_and_counts_once() {
    let log = format!("{ONE_OF_FOUR}remove 3 2\nplace 3 2\nsolution");
    assert_fault(&log, 4, 8, "repeat of the one on line 5");
    assert_eq!(check(&log, 4).solutions, 1);
}

#[test]
fn an_attack_points_at_the_first_attacked_queen() {
    let log = "place 0 0\nplace 1 2\nplace 2 0\nplace 3 2\nsolution";
    assert_fault(log, 4, 3, "(2, 0) is attacked by the queen on (0, 0) from line 1");
    assert_fault(log, 4, 3, "same column");
    for by_columns in [false, true] {
        let log = without(&Solver { by_columns, ..Solver::textbook(4) }.log(), "remove");
        assert_fault(&log, 4, 3, "never taken back");
    }
}

#[test]
fn the_wrong_board_size_is_suggested() {
    for (solved, given) in [(4, 8), (7, 8), (6, 5), (8, 4)] {
        let message = check(&Solver::textbook(solved).log(), given).fault.unwrap().message;
        assert!(message.contains("board size n"), "{message}");
    }
    assert_fault("place 0 -1", 4, 1, "off the 4×4 board");
    assert_fault("place 0 4294967297", 4, 1, "off the 4×4 board");
    assert_fault("place 1 0\nplace 4 3", 4, 2, "rows go from 1 to 4 and its columns from 0 to 3");
    assert_eq!(check(&format!("reject 0 4\n{ONE_OF_FOUR}"), 4).fault, None);
}

#[test]
fn the_base_is_never_guessed() {
    let log = "place 1 2\nremove 1 2";
    assert_eq!(check_trace(log, 4, None), Err(TraceError::AmbiguousBase(4)));
    assert_eq!(check_trace(log, 4, Some(1)).unwrap().base, 1);
    assert_fault("remove 1 2", 4, 1, "ambiguous");
    assert_eq!(check_trace(ONE_OF_FOUR, 4, Some(1)).unwrap().fault.unwrap().line, 1);
}

#[test]
fn logs_as_people_print_them_read_like_clean_ones() {
    let events: Vec<Event> = Search::new(&Options::new(5)).unwrap().collect();
    let clean = check(&log_of(&Options::new(5)), 5);
    let forms = [
        ("WORD(ROW, COL)\r\n", "WORD()\r\n"),
        ("WORD row=ROW col=COL\n", "WORD \n"),
        ("WORD: column COL, row ROW\r", "WORD\r"),
        ("WORD ROW.0 COL.00\n", "WORD\n"),
        ("\x1b[1;32mWORD\x1b[0m ROW COL\n", "\x1b[33mWORD\x1b[0m\n"),
        ("WORD,ROW,COL\n", "WORD,,\n"),
        ("\t\tWORD\tROW\tCOL\t\n", "\t\tWORD\n"),
        ("| │ WORD [ROW][COL]\n", "| │ WORD\n"),
        ("('WORD', ROW, COL)\n", "('WORD',)\n"),
        ("--> WORD\u{a0}ROW-COL\n", "--> WORD\u{a0}\n"),
    ];
    for (with_square, bare) in forms {
        let spell = |event: &Event| {
            let text = event.to_string();
            let words: Vec<&str> = text.split(' ').collect();
            let form = if words.len() == 1 { bare } else { with_square };
            ["WORD", "ROW", "COL"]
                .iter()
                .zip(words)
                .fold(form.into(), |line: String, (slot, word)| line.replace(slot, word))
        };
        let log: String = events.iter().map(spell).collect();
        assert_eq!(check(&log, 5), clean, "{with_square}");
        assert_eq!(check(&format!("\u{feff}{}", log.to_uppercase()), 5), clean, "{with_square}");
    }
}

#[test]
fn other_output_is_skipped_and_counted() {
    let long = format!("place 0 0{}x", " ".repeat(5000));
    let other = [
        "Solution 1:",
        "Solution:",
        "solutions",
        "no solution",
        "=== solution ===",
        ". Q . .",
        "....",
        "Place 4 queens on a 4x4 board",
        "cannot place 1 1",
        "placed 1 1",
        "# place 1 1",
        "place 1 2 3",
        "place 1.5 2",
        &long,
    ];
    let report = check(&format!("{ONE_OF_FOUR}\n \t\n{}", other.join("\n")), 4);
    assert_eq!((report.solutions, report.fault, report.skipped as usize), (1, None, other.len()));
}

#[test]
fn the_first_event_may_follow_a_prompt() {
    assert_eq!(check(&format!("Enter n: {ONE_OF_FOUR}"), 4), check(ONE_OF_FOUR, 4));
}

#[test]
fn lines_and_steps_are_counted_across_long_gaps() {
    let fault = check(&format!("place 0 0{}remove 0 1", "\r\n".repeat(70_000)), 4).fault.unwrap();
    assert_eq!((fault.line, fault.step), (70_001, 2));
}

#[test]
fn what_cannot_be_judged_is_refused() {
    assert_eq!(check_trace("", 8, None), Err(TraceError::NoEvents(None)));
    assert_eq!(check_trace("hello\nplace 01\nsolution", 8, None), Err(TraceError::NoEvents(Some(2))));
    assert_eq!(check_trace("INFO: place 0 1", 8, None), Err(TraceError::NoEvents(Some(1))));
    assert_eq!(check_trace(ONE_OF_FOUR, 15, None), Err(TraceError::Size(15)));
    assert_eq!(check_trace(ONE_OF_FOUR, 4, Some(2)), Err(TraceError::Base(2)));
    assert_eq!(check_trace(&" ".repeat(MAX_LOG_BYTES + 1), 8, None), Err(TraceError::TooLong));
}
