use crate::Square;

crate::names! {
    /// How rows and columns are named to the reader.
    #[derive(Default)]
    pub enum Labels {
        #[default]
        FromZero = "0",
        FromOne = "1",
        /// Ranks count up from the bottom row, and files run from a to z, then aa.
        Chess = "chess",
        /// Pictures have no numbers, and words count from 1.
        None = "none",
    }
}

impl Labels {
    pub fn row(self, n: u8, row: u8) -> String {
        match self {
            Self::FromZero => row,
            Self::FromOne | Self::None => row + 1,
            Self::Chess => n.saturating_sub(row),
        }
        .to_string()
    }

    pub fn column(self, col: u8) -> String {
        if self != Self::Chess {
            return self.row(0, col);
        }
        (col >= 26).then_some('a').into_iter().chain([char::from(b'a' + col % 26)]).collect()
    }

    /// A square's name at its shortest, for an edge of the tree.
    pub fn square(self, n: u8, Square { row, col }: Square) -> String {
        let (row, col) = (self.row(n, row), self.column(col));
        if self == Self::Chess { col + &row } else { row + "," + &col }
    }
}
