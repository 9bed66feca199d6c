//! Sizes the tree of a search that looks ahead, and counts solutions.
//!
//! A board is a list of its free rows, the one to fill next first. Each row is three bytes: the two halves
//! of its domain, and a key that is 16 times its count of squares plus its rank. The least key is next.

use std::cell::RefCell;

use wide::u8x16;

use super::bytes::{BATCH, Nibbles, Shelf, Squeeze, Squeezer, splat};
use super::layout::{Half, Layout, Order};
use super::piles::{Found, VECTOR, drain};
use crate::board::Marks;

const ONE_SQUARE: u8 = 16;

thread_local! {
    /// A shelf for each row of a pile: the pile of boards with one free row, then with two, and so on.
    static KERNEL: RefCell<(Vec<Shelf>, Box<Squeezer>)> = RefCell::new((Vec::new(), Squeezer::new()));
}

/// A board that the kernel can take.
pub(super) struct Board {
    layout: Layout,
    order: Order,
    /// What a key's count is cut down to. Cut to one square, it leaves the choice to the ranks.
    cap: u8x16,
    nibbles: Nibbles,
}

/// A queen on each of 16 boards.
struct Queens {
    /// Her bit in each half of a domain.
    bits: [u8x16; 2],
    /// Where each of her diagonals meets row 0.
    falling: u8x16,
    rising: u8x16,
}

impl Queens {
    /// The bits of one half of a domain that she attacks in `row`.
    #[inline(always)]
    fn attacks(&self, halves: &[Half; 2], side: usize, row: u8x16) -> u8x16 {
        let Half { first, bits } = halves[side];
        self.bits[side]
            | bits.shuffle_zeroing(self.falling - first + row)
            | bits.shuffle_zeroing(self.rising - first - row)
    }
}

impl Board {
    /// `None` if the free columns are too many or too scattered.
    pub fn new(n: u8, marks: &Marks, order: Order) -> Option<Self> {
        let cap = splat(if order == Order::Topmost { ONE_SQUARE } else { u8::MAX });
        Some(Self { layout: Layout::new(n, marks, order)?, order, cap, nibbles: Nibbles::NEW })
    }

    /// Gives up once it has placed more than `limit` queens.
    pub fn explore(&self, limit: u64) -> Option<Found> {
        let Layout { domains, free, .. } = self.layout;
        let count =
            |&rank: &usize| domains[rank].count_ones().min((self.cap.as_array()[0] / ONE_SQUARE).into());
        let Some(first) = (0..free).min_by_key(count) else { return Some(Found { placed: 0, solutions: 1 }) };
        if domains[first] == 0 {
            return Some(Found::default());
        }
        KERNEL.with_borrow_mut(|(shelves, squeezer)| {
            let start = |rows: usize| rows * (rows - 1) / 2;
            shelves.resize(shelves.len().max(start(free + 1)), Shelf::EMPTY);
            for (place, shelf) in shelves[start(free)..][..free].iter_mut().enumerate() {
                let rank = (first + place) % free;
                let [low, high] = domains[rank].to_le_bytes();
                shelf.store(0, [splat(low), splat(high), splat(rank as u8)]);
            }
            drain(free, BATCH, limit, &mut |depth, heights| {
                let rows = free - depth;
                let (children, parents) = shelves[start(rows - 1)..start(rows + 1)].split_at_mut(rows - 1);
                self.pass(parents, children, heights, squeezer)
            })
        })
    }

    #[inline(never)]
    fn pass(
        &self,
        parents: &mut [Shelf],
        children: &mut [Shelf],
        heights: [usize; 2],
        squeezer: &Squeezer,
    ) -> [usize; 2] {
        assert!(parents.len() == children.len() + 1 && !children.is_empty());
        let [end, mut made] = heights;
        let start = end.saturating_sub(BATCH);
        // A count may also drop a board that has a column which no row can take.
        let columns_needed =
            splat(if self.order == Order::Quickest { children.len() as u8 * ONE_SQUARE } else { 0 });
        // Fill out the last vector with boards that have nothing to try.
        parents[0].store(end, [u8x16::ZERO; 3]);
        let (mut read, mut kept) = (start, start);
        while read < end {
            let (queens, spent, is_filler) = self.take_queens(&mut parents[0], read);
            let unspent = squeezer.plan(read, kept, spent);
            unspent.apply(&mut parents[0]);
            let (least_key, columns) = self.place(&queens, &mut parents[1..], &unspent, children, made);
            let is_open = least_key.simd_ge(splat(ONE_SQUARE)) & columns.simd_ge(columns_needed);
            let open = squeezer.plan(made, made, is_filler | !is_open);
            for child in &mut *children {
                open.apply(child);
            }
            (kept, made) = (unspent.end, open.end);
            read += VECTOR;
        }
        [kept, made]
    }

    /// Takes the lowest square from each domain. Also marks those that have no more, and those that had none.
    #[inline(always)]
    fn take_queens(&self, shelf: &mut Shelf, at: usize) -> (Queens, u8x16, u8x16) {
        let zero = u8x16::ZERO;
        let [low, high, key] = shelf.load(at);
        // All ones is minus one.
        let is_high = low.simd_eq(zero);
        let (low_rest, high_rest) = (low & (low + !zero), high & (high + is_high));
        shelf.store(at, [low_rest, high_rest, key]);
        let bits = [low ^ low_rest, high ^ high_rest];
        let col = self.layout.columns.shuffle(self.nibbles.place(bits[0] | bits[1]) | is_high & splat(8));
        let row = self.layout.rows.shuffle(self.nibbles.low(key));
        let queens = Queens { bits, falling: col - row, rising: col + row };
        (queens, (low_rest | high_rest).simd_eq(zero), (bits[0] | bits[1]).simd_eq(zero))
    }

    /// Closes up the parents' rows, and writes what the queens leave of them, the least first. Gives its
    /// key, and a count of the columns that some row can take.
    #[inline(always)]
    fn place(
        &self,
        queens: &Queens,
        rows: &mut [Shelf],
        unspent: &Squeeze,
        children: &mut [Shelf],
        to: usize,
    ) -> (u8x16, u8x16) {
        let Self { layout, nibbles, cap, .. } = self;
        let zero = u8x16::ZERO;
        let (mut least, mut covered) = ([zero, zero, !zero], [zero; 2]);
        for index in 0..rows.len() {
            let [low, high, key] = unspent.apply(&mut rows[index]);
            let rank = nibbles.low(key);
            let row = layout.rows.shuffle(rank);
            let low = low & !queens.attacks(&layout.halves, 0, row);
            let high = high & !queens.attacks(&layout.halves, 1, row);
            let key = nibbles.count(low, high).min(*cap) | rank;
            covered = [covered[0] | low, covered[1] | high];
            // The lesser row is carried on and the greater set down.
            let is_less = key.simd_le(least[2]);
            let swap = [(low ^ least[0]) & is_less, (high ^ least[1]) & is_less];
            children[index].store(to, [low ^ swap[0], high ^ swap[1], key.max(least[2])]);
            least = [least[0] ^ swap[0], least[1] ^ swap[1], key.min(least[2])];
        }
        children[0].store(to, least);
        (least[2], nibbles.count(covered[0], covered[1]))
    }
}
