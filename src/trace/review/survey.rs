//! A first look through a log: how far its numbers go, and in what order it fills the board.

use crate::board::has;
use crate::trace::read::FAR_OFF;
use crate::{Event, Square, Squares};

/// A way to fill the board, a line at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Order {
    pub by_columns: bool,
    /// From the last line to the first.
    pub backwards: bool,
}

impl Order {
    const ALL: [Self; 4] = [
        Self { by_columns: false, backwards: false },
        Self { by_columns: true, backwards: false },
        Self { by_columns: false, backwards: true },
        Self { by_columns: true, backwards: true },
    ];

    /// Converts a square between the board and the search's lines, in either direction.
    pub fn orient(self, square: Square) -> Square {
        if self.by_columns { square.transposed() } else { square }
    }

    pub fn line(self, square: Square) -> u8 {
        self.orient(square).row
    }

    /// How many lines deeper `to` is than `from`.
    pub fn stride(self, from: Square, to: Square) -> i8 {
        (self.line(to) as i8 - self.line(from) as i8) * if self.backwards { -1 } else { 1 }
    }
}

/// What suits a search in one [`Order`].
#[derive(Clone, Debug, Default)]
struct Fit {
    /// Moves that go on to the next line after a placement, or stay in the same one.
    votes: u32,
    /// Whether a move ever leaps over a line.
    leaps: bool,
    /// The lines that have been mentioned.
    seen: u32,
    /// The rows and columns, in one mask, of the queens that the search has built on.
    kept: u32,
    /// Queens that come off a line before anything has gone on it, deepest first.
    inherited: Vec<Square>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Survey {
    /// The rows and the columns that have had a queen, as masks.
    pub placed: [u32; 2],
    /// The same for every move.
    pub mentioned: [u32; 2],
    /// The squares that have had a queen.
    pub ever: Squares,
    pub claims: u32,
    /// The claims before the last move.
    pub claims_among_moves: u32,
    /// The greatest number on which a line has ended in a rejection.
    pub ran_out: Option<u8>,
    pub first: Option<Event>,
    last: Option<Event>,
    fits: [Fit; 4],
    /// Queens placed and not yet removed, and how many they are.
    open: (Squares, u32),
}

impl Survey {
    pub fn see(&mut self, event: Event) {
        self.claims += u32::from(event == Event::Solution);
        if let (Some(Event::Place(queen)), Event::Solution) = (self.last, event) {
            self.fits.iter_mut().for_each(|fit| fit.keep(queen));
        }
        let Some(square) = event.square() else { return };
        self.claims_among_moves = self.claims;
        self.first.get_or_insert(event);
        for (order, fit) in Order::ALL.into_iter().zip(&mut self.fits) {
            fit.see(order, self.last, event, &self.open);
        }
        let bits = [1 << square.row, 1 << square.col];
        self.mentioned = [self.mentioned[0] | bits[0], self.mentioned[1] | bits[1]];
        let (queens, count) = &mut self.open;
        match (self.last.replace(event), event) {
            (_, Event::Place(_)) => {
                self.placed = [self.placed[0] | bits[0], self.placed[1] | bits[1]];
                *count += u32::from(!queens.contains(square));
                queens.insert(square);
                self.ever.insert(square);
            }
            (last, Event::Remove(_)) => {
                *count -= u32::from(queens.contains(square));
                queens.remove(square);
                if let Some(Event::Reject(Square { row, col })) = last {
                    self.ran_out = self.ran_out.max(Some(row.max(col)).filter(|&end| end < FAR_OFF));
                }
            }
            _ => {}
        }
    }

    /// The order that suits the log best, and whether the log keeps to it.
    pub fn order(&self) -> (Order, bool) {
        // A few steps back look like a search that runs backwards, which is far rarer.
        let rank = |(order, fit): &(Order, &Fit)| (fit.votes + u32::from(!order.backwards), !fit.leaps);
        let fits = Order::ALL.into_iter().zip(&self.fits);
        let (order, fit) = fits.rev().max_by_key(rank).unwrap_or((Order::ALL[0], &self.fits[0]));
        (order, !fit.leaps)
    }

    /// Whether a queen in a row or column of this number is ever built on, or ends a solution.
    pub fn keeps(&self, order: Order, number: u8) -> bool {
        Order::ALL.iter().zip(&self.fits).any(|(&each, fit)| each == order && has(fit.kept, number))
    }

    /// The queens that must have been standing when the log began, oldest first.
    pub fn inherited(&self, order: Order) -> Vec<Square> {
        self.fits[usize::from(order.by_columns)].inherited.iter().rev().copied().collect()
    }
}

impl Fit {
    fn keep(&mut self, queen: Square) {
        self.kept |= 1 << queen.row | 1 << queen.col;
    }

    fn see(&mut self, order: Order, last: Option<Event>, event: Event, (open, count): &(Squares, u32)) {
        let Some(to) = event.square() else { return };
        if let Event::Remove(_) = event {
            if *count == 0 && !has(self.seen, order.line(to)) {
                self.inherited.push(to);
            }
            // Some solvers clear each square that they try, which shows where the search went next.
            if let Some(Event::Place(from)) = last {
                self.votes += u32::from(!open.contains(to) && order.stride(from, to) == 1);
            }
        } else if let Some(last) = last
            && let Some(from) = last.square()
        {
            let (stride, expected) = (order.stride(from, to), i8::from(last == Event::Place(from)));
            // From one queen to the next beside her is a move along a line, not on to another.
            let beside = order.orient(from).col == order.orient(to).col && event == Event::Place(to);
            self.votes += u32::from(stride == 0 || stride == expected && !beside);
            self.leaps |= stride > expected;
            if stride == 1 {
                self.keep(from);
            }
        }
        self.seen |= 1 << order.line(to);
    }
}
