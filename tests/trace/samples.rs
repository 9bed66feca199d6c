//! Model-written logs, after kinds of program found in public reports. Each name says whether the program
//! is right, what it does, and its n.

use queenstep::trace::{Allowance, Doubt, Verdict};

use crate::{accuses, check};

fn expected(name: &str) -> (Verdict, u32, Vec<Allowance>) {
    use Allowance::{BeginningLost, ImpliedLastQueen, ImpliedRemovals};
    match name {
        "right-beginning-lost" => (Verdict::Partial, 2, vec![BeginningLost]),
        "right-breadth-first" => (Verdict::Unclear { doubt: Doubt::Order }, 0, vec![ImpliedRemovals]),
        "right-console-prefix" | "right-logging-prefix" => (Verdict::Right, 10, vec![]),
        "right-immutable-no-undo" | "right-last-queen-never-removed" => {
            (Verdict::Right, 10, vec![ImpliedRemovals])
        }
        "right-last-queen-never-stored" => (Verdict::Right, 10, vec![ImpliedLastQueen]),
        "right-only-solution-lines" => (Verdict::Unclear { doubt: Doubt::NoMoves }, 0, vec![]),
        "wrong-endless-retry" => (Verdict::Endless { line: 2, step: 2, length: 2, rounds: 99 }, 0, vec![]),
        "wrong-list-order-reversed" => (Verdict::Misses, 0, vec![]),
        "wrong-resume-skips-a-square" => (Verdict::Fault, 0, vec![]),
        "wrong-tests-previous-row-only" => (Verdict::Fault, 10, vec![]),
        "wrong-undo-clears-other-marks" => (Verdict::Fault, 2, vec![]),
        _ => panic!("nothing is expected of {name}"),
    }
}

#[test]
fn each_sample_gets_its_verdict_with_or_without_its_size() {
    let files: Vec<_> =
        std::fs::read_dir("tests/trace/logs").unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(files.len(), 13);
    for path in files {
        let (name, n) = path.file_stem().unwrap().to_str().unwrap().split_once(".n").unwrap();
        let log = std::fs::read_to_string(&path).unwrap();
        for n in [n.parse().ok(), None] {
            let report = check(&log, n);
            assert_eq!((accuses(&report), report.mistake), (name.starts_with("wrong"), None), "{name}");
            assert_eq!((report.verdict, report.solutions, report.allowances), expected(name), "{name}");
        }
    }
}
