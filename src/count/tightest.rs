use crate::board::{Marks, Square, bits, whole_line};

/// The safe squares of whichever free row or column has the fewest. Every completion takes one of them.
pub(super) fn tightest_line(n: u8, marks: &Marks) -> impl Iterator<Item = Square> + Clone + use<> {
    let whole = whole_line(n);
    let tightest = |marks: &Marks| {
        let ranks = bits(whole & !marks.rows)
            .map(|line| (marks.open(line) & whole).count_ones() << 8 | u32::from(line));
        let rank = ranks.fold(u32::MAX, u32::min);
        (rank >> 8, rank as u8 % 32, marks.safe(rank as u8 % 32) & whole)
    };
    let (row, column) = (tightest(marks), tightest(&marks.transposed()));
    let by_column = column.0 < row.0;
    let (_, line, squares) = if by_column { column } else { row };
    bits(squares)
        .map(move |index| if by_column { Square::new(index, line) } else { Square::new(line, index) })
}
