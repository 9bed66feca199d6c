//! The `message` of each finding, for programs that print it. The page words the facts itself.

use super::{Doubt, FaultFact, MissFact, Report, Verdict};
use crate::{By, Square};

pub(super) fn headline(report: &Report) -> String {
    let Report { solutions, total, n, .. } = report;
    let tally = format!("Solutions found: {solutions} of {total} for n = {n}.");
    match &report.verdict {
        Verdict::Right => format!("The search is right. {tally}"),
        Verdict::FirstOnly => format!("The log stops after its first solution, which is right. {tally}"),
        Verdict::Half => format!("The search finds one of each pair of mirror images. {tally}"),
        Verdict::Partial => format!("The log shows only part of a search. {tally}"),
        Verdict::Misses => format!("The search misses solutions. {tally}"),
        Verdict::Fault => format!("The log has a fault. {tally}"),
        Verdict::Crash { crash } => format!("The program crashed. Line {}: {}", crash.line, crash.text),
        Verdict::Endless { line, rounds, .. } => {
            format!("The search is in a loop: from line {line} on it repeats itself {rounds} times.")
        }
        Verdict::Unclear { doubt } => format!("The log cannot be followed: {}.", reason(*doubt)),
    }
}

fn reason(doubt: Doubt) -> String {
    match doubt {
        Doubt::NoMoves => "no line places a queen".into(),
        Doubt::Order => "its moves are not those of one depth-first search".into(),
        Doubt::Size => "it does not show the board's size, so give n".into(),
        Doubt::OtherSize { n } => format!("it fits a board {n} wide, so check the board size n"),
        Doubt::MixedNumbering => "its rows and its columns count from different numbers".into(),
        Doubt::Unreadable { line } => format!("the square on line {line} cannot be read"),
        Doubt::NoClaims { line } => {
            format!("a solution stands at line {line}, but no line says \"solution\"")
        }
        Doubt::EarlyClaim { line } => format!("line {line} announces a solution on a board far from full"),
    }
}

pub(super) fn fault(fact: FaultFact, n: u8, base: u8, by: By) -> String {
    match fact {
        FaultFact::OffBoard => format!(
            "This square is off the {n}×{n} board, whose rows and columns go from {base} to {}.",
            base + n - 1
        ),
        FaultFact::NoQueen { square } => {
            format!("A queen is removed from {}, but there is no queen there.", written(square, base))
        }
        FaultFact::Repeat { first_line } => {
            format!("This solution is a repeat of the one on line {first_line}.")
        }
        FaultFact::Incomplete { queens, empty } => {
            let (name, index) = (if by == By::Rows { "row" } else { "column" }, empty + base);
            format!(
                "This solution is incomplete: it has {queens} of {n} queens, and {name} {index} is empty."
            )
        }
        FaultFact::Attack { queen, attacker, attacker_line, claim_line } => format!(
            "The queen placed on {} is attacked by the queen on {} from line {attacker_line}, and both are in \
             the solution claimed on line {claim_line}.",
            written(queen, base),
            written(attacker, base),
        ),
    }
}

pub(super) fn miss(fact: MissFact, base: u8) -> String {
    match fact {
        MissFact::Stops => "The log goes no further than the solution on this line.".into(),
        MissFact::Rejected { square } => {
            format!("The search rejects {}, though no queen attacks it.", written(square, base))
        }
        MissFact::Abandoned { queen, next } => format!(
            "The search takes back {} without going on to {}, which is safe.",
            written(queen, base),
            written(next, base)
        ),
        MissFact::Unannounced => "This solution stands on the board, but no line announces it.".into(),
        MissFact::NeverStarts { square } => format!("The log never starts from {}.", written(square, base)),
        MissFact::CutShort => "The log ends without getting to this solution.".into(),
    }
}

/// A square as the log numbers it.
fn written(square: Square, base: u8) -> Square {
    Square::new(square.row + base, square.col + base)
}
