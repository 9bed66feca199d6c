//! What the checker says of a log. Squares count from 0, and lines of the log from 1. Only the English
//! messages number squares as the log does.

use super::{Doubt, FaultFact, MissFact};
use crate::{By, Mistake, Squares};

/// The verdict on a log, and what it rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Report {
    /// The headline.
    pub verdict: Verdict,
    /// The headline in English.
    pub message: String,
    /// The distinct true solutions in the log.
    pub solutions: u32,
    /// The solutions that it lacks.
    pub missed: u32,
    /// The solutions that there are.
    pub total: u32,
    /// The lines that announce a solution, true or not.
    pub claims: u32,
    /// The first thing that a correct solver would not print.
    pub fault: Option<Fault>,
    /// The first solution that it lacks, in the order of a search along the same lines.
    pub first_missed: Option<Missed>,
    /// The classic mistake whose search places exactly the same queens in the same order.
    pub mistake: Option<Mistake>,
    /// The board's width.
    pub n: u8,
    /// Where `n` comes from.
    pub sizing: Sizing,
    /// The number that the log gives its first row and column.
    pub base: u8,
    /// The lines that the search fills one at a time.
    pub by: By,
    /// What had to be read into the log.
    pub allowances: Vec<Allowance>,
    /// The lines that are events on the board.
    pub events: u32,
    /// The lines of other output. Blank lines are not counted.
    pub skipped: u32,
}

/// The one thing to say of a log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "js", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub enum Verdict {
    /// It finds every solution, and claims nothing false.
    Right,
    /// It finds one true solution, and searches no further.
    FirstOnly,
    /// It finds one solution of each pair of mirror images.
    Half,
    /// It shows part of a search, and nothing wrong in that part.
    Partial,
    /// It passes a solution by: see [`Report::first_missed`].
    Misses,
    /// It holds something false: see [`Report::fault`].
    Fault,
    /// It holds the last words of a program that died.
    Crash {
        /// What the runtime printed.
        crash: Crash,
    },
    /// It ends by making the same moves again and again.
    Endless {
        /// The line on which the first round begins.
        line: u32,
        /// The first step of that round.
        step: u32,
        /// The steps in a round.
        length: u32,
        /// How many rounds the log has.
        rounds: u32,
    },
    /// It cannot be followed, so the solver may be right or wrong.
    Unclear {
        /// Why not.
        doubt: Doubt,
    },
}

/// Where the board's width comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub enum Sizing {
    /// The caller gave it.
    Given,
    /// The log shows it.
    Shown,
    /// Neither, so it is 8, or as much more as the log needs.
    Assumed,
}

/// Something that a log leaves unsaid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub enum Allowance {
    /// It starts in the middle of a search.
    BeginningLost,
    /// Queens come off with no line to say so.
    ImpliedRemovals,
    /// Solutions lack one queen, for whom one safe square is left.
    ImpliedLastQueen,
}

/// Something that a correct solver would not print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Fault {
    /// The line of the log.
    pub line: u32,
    /// How many steps have been played by the end of that line.
    pub step: u32,
    /// What is wrong.
    pub fact: FaultFact,
    /// The same in English.
    pub message: String,
}

/// A solution that the log lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Missed {
    /// Its queens.
    pub queens: Squares,
    /// The line of the log where the search passed it by.
    pub line: u32,
    /// The step at which it did.
    pub step: u32,
    /// What happened there.
    pub fact: MissFact,
    /// The same in English.
    pub message: String,
}

/// A runtime's error message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Crash {
    /// The line of the log.
    pub line: u32,
    /// Its first 200 characters.
    pub text: String,
}
