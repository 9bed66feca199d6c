//! Each fault in words, with its likely cause.

use super::log::{Log, Spot};
use super::{Fault, TraceError};
use crate::{Square, Squares};

pub(super) fn off_board(log: &Log, spot: Spot) -> Fault {
    let (n, first, last) = (log.n, log.base, log.base + log.n - 1);
    let [(top, bottom), (left, right)] = log.ranges.unwrap_or_default();
    let message = format!(
        "This square is off the {n}×{n} board, whose rows and columns go from {first} to {last}. The log's \
         rows go from {top} to {bottom} and its columns from {left} to {right}. Check the board size n, \
         what the log counts from, and where your loops end."
    );
    fault(log, spot, spot, message)
}

pub(super) fn no_queen(log: &Log, spot: Spot, square: Square, queens: &Squares, again: bool) -> Fault {
    let cause = if again {
        "She has just been removed, so the undo probably runs twice."
    } else if queens.contains(square.transposed()) {
        "Its row and column may be swapped."
    } else {
        "The undo probably runs for a square that got no queen, or after its row or column has changed."
    };
    let square = log.written(square);
    fault(log, spot, spot, format!("A queen is removed from {square}, but there is no queen there. {cause}"))
}

pub(super) fn repeat(log: &Log, spot: Spot, first_line: u32, again: bool) -> Fault {
    let cause = if again {
        "\"solution\" is probably printed twice for each board."
    } else {
        "The search probably runs twice, or places the same queens in another order."
    };
    fault(log, spot, spot, format!("This solution is a repeat of the one on line {first_line}. {cause}"))
}

pub(super) fn incomplete(log: &Log, spot: Spot, queens: &Squares) -> Fault {
    let (n, count) = (log.n, queens.len() as u8);
    let is_empty = |line| queens.iter().all(|queen| log.orient(queen).row != line);
    let empty = (0..n).find(|&line| is_empty(line)).unwrap_or(0) + log.base;
    let fills_log = log.span().is_some_and(|(least, greatest)| {
        (0..=1).contains(&least) && greatest - least == i32::from(count) - 1
    });
    let cause = if count == 0 {
        "Print \"place\" for every queen, and \"solution\" before they are taken back."
    } else if fills_log {
        &format!("The whole log fits a board {count} wide, so check the board size n.")
    } else if count == n - 1 {
        "The base case probably comes one step early: it must wait until the last queen is placed."
    } else {
        "Check that \"solution\" is printed only in the base case, when every queen is placed."
    };
    let [line_name, _] = log.line_names();
    let message = format!(
        "This solution is incomplete: it has {count} of {n} queens, and {line_name} {empty} is empty. {cause}"
    );
    fault(log, spot, spot, message)
}

/// Points at the first queen that was placed under attack, if any was. `standing` is oldest first.
pub(super) fn attack(log: &Log, claim: Spot, standing: &[(Square, Spot)]) -> Option<Fault> {
    // A search keeps one queen a line, so two on a line mean that it moved on and left one behind.
    let left_behind = |index: usize| {
        let line = log.orient(standing[index].0).row;
        standing[index + 1..].iter().any(|&(later, _)| log.orient(later).row == line)
    };
    let (index, attacker_index) = (0..standing.len()).find_map(|index| {
        let attackers = (0..index).filter(|&earlier| standing[earlier].0.attacks(standing[index].0));
        Some((index, attackers.min_by_key(|&earlier| !left_behind(earlier))?))
    })?;
    let ((queen, spot), (attacker, attacker_spot)) = (standing[index], standing[attacker_index]);
    let cause = if left_behind(attacker_index) {
        "Her attacker looks like a queen that was never taken back: undo each move, and print \"remove\", \
         when the recursion returns."
    } else if left_behind(index) {
        "It looks as if she was never taken back: print \"remove\" for a queen that fails the test too."
    } else if queen.row == attacker.row {
        "The safety test probably misses queens in the same row."
    } else if queen.col == attacker.col {
        "The safety test probably misses queens in the same column."
    } else if queen.row + queen.col == attacker.row + attacker.col {
        "The safety test probably misses the / diagonal, where row + col is the same."
    } else {
        "The safety test probably misses the \\ diagonal, where row - col is the same."
    };
    let message = format!(
        "The queen placed on {} is attacked by the queen on {} from line {}, and both are in the solution \
         claimed on line {}. {cause}",
        log.written(queen),
        log.written(attacker),
        attacker_spot.line,
        claim.line
    );
    Some(fault(log, spot, claim, message))
}

/// Adds any doubt about how the log was read, up to where the fault was `noticed`.
fn fault(log: &Log, spot: Spot, noticed: Spot, mut message: String) -> Fault {
    if let Some(line) = log.near_miss.filter(|&line| line < noticed.line) {
        message += &format!(
            " Line {line} starts like an event, but was skipped: it must have just a row and a column."
        );
    }
    if log.base_in_doubt {
        message += &format!(" {}", TraceError::AmbiguousBase(log.n));
    }
    Fault { line: spot.line, step: spot.step, message }
}
