//! What the searches that look ahead know about the lines still to fill.

use super::{Event, Node, Search};
use crate::board::{MAX_N, Marks, Square, bits, has, whole_line};
use crate::{Algorithm, names};

/// The squares that each free line may still take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Domains {
    /// For each of the search's lines, a bit for each square left. A line with a queen has none.
    pub masks: Vec<u32>,
    /// What the last event removed, if it was a placement. At step 0, what is gone from the start.
    pub pruned: Vec<Pruned>,
}

/// A square that has left its line's domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Pruned {
    /// Where it is on the board.
    pub square: Square,
    /// Why it left.
    pub reason: Reason,
    /// The line in which it has no support.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub line: Option<u8>,
}

names! {
    /// Why a square left its domain.
    pub enum Reason {
        /// A queen attacks it.
        Attacked = "attacked",
        /// It attacks every square that another line has left.
        NoSupport = "no-support",
    }
}

/// A domain for each line, as a mask.
pub(super) struct Lines {
    free: u32,
    masks: [u32; MAX_N as usize],
}

impl Lines {
    pub fn safe(n: u8, marks: &Marks) -> Self {
        let mut lines = Self { free: whole_line(n) & !marks.rows, masks: [0; MAX_N as usize] };
        for line in bits(lines.free) {
            *lines.mask(line) = marks.open(line) & whole_line(n);
        }
        lines
    }

    /// The first free line and its consistent domain, or else a line whose domain is empty.
    #[inline(never)]
    pub fn consistent_choice(n: u8, marks: Marks) -> (u8, u32) {
        let mut lines = Self::safe(n, &marks);
        let line = lines.make_consistent(|_, _, _| ()).unwrap_or(lines.free.trailing_zeros() as u8);
        (line, *lines.mask(line))
    }

    /// Drops squares that attack the whole domain of another line, until there are none. It stops
    /// early at a line with nothing left, and gives that line. `dropped` hears of each loss: the line,
    /// its squares, and the line in which they have no support.
    pub fn make_consistent(&mut self, mut dropped: impl FnMut(u8, u32, u8)) -> Option<u8> {
        // A queen attacks three squares of a line at most, so a larger domain supports everything.
        let is_narrow = |mask: u32| mask.count_ones() <= 3;
        let mut to_check = 0_u32;
        for line in bits(self.free) {
            if *self.mask(line) == 0 {
                return Some(line);
            }
            to_check |= u32::from(is_narrow(*self.mask(line))) << line;
        }
        while let Some(narrow) = bits(to_check).next() {
            to_check ^= 1 << narrow;
            let supports = *self.mask(narrow);
            for line in bits(self.free ^ 1 << narrow) {
                let mask = self.mask(line);
                let lost = *mask & attacking_all(supports, line.abs_diff(narrow));
                if lost != 0 {
                    *mask ^= lost;
                    dropped(line, lost, narrow);
                    if *mask == 0 {
                        return Some(line);
                    }
                    to_check |= u32::from(is_narrow(*mask)) << line;
                }
            }
        }
        None
    }

    #[inline(always)]
    fn mask(&mut self, line: u8) -> &mut u32 {
        &mut self.masks[usize::from(line % MAX_N)]
    }
}

/// The squares of a line that attack every one of `squares`, which lie `distance` lines away.
#[inline(always)]
fn attacking_all(squares: u32, distance: u8) -> u32 {
    bits(squares)
        .map(|index| 1_u32 << index)
        .fold(u32::MAX, |all, one| all & (one | one << distance | one >> distance))
}

impl Search {
    /// The domains of the innermost call, in a search that looks ahead.
    pub fn domains(&self) -> Option<Domains> {
        let rules = &self.rules;
        if !rules.traits.looks_ahead {
            return None;
        }
        let node = &self.current().node;
        let (mut after, unsupported) = self.domains_at(node);
        let mut before = match self.callers().last() {
            Some(caller) => self.domains_at(&caller.node).0,
            None => Lines::safe(rules.n, &Marks::default()),
        };
        let is_new = matches!(self.last_event(), None | Some(Event::Place(_)));
        let mut pruned = Vec::new();
        for line in bits(after.free) {
            // A call that stopped at an empty domain has not yet dropped all that its caller had.
            *after.mask(line) &= *before.mask(line);
            for index in bits(*before.mask(line) ^ *after.mask(line)).filter(|_| is_new) {
                let cause = unsupported.iter().find(|&&(own, lost, _)| own == line && has(lost, index));
                pruned.push(Pruned {
                    square: rules.orient(Square::new(line, index)),
                    reason: if cause.is_some() { Reason::NoSupport } else { Reason::Attacked },
                    line: cause.map(|&(.., other)| other),
                });
            }
        }
        Some(Domains { masks: after.masks[..rules.n.into()].to_vec(), pruned })
    }

    /// A call's domains, and the losses that made them consistent.
    fn domains_at(&self, node: &Node) -> (Lines, Vec<(u8, u32, u8)>) {
        let (mut lines, mut losses) = (Lines::safe(self.rules.n, &node.marks), Vec::new());
        if self.rules.algorithm == Algorithm::ArcConsistency {
            lines.make_consistent(|line, lost, other| losses.push((line, lost, other)));
        }
        (lines, losses)
    }
}
