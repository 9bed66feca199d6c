//! A board with up to 16 free columns, packed so that a row's domain is two bytes.

use wide::u8x16;

use super::bytes::splat;
use crate::board::{Marks, bits, has, whole_line};

/// Which row a search that looks ahead fills next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Topmost,
    /// The one with the fewest squares, and the topmost on a tie.
    Fewest,
    /// Whatever finds the solutions soonest. The placements are then those of no search on show.
    Quickest,
}

/// Up to eight free columns, within a stretch of 16.
#[derive(Clone, Copy, Default)]
pub(super) struct Half {
    /// The first column of the stretch, in every lane.
    pub first: u8x16,
    /// For each column of the stretch, its bit; none if it is taken.
    pub bits: u8x16,
}

pub(super) struct Layout {
    pub halves: [Half; 2],
    /// The column of each bit of a domain.
    pub columns: u8x16,
    /// The free rows, in the order that settles a tie. A row's place here is its rank.
    pub rows: u8x16,
    /// The domain of each rank.
    pub domains: [u16; 16],
    pub free: usize,
}

impl Layout {
    /// `None` if the free columns do not fit into two halves.
    pub fn new(n: u8, marks: &Marks, order: Order) -> Option<Self> {
        let (mut halves, mut columns) = ([Half::default(); 2], [0; 16]);
        let mut left = whole_line(n) & !marks.cols;
        for (half, columns) in halves.iter_mut().zip(columns.chunks_mut(8)) {
            let first = left.trailing_zeros().min(16) as u8;
            for (bit, col) in bits(left & 0xffff << first).take(8).enumerate() {
                half.bits.as_mut_array()[usize::from(col - first)] = 1 << bit;
                columns[bit] = col;
                left ^= 1 << col;
            }
            half.first = splat(first);
        }
        if left != 0 {
            return None;
        }
        let mut layout =
            Self { halves, columns: columns.into(), rows: u8x16::ZERO, domains: [0; 16], free: 0 };
        for turn in 0..n {
            // Queens near the middle attack the most.
            let middle_out =
                if turn % 2 == 0 { (n - 1) / 2 - turn / 2 } else { (n - 1) / 2 + turn.div_ceil(2) };
            let row = if order == Order::Quickest { middle_out } else { turn };
            if !has(marks.rows, row) {
                layout.rows.as_mut_array()[layout.free] = row;
                layout.domains[layout.free] = layout.packed(marks.open(row));
                layout.free += 1;
            }
        }
        Some(layout)
    }

    fn packed(&self, squares: u32) -> u16 {
        let byte = |half: Half| {
            bits(squares >> half.first.as_array()[0] & 0xffff)
                .fold(0, |byte, col| byte | half.bits.as_array()[usize::from(col)])
        };
        u16::from_le_bytes(self.halves.map(byte))
    }
}
