//! Solvers as students write them, sharing nothing with the crate's.

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::sample::select;
use queenstep::Square;

use crate::support::are_peaceful;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    BeforePlacing,
    AfterPlacing,
    /// Prints `reject` in place of `remove` for a queen that fails.
    AfterPlacingWithoutRemove,
    FullBoards,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undo {
    Printed,
    /// It overwrites, or passes down a new board.
    Never,
    /// It clears each square after trying it, whether or not a queen went there.
    EverySquare,
    ExceptTheLastQueen,
    /// The last queen is tested, but neither stored nor printed.
    LastQueenNotStored,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Never,
    QueensStanding,
    Unwinding,
}

#[derive(Clone, Debug)]
pub struct Solver {
    pub lines: Vec<u8>,
    pub squares: Vec<u8>,
    pub by_columns: bool,
    pub test: Test,
    pub undo: Undo,
    pub prints_rejects: bool,
    pub stop: Stop,
    pub base: u8,
    pub is_safe: fn(&[Square]) -> bool,
}

impl Solver {
    pub fn textbook(n: u8) -> Self {
        Self {
            lines: (0..n).collect(),
            squares: (0..n).collect(),
            by_columns: false,
            test: Test::BeforePlacing,
            undo: Undo::Printed,
            prints_rejects: false,
            stop: Stop::Never,
            base: 0,
            is_safe: are_peaceful,
        }
    }

    pub fn n(&self) -> u8 {
        self.lines.len() as u8
    }

    /// Whether it fills each line next to the last, in either direction.
    pub fn goes_straight(&self) -> bool {
        self.lines.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
    }

    pub fn log(&self) -> String {
        self.run().0
    }

    /// Its log, and the boards that it takes for solutions.
    pub fn run(&self) -> (String, Vec<Vec<Square>>) {
        let mut output = Default::default();
        self.solve(&mut Vec::new(), &mut output);
        output
    }

    /// Returns whether to stop.
    fn solve(&self, queens: &mut Vec<Square>, output: &mut (String, Vec<Vec<Square>>)) -> bool {
        let Some(&line) = self.lines.get(queens.len()) else {
            let solved = (self.is_safe)(queens);
            if solved {
                output.0 += "solution\n";
                output.1.push(queens.clone());
            }
            return solved && self.stop != Stop::Never;
        };
        self.squares.iter().any(|&index| {
            queens.push(if self.by_columns { Square::new(index, line) } else { Square::new(line, index) });
            let stops = self.attempt(queens, output);
            queens.pop();
            stops
        })
    }

    fn attempt(&self, queens: &mut Vec<Square>, output: &mut (String, Vec<Vec<Square>>)) -> bool {
        let Square { row, col } = queens[queens.len() - 1];
        let say = |word, wanted| {
            if wanted { format!("{word} {} {}\n", row + self.base, col + self.base) } else { String::new() }
        };
        let is_last = queens.len() == self.lines.len();
        let passes = self.test == Test::FullBoards || (self.is_safe)(queens);
        let placed = (passes || self.test != Test::BeforePlacing)
            && !(is_last && self.undo == Undo::LastQueenNotStored);
        let only_rejects = !passes && self.test == Test::AfterPlacingWithoutRemove;
        output.0 += &say("place", placed);
        output.0 += &say("reject", only_rejects || !passes && self.prints_rejects);
        let stops = passes && self.solve(queens, output);
        let removes = match self.undo {
            Undo::Never => false,
            Undo::ExceptTheLastQueen if is_last => false,
            Undo::EverySquare if !placed => true,
            _ => placed && !only_rejects,
        };
        output.0 += &say("remove", removes && !(stops && self.stop == Stop::QueensStanding));
        stops
    }

    /// Keeps its boards in a queue or on a stack, and prints each queen as her board is added.
    pub fn log_with_list(&self, breadth_first: bool) -> String {
        let (mut log, mut boards) = (String::new(), VecDeque::from([Vec::new()]));
        while let Some(board) = if breadth_first { boards.pop_front() } else { boards.pop_back() } {
            let Some(&line) = self.lines.get(board.len()) else {
                log += "solution\n";
                continue;
            };
            for &index in &self.squares {
                let next = [&board[..], &[Square::new(line, index)]].concat();
                let safe = are_peaceful(&next);
                if safe || self.test != Test::BeforePlacing {
                    log += &format!("place {} {}\n", line + self.base, index + self.base);
                }
                if safe && self.test == Test::AfterPlacingWithoutRemove && next.len() == self.lines.len() {
                    log += "solution\n";
                } else if safe {
                    boards.push_back(next);
                }
            }
        }
        log
    }
}

/// Every style, filling the lines forwards, backwards or in any order.
pub fn solvers(sizes: std::ops::RangeInclusive<u8>) -> impl Strategy<Value = Solver> {
    use {Stop as S, Test as T, Undo as U};
    let tests = select(&[
        T::BeforePlacing,
        T::BeforePlacing,
        T::AfterPlacing,
        T::AfterPlacingWithoutRemove,
        T::FullBoards,
    ]);
    (sizes, tests).prop_flat_map(|(n, test)| {
        let n = if test == T::FullBoards { n.min(5) } else { n };
        let order = || {
            let rising = || Just((0..n).collect::<Vec<_>>());
            prop_oneof![3 => rising(), 1 => Just((0..n).rev().collect()), 1 => rising().prop_shuffle()]
        };
        let undos =
            select(&[U::Printed, U::Never, U::EverySquare, U::ExceptTheLastQueen, U::LastQueenNotStored]);
        let stops = select(&[S::Never, S::Never, S::QueensStanding, S::Unwinding]);
        (order(), order(), any::<[bool; 2]>(), undos, stops, 0..=1_u8).prop_map(
            move |(lines, squares, [by_columns, prints_rejects], undo, stop, base)| {
                let undo = if n < 4 && undo == U::LastQueenNotStored { U::Printed } else { undo };
                Solver {
                    lines,
                    squares,
                    by_columns,
                    test,
                    undo,
                    prints_rejects,
                    stop,
                    base,
                    is_safe: are_peaceful,
                }
            },
        )
    })
}
