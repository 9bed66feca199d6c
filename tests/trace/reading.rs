//! Logs as people really print them.

use queenstep::trace::{Doubt, MAX_LOG_BYTES, Sizing, TraceError, Verdict, check_trace};

use crate::models::Solver;
use crate::support::figure;
use crate::{ONE_OF_FOUR, check};

/// A log of five queens in these words for placing, removing and a solution. `{r}` and `{c}` stand for the
/// square, and `{i}` for the number of the line.
fn worded(forms: [&str; 3]) -> String {
    let word = |(index, line): (usize, &str)| {
        let words: Vec<&str> = line.split(' ').chain(["", ""]).collect();
        let form = forms[["place", "remove", "solution"].iter().position(|&verb| verb == words[0]).unwrap()];
        form.replace("{r}", words[1]).replace("{c}", words[2]).replace("{i}", &index.to_string()) + "\n"
    };
    Solver::textbook(5).log().lines().enumerate().map(word).collect()
}

#[track_caller]
fn assert_reads_clean(log: &str) {
    let (report, clean) = (check(log, None), check(&Solver::textbook(5).log(), None));
    assert_eq!(queenstep::trace::Report { skipped: 0, ..report }, clean, "{}", &log[..200]);
}

#[test]
fn a_square_may_be_spelled_in_many_ways() {
    let squares = [
        "({r}, {c})\r",
        " row={r} col={c}",
        ": column {c}, row {r}",
        " {r}.0 {c}.00",
        "\x1b[0m {r} {c}",
        ",{r},{c}",
        "\t{r}\t{c}\t",
        " [{r}][{c}]",
        "', {r}, {c})",
        "\u{a0}{r}-{c}",
        " queen at {r} {c}",
        " (np.int64({r}), np.int64({c}))",
        " queen {i} at (np.int64({r}), np.int64({c}))",
        " array([{r}, {c}], dtype=int32)",
        " Q{i} at row {r}, column {c}.",
        "_queen({r}, {c})",
    ];
    for square in squares {
        let log = worded([&format!("place{square}"), &format!("remove{square}"), "solution"]);
        assert_reads_clean(&log);
        assert_reads_clean(&format!("\u{feff}{}", log.to_uppercase()));
    }
}

#[test]
fn loggers_consoles_and_notebooks_may_add_to_each_line() {
    let frames = [
        "INFO:root:@",
        "2027-01-02 12:00:{i},123 - solution - DEBUG - @",
        "[12:00:01.{i}] [main] INFO Solution - @",
        "DEBUG:place_queens:@",
        "Solution.java:{i} @",
        "VM{i}:3 @",
        "@ debugger eval code:{i}:9",
        "@ queens.js:{i}:13",
        "@ (depth {i})",
        "@ [0, 2, {i}]",
        "@ 12:00:{i}",
        "    \"@\\n\",",
        "[stdout:0] @",
        "/home/ada/test_queens.py:{i}: @",
        "\x1b[1;32m| │ --> @",
        "#{i} @",
        "👑 @ ✅",
    ];
    for frame in frames {
        let forms = ["place {r} {c}", "remove {r} {c}", "solution"].map(|event| frame.replace('@', event));
        let log = worded(forms.each_ref().map(String::as_str));
        assert_reads_clean(&log);
        // A copy from a console often begins after the first prefix.
        assert_reads_clean(&format!("place 0 0\n{}", log.split_once('\n').unwrap().1));
    }
}

#[test]
fn events_may_be_worded_otherwise() {
    let wordings = [
        ["placed {r} {c}", "removed {r} {c}", "Solution found!"],
        ["placed queen at ({r}, {c})", "removed queen from ({r}, {c})", "Found solution #{i}: [1, 3]"],
        ["Placing a queen on {r},{c}", "No room, backtracking from {r},{c}", "Solution {i}:\n. Q .\nQ . ."],
        ["Row {r}: queen placed in column {c}", "Backtrack: removing ({r}, {c})", "=== solution ==="],
        [
            "Trying to place 9 9\nput {r} {c}",
            "Cannot place 9 9\nundo {r} {c}",
            "Solution!\nPrinting the solution",
        ],
        ["place {r} {c}\nPlaced queen at (9, 9)", "remove {r} {c}", "Solution {i}:\nsolution"],
    ];
    for forms in wordings {
        assert_reads_clean(&format!(
            "N-Queens solution\nEnter n: {}Solution 1:\nSolution 2:\n",
            worded(forms)
        ));
    }
}

#[test]
fn other_output_is_skipped_and_counted() {
    let long = format!("place 0 0{}x", " ".repeat(5000));
    let other = [
        "Solution 1:",
        "solutions",
        "no solution",
        "Solution does not exist",
        ". Q . .",
        "....",
        "Place 4 queens on a 4x4 board",
        "cannot place 1 1",
        "placed 1 1",
        "# place 1 1",
        "// place 1 1",
        "place 1 2 3",
        "place 1.5 2",
        "No Error",
        &long,
    ];
    let report = check(&format!("{ONE_OF_FOUR}\n \t\n{}", other.join("\n")), 4);
    assert_eq!((report.verdict, report.skipped as usize), (Verdict::FirstOnly, other.len()));
}

#[test]
fn neither_size_nor_base_is_guessed_in_silence() {
    let report = check("place 0 0\nplace 1 2\nremove 1 2\nremove 0 0", None);
    assert_eq!((report.verdict, report.sizing), (Verdict::Unclear { doubt: Doubt::Size }, Sizing::Assumed));
    assert_eq!(check_trace("place 1 2\nremove 1 2", 4, None), Err(TraceError::AmbiguousBase(4)));
    assert_eq!(check_trace("place 1 2\nremove 1 2", 4, Some(1)).unwrap().base, 1);
}

#[test]
fn totals_are_the_published_ones() {
    for n in 1..=14 {
        assert_eq!(u64::from(check("place 0 0", n).total), figure("solutions", n));
    }
}

#[test]
fn what_cannot_be_judged_is_refused() {
    assert_eq!(check_trace("", 8, None), Err(TraceError::NoEvents(None)));
    assert_eq!(check_trace("hello\nplace 01\nsolution", 8, None), Err(TraceError::NoEvents(Some(2))));
    assert!(
        matches!(check_trace("NameError: n", 8, None), Err(TraceError::Crashed(crash)) if crash.line == 1)
    );
    assert_eq!(check_trace("place 0 0\nplace 1 19", None, None), Err(TraceError::TooWide(20)));
    assert_eq!(check_trace(ONE_OF_FOUR, 15, None), Err(TraceError::Size(15)));
    assert_eq!(check_trace(ONE_OF_FOUR, 4, Some(2)), Err(TraceError::Base(2)));
    assert_eq!(check_trace(&" ".repeat(MAX_LOG_BYTES + 1), 8, None), Err(TraceError::TooLong));
}
