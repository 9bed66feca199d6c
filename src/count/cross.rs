//! The lines that counting fills first: two rows near the middle and their symmetric images.
//!
//! A symmetry maps one filling of these lines to another with as many completions, so only one of
//! each class is searched. Queens near the middle attack the most, which keeps that search small.

use crate::board::{Marks, Square, Symmetry, bits, has, lowest, whole_line};

/// Odd, so multiplying by it shuffles keys without merging any.
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Default)]
pub(super) struct Cross {
    n: u8,
    rows: u32,
    cols: u32,
}

impl Cross {
    /// `symmetries` are those that keep the pins, which leave `marks`, where they are.
    pub fn new(n: u8, marks: &Marks, symmetries: &[Symmetry]) -> Self {
        let mut cross = Self { n, ..Self::default() };
        // The very middle row of an odd board is its own mirror image, so it tells few boards apart.
        let distance = |row: &u8| (2 * row).abs_diff(n - 1).wrapping_sub(1);
        while cross.rows.count_ones() < 2
            && let Some(row) = bits(whole_line(n) & !marks.rows & !cross.rows).min_by_key(distance)
        {
            for symmetry in symmetries {
                let image = symmetry.apply(n, Square::new(row, 0));
                if symmetry.transposes() {
                    cross.cols |= 1 << image.col
                } else {
                    cross.rows |= 1 << image.row
                }
            }
        }
        cross
    }

    /// The safe squares of the first of its lines that has no queen; `None` when all have one.
    pub fn choices(&self, marks: &Marks) -> Option<Vec<Square>> {
        let mut choices = Vec::with_capacity(self.n.into());
        if let Some(row) = lowest(self.rows & !marks.rows) {
            choices.extend(bits(marks.open(row) & whole_line(self.n)).map(|col| Square::new(row, col)));
        } else {
            let col = lowest(self.cols & !marks.cols)?;
            choices
                .extend((0..self.n).map(|row| Square::new(row, col)).filter(|&square| marks.allows(square)));
        }
        Some(choices)
    }

    /// A different number for each filling. Their order is scrambled so that the least of each class
    /// are spread evenly over the work.
    pub fn key(&self, queens: &[Square], symmetry: Symmetry) -> u64 {
        let slot = |lines: u32, line: u8| 5 * (lines & !(u32::MAX << line)).count_ones();
        let mut key = 0;
        for &queen in queens {
            let Square { row, col } = symmetry.apply(self.n, queen);
            if has(self.rows, row) {
                key |= u64::from(col) << slot(self.rows, row);
            }
            if has(self.cols, col) {
                key |= u64::from(row) << (32 + slot(self.cols, col));
            }
        }
        key.wrapping_mul(SCRAMBLE)
    }
}
