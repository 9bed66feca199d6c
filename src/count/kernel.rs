//! Counts the placements and solutions under a board, many boards at a time.
//!
//! Each free row has a pile of boards waiting to put a queen on it. A pass takes a batch from one
//! pile, a vector at a time: every board gives up its lowest safe square and makes a child for the
//! next pile. Spent parents and blocked children are squeezed out by a byte shuffle, so the inner
//! loop has no branch to mispredict.

use std::cell::RefCell;

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

use super::lanes::Lanes;
use crate::board::{Marks, bits, whole_line};

const VECTOR: usize = 16;
/// In bytes. A pile is worked on once it holds a batch, so it never holds two.
const BATCH: usize = 1024;
const PILE: usize = 2 * BATCH;
/// From one of a pile's arrays to the next. A store may run one vector past the last board.
const STRIDE: usize = PILE + VECTOR;

/// Boards as four parallel arrays: taken columns, the two diagonals, and squares left to try.
#[derive(Clone)]
#[repr(align(16))]
struct Pile {
    masks: [u8; 4 * STRIDE],
    bytes: usize,
}

impl Pile {
    #[inline(always)]
    fn vector(&mut self, at: usize, array: usize) -> &mut [u8; VECTOR] {
        // `at` is below PILE already; the remainder lets the compiler drop its bounds checks.
        self.masks[at % PILE..][array * STRIDE..].first_chunk_mut().unwrap()
    }

    #[inline(always)]
    fn load<L: Lanes>(&mut self, at: usize) -> [L; 4] {
        [
            cast(*self.vector(at, 0)),
            cast(*self.vector(at, 1)),
            cast(*self.vector(at, 2)),
            cast(*self.vector(at, 3)),
        ]
    }

    /// Writes the boards in the order that `shuffle` gives.
    #[inline(always)]
    fn store<L: Lanes>(&mut self, at: usize, boards: [L; 4], shuffle: u8x16) {
        let squeezed = |array: usize| cast(cast::<_, u8x16>(boards[array]).shuffle(shuffle));
        *self.vector(at, 0) = squeezed(0);
        *self.vector(at, 1) = squeezed(1);
        *self.vector(at, 2) = squeezed(2);
        *self.vector(at, 3) = squeezed(3);
    }
}

/// A free row: the squares that the standing queens leave open, and how far below the last it lies.
#[derive(Clone, Copy, Default)]
struct Row {
    open: u32,
    drop: u32,
}

struct Kernel {
    piles: Vec<Pile>,
    /// For each set of byte pairs to discard, the shuffle that moves the others to the front.
    squeeze: Box<[u8x16; 256]>,
}

