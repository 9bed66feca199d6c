//! Sizes the tree of a search that takes the rows in order and tries every safe square.

use std::cell::RefCell;

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

use super::lanes::Lanes;
use super::piles::{Found, VECTOR, drain};
use crate::board::{Marks, bits, whole_line};

/// In bytes.
const BATCH: usize = 1024;
const PILE: usize = 2 * BATCH;
/// From one of a pile's arrays to the next. A store may run one vector past the last board.
const STRIDE: usize = PILE + VECTOR;

/// Boards as four parallel arrays: taken columns, the two diagonals, and squares left to try.
#[derive(Clone)]
#[repr(align(16))]
struct Pile {
    masks: [u8; 4 * STRIDE],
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

/// Searches under queens that leave `marks`, giving up once it has placed more than `limit`.
pub(super) fn explore(n: u8, marks: &Marks, limit: u64) -> Option<Found> {
    let columns = whole_line(n) & !marks.cols;
    if columns == 0 {
        return Some(Found { placed: 0, solutions: 1 });
    }
    // Taken columns at either edge need no bits, which lets some wide boards use narrow lanes.
    let margin = columns.trailing_zeros();
    let mut rows = [Row::default(); 32];
    let (mut count, mut previous) = (0, 0);
    for row in bits(whole_line(n) & !marks.rows) {
        rows[count] = Row { open: (marks.open(row) & columns) >> margin, drop: u32::from(row - previous) };
        (count, previous) = (count + 1, row);
    }
    if rows[0].open == 0 {
        return Some(Found::default());
    }
    let rows = &rows[..count];
    let narrow = columns >> margin < 1 << 16 && u32::from(previous) - rows[0].drop < 16;
    let run = if narrow { Kernel::run::<u16x8> } else { Kernel::run::<u32x4> };
    KERNEL.with_borrow_mut(|kernel| run(kernel, rows, limit))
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

    fn run<L: Lanes>(&mut self, rows: &[Row], limit: u64) -> Option<Found> {
        let Self { piles, squeeze } = self;
        if piles.len() < rows.len() {
            piles.resize(rows.len(), Pile { masks: [0; 4 * STRIDE] });
        }
        let zero = L::splat(0);
        piles[0].store(0, [zero, zero, zero, L::splat(rows[0].open)], squeeze[0]);
        drain(rows.len(), BATCH / L::BYTES, limit, &mut |depth, heights| {
            let [parents, children, ..] = &mut piles[depth..] else { unreachable!("one pile a row") };
            pass::<L>(parents, children, heights, rows[depth + 1], squeeze)
        })
    }
}

fn pass<L: Lanes>(
    parents: &mut Pile,
    children: &mut Pile,
    heights: [usize; 2],
    next: Row,
    squeeze: &[u8x16; 256],
) -> [usize; 2] {
    let (end, mut made) = (heights[0] * L::BYTES, heights[1] * L::BYTES);
    let start = end.saturating_sub(BATCH);
    let (zero, ones) = (L::splat(0), L::splat(u32::MAX));
    // Fill out the last vector with boards that have nothing to try and no open column.
    parents.store(end, [ones, zero, zero, zero], squeeze[0]);

    let open = L::splat(next.open);
    let (mut read, mut kept) = (start, start);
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
        let blocked = safe.zero_lanes().pairs();
        children.store(made, [cols, falling, rising, safe], squeeze[usize::from(blocked)]);
        made += VECTOR - 2 * blocked.count_ones() as usize;
    }
    [kept / L::BYTES, made / L::BYTES]
}
