//! The log checker: correct solvers go unaccused, wrong ones are never cleared, and no text breaks it.

mod bugs;
mod faults;
mod innocence;
mod models;
mod reading;
mod robustness;
mod samples;
#[path = "../support/mod.rs"]
mod support;

use queenstep::trace::{Report, Verdict, check_trace};
use queenstep::{Options, Search};

const ONE_OF_FOUR: &str = "place 0 1\nplace 1 3\nplace 2 0\nplace 3 2\nsolution\n";

fn log_of(options: &Options) -> String {
    Search::new(options).unwrap().map(|event| format!("{event}\n")).collect()
}

fn without(log: &str, word: &str) -> String {
    log.split_inclusive('\n').filter(|line| !line.starts_with(word)).collect()
}

#[track_caller]
fn check(log: &str, n: impl Into<Option<u8>>) -> Report {
    check_trace(log, n, None).unwrap()
}

fn accuses(report: &Report) -> bool {
    report.fault.is_some()
        || matches!(report.verdict, Verdict::Misses | Verdict::Endless { .. } | Verdict::Crash { .. })
}