thread_local! {
    static KERNEL: RefCell<Kernel> = RefCell::new(Kernel::new());
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Found {
    pub placed: u64,
    pub solutions: u64,
}

/// Searches under queens that leave `marks`, giving up once it has placed more than `limit`.
/// `prune` also drops boards whose row after next is blocked: faster, but `placed` falls short.
pub(super) fn explore(n: u8, marks: &Marks, prune: bool, limit: u64) -> Option<Found> {
    let columns = whole_line(n) & !marks.cols;
    if columns == 0 {
        return Some(Found { placed: 0, solutions: 1 });
    }
    // Taken columns at either edge need no bits, which lets some wide boards use narrow lanes.
    let margin = columns.trailing_zeros();
    // Past the last row everything is open, so that looking there prunes nothing.
    let mut rows = [Row { open: u32::MAX, drop: 0 }; 33];
    let (mut count, mut previous) = (0, 0);
    for row in bits(whole_line(n) & !marks.rows) {
        rows[count] = Row { open: (marks.open(row) & columns) >> margin, drop: u32::from(row - previous) };
        (count, previous) = (count + 1, row);
    }
    if count == 1 || rows[0].open == 0 {
        let placed = rows[0].open.count_ones().into();
        return Some(Found { placed, solutions: placed });
    }
    let rows = &rows[..=count];
    let narrow = columns >> margin < 1 << 16 && u32::from(previous) - rows[0].drop < 16;
    let (pass, lane): (Pass, _) = match (narrow, prune) {
        (true, true) => (pass::<u16x8, true>, size_of::<u16>()),
        (true, false) => (pass::<u16x8, false>, size_of::<u16>()),
        (false, true) => (pass::<u32x4, true>, size_of::<u32>()),
        (false, false) => (pass::<u32x4, false>, size_of::<u32>()),
    };
    KERNEL.with_borrow_mut(|kernel| kernel.run(rows, pass, lane, limit))
}

impl Kernel {
    fn new() -> Self {
        let mut squeeze = Box::new([u8x16::ZERO; 256]);
        for (discard, shuffle) in squeeze.iter_mut().enumerate() {
            let mut order = [0; VECTOR / 2];
            for (slot, pair) in order.iter_mut().zip(bits(discard as u32 ^ 0xff)) {
                *slot = u16::from_ne_bytes([2 * pair, 2 * pair + 1]);
            }
            *shuffle = cast(order);
        }
        Self { piles: Vec::new(), squeeze }
    }

    /// `lane` is the bytes that `pass` gives each mask.
    fn run(&mut self, rows: &[Row], pass: Pass, lane: usize, limit: u64) -> Option<Found> {
        let last = rows.len() - 2;
        if self.piles.len() <= last {
            self.piles.resize(last + 1, Pile { masks: [0; 4 * STRIDE], bytes: 0 });
        }
        self.piles.iter_mut().for_each(|pile| pile.bytes = 0);
        let zero = u32x4::ZERO;
        self.piles[0].store(0, [zero, zero, zero, Lanes::splat(rows[0].open)], self.squeeze[0]);
        self.piles[0].bytes = lane;

        let (mut placed, mut solutions) = (0, 0);
        // Every pile above `top` is finished, so only that one is worth working on a part batch.
        let (mut top, mut depth) = (0, 0);
        while top < last {
            let [parents, children, ..] = &mut self.piles[depth..] else { break };
            if children.bytes >= BATCH {
                depth += 1;
            } else if parents.bytes >= BATCH || (depth == top && parents.bytes > 0) {
                placed += pass(parents, children, rows[depth + 1], rows[depth + 2], &self.squeeze);
                if depth + 1 == last {
                    // One column is left for the last row, so an unblocked child is a solution.
                    solutions += (std::mem::take(&mut children.bytes) / lane) as u64;
                }
                if placed > limit {
                    return None;
                }
            } else if depth == top {
                (top, depth) = (top + 1, depth + 1);
            } else {
                depth -= 1;
            }
        }
        Some(Found { placed: placed + solutions, solutions })
    }
}

type Pass = fn(&mut Pile, &mut Pile, Row, Row, &[u8x16; 256]) -> u64;

/// Places one queen on each board of a batch, and returns how many that was.
fn pass<L: Lanes, const PRUNE: bool>(
    parents: &mut Pile,
    children: &mut Pile,
    next: Row,
    after_next: Row,
    squeeze: &[u8x16; 256],
) -> u64 {
    let end = parents.bytes;
    let start = end.saturating_sub(BATCH);
    let (zero, ones) = (L::splat(0), L::splat(u32::MAX));
    // Fill out the last vector with boards that have nothing to try and no open column.
    parents.store(end, [ones, zero, zero, zero], squeeze[0]);

    let (open, open_after) = (L::splat(next.open), L::splat(after_next.open));
    let (mut read, mut kept, mut made) = (start, start, children.bytes);
    while read < end {
        let [cols, falling, rising, to_try] = parents.load::<L>(read);
        read += VECTOR;
        let queen = to_try & (zero - to_try);
        let rest = to_try ^ queen;
        let spent = rest.zero_lanes().pairs();
        parents.store(kept, [cols, falling, rising, rest], squeeze[usize::from(spent)]);
        kept += VECTOR - 2 * spent.count_ones() as usize;

        let (cols, falling, rising) =
            (cols | queen, (falling | queen) << next.drop, (rising | queen) >> next.drop);
        let safe = open & !(cols | falling | rising);
        let mut blocked = safe.zero_lanes();
        if PRUNE {
            let attacked = cols | falling << after_next.drop | rising >> after_next.drop;
            blocked = blocked | (open_after & !attacked).zero_lanes();
        }
        let blocked = blocked.pairs();
        children.store(made, [cols, falling, rising, safe], squeeze[usize::from(blocked)]);
        made += VECTOR - 2 * blocked.count_ones() as usize;
    }
    (parents.bytes, children.bytes) = (kept, made);
    ((end - start) / L::BYTES) as u64
}
