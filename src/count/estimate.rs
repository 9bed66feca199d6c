use crate::board::{Marks, bits, whole_line};

/// The share of a row, times n, that one more queen's diagonals cover. Fitted to the known number
/// of nodes at each depth.
const DIAGONAL_REACH: f32 = 1.8;

/// A quick guess at the placements under queens that leave `marks`. It only decides how work is
/// split up; no result depends on it.
pub(super) fn placements(n: u8, marks: &Marks) -> f32 {
    let free = whole_line(n) & !marks.rows;
    let column_share = 1.0 / free.count_ones() as f32;
    let spared = (1.0 - DIAGONAL_REACH / f32::from(n)).max(0.0);
    let (mut total, mut boards, mut columns_left, mut diagonals_left) = (0.0, 1.0, 1.0, 1.0);
    for row in bits(free) {
        boards *= (marks.open(row) & whole_line(n)).count_ones() as f32 * columns_left * diagonals_left;
        total += boards;
        columns_left -= column_share;
        diagonals_left *= spared;
    }
    total
}
